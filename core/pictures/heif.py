"""The nested boxes that HEIC and AVIF files are made of."""

from collections.abc import Iterator

from core.pictures.errors import DamagedError
from core.pictures.header import MOST_PARTS, Content, Header, number, pair

BRANDS = {
    "AVIF": {b"avif", b"avis"},
    "HEIC": {b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1"},
}
CONTAINERS = {b"meta": 4, b"iprp": 0, b"ipco": 0}
"""The boxes on the way to a picture's size, each with the bytes before its first child."""
DISPLAY_P3 = (b"nclx\0\x0c", b"Display P3", b"\0D\0i\0s\0p\0l\0a\0y\0 \0P\x003")
"""As a code number, and as the name in an old or a new colour profile."""


def format_of(start: bytes) -> str | None:
    """The picture format that a leading `ftyp` box names. A video's names none."""
    end = min(len(start), int.from_bytes(start[:4]))
    brands = {start[at : at + 4] for at in range(8, end, 4)}
    return next((name for name, known in BRANDS.items() if brands & known), None)


def read_heif(data: Content, name: str) -> Header:
    """The largest size in the file is the picture's: the others are its tiles and thumbnails."""
    boxes = list(_boxes(data))
    sizes = [pair(data, start + 4, 4) for kind, start in boxes if kind == b"ispe"]
    colours = (data[start : start + 1024] for kind, start in boxes if kind == b"colr")
    return Header(
        name,
        max(sizes, key=lambda size: size[0] * size[1], default=None),
        display_p3=any(mark in colour for colour in colours for mark in DISPLAY_P3),
    )


def _boxes(data: Content) -> Iterator[tuple[bytes, int]]:
    """Each box's kind and where its content starts, stepping into the containers."""
    at, has_pixels = 0, False
    for _ in range(MOST_PARTS):
        if at + 8 > len(data):
            return
        length, kind, start = number(data, at, 4), data[at + 4 : at + 8], at + 8
        if length == 1:
            length, start = number(data, start, 8), start + 8
        if at + length > len(data):
            if has_pixels and kind != b"mdat":
                return  # not a box, but something that a phone appended
            raise DamagedError
        yield kind, start
        if length < 8:  # it runs to the end of the file
            return
        has_pixels |= kind == b"mdat"
        at = start + CONTAINERS[kind] if kind in CONTAINERS else at + length
