"""TIFF's table of tags, which is also the form that EXIF takes."""

from typing import NamedTuple

from core.pictures.errors import DamagedError
from core.pictures.framing import TURNS
from core.pictures.header import MOST_PARTS, Content, Header, Order, Splice, number

WIDTH, HEIGHT, ORIENTATION = 256, 257, 274
INTEGER_LENGTHS = {1: 1, 3: 2, 4: 4, 8: 2, 9: 4, 16: 8}
BIG_TIFF = 43
EXIF_LABEL = b"Exif\0\0"


class Tag(NamedTuple):
    value: int
    start: int
    length: int
    order: Order


def read_tiff(data: Content) -> Header:
    """Pillow turns a TIFF itself, so its orientation is not reported."""
    tags = _first_table(data, 0, {WIDTH, HEIGHT})
    if len(tags) < 2:
        raise DamagedError
    return Header("TIFF", (tags[WIDTH].value, tags[HEIGHT].value))


def with_exif(header: Header, data: Content, start: int) -> Header:
    """The header with the orientation from the EXIF block at `start`. A bad block is ignored."""
    if data[start : start + len(EXIF_LABEL)] == EXIF_LABEL:
        start += len(EXIF_LABEL)
    try:
        tag = _first_table(data, start, {ORIENTATION}).get(ORIENTATION)
    except DamagedError:
        return header
    if tag is None or tag.value == 1 or tag.value not in TURNS:
        return header
    unturn = Splice(tag.start, tag.start + tag.length, (1).to_bytes(tag.length, tag.order))
    return header._replace(orientation=tag.value, splices=(unturn,))


def _first_table(data: Content, base: int, wanted: set[int]) -> dict[int, Tag]:
    """The wanted tags, each of which holds one integer."""
    mark = data[base : base + 2]
    if mark not in (b"II", b"MM"):
        raise DamagedError
    order: Order = "little" if mark == b"II" else "big"
    word, count_length = (8, 8) if number(data, base + 2, 2, order) == BIG_TIFF else (4, 2)
    table = base + number(data, base + word, word, order)
    count = min(number(data, table, count_length, order), MOST_PARTS)
    tags: dict[int, Tag] = {}
    for index in range(count):
        entry = table + count_length + index * (4 + 2 * word)
        name = number(data, entry, 2, order)
        if name in wanted and (length := INTEGER_LENGTHS.get(number(data, entry + 2, 2, order))):
            start = entry + 4 + word
            tags[name] = Tag(number(data, start, length, order), start, length, order)
            if len(tags) == len(wanted):
                break
    return tags
