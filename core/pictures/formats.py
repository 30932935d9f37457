"""A header reader for each common format. Each raises DamagedError when its header is."""

from collections.abc import Iterator

from core.pictures.errors import DamagedError
from core.pictures.header import (
    MOST_PARTS,
    WINDOW,
    Content,
    Header,
    Splice,
    find_last,
    number,
    pair,
)
from core.pictures.tiff import EXIF_LABEL, with_exif

JPEG_FRAMES = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
JPEG_APP1, JPEG_SCAN = 0xE1, 0xDA
PNG_END = b"\0\0\0\0IEND"
# Browsers obey a bare gamma where most picture viewers do not. A colour profile is left to apply.
PNG_HIDDEN = (b"eXIf", b"gAMA", b"cHRM")


def read_jpeg(data: Content) -> Header:
    size = exif = None
    for marker, start in _jpeg_segments(data):
        if marker in JPEG_FRAMES:
            height, width = pair(data, start + 1, 2)
            size = width, height
        elif marker == JPEG_APP1 and exif is None and data[start : start + 6] == EXIF_LABEL:
            exif = start
        elif marker == JPEG_SCAN and size:
            # Phones append whole videos, so the end mark need not be at the end.
            header = Header("JPEG", size, whole=find_last(data, b"\xff\xd9", start) >= 0)
            return with_exif(header, data, exif) if exif else header
    raise DamagedError


def _jpeg_segments(data: Content) -> Iterator[tuple[int, int]]:
    """Each marker, and where its content starts."""
    at = 2
    for _ in range(MOST_PARTS):
        lead, marker = pair(data, at, 1)
        if lead != 0xFF or marker in (0x00, 0xFF):  # padding, which decoders pass over too
            at += 1
        else:
            yield marker, at + 4
            at += 2 + number(data, at + 2, 2)


def read_png(data: Content) -> Header:
    if data[12:16] != b"IHDR":
        return Header("PNG")  # an iPhone app's variant, which only Safari reads
    end = find_last(data, PNG_END, 8)
    header = Header("PNG", pair(data, 16, 4), whole=end >= 0, deep_grey=data[24:26] == b"\x10\0")
    chunks = _png_chunks_before_pixels(data)
    if exif := chunks.get(b"eXIf") or _png_exif_after_pixels(data, end):
        header, chunks[b"eXIf"] = with_exif(header, data, exif + 8), exif
    # A changed chunk would fail its checksum, so the whole of it goes.
    hidden = (start for kind, start in chunks.items() if kind in PNG_HIDDEN)
    cuts = (Splice(start, start + 12 + number(data, start, 4), b"") for start in hidden)
    return header._replace(splices=tuple(cuts))


def _png_chunks_before_pixels(data: Content) -> dict[bytes, int]:
    chunks: dict[bytes, int] = {}
    at = 8
    for _ in range(MOST_PARTS):
        kind = data[at + 4 : at + 8]
        if kind == b"IDAT":
            break
        chunks.setdefault(kind, at)
        at += 12 + number(data, at, 4)
    return chunks


def _png_exif_after_pixels(data: Content, end: int) -> int | None:
    """Found by a search, since the pixels may come in thousands of chunks."""
    found = find_last(data, b"eXIf", max(12, len(data) - WINDOW))
    return found - 4 if 0 <= found < end and found + number(data, found - 4, 4) < end else None


def read_webp(data: Content) -> Header:
    end = 8 + number(data, 4, 4, "little")
    match data[12:16]:
        case b"VP8 ":
            width, height = (side & 0x3FFF for side in pair(data, 26, 2, "little"))
        case b"VP8L":
            bits = number(data, 21, 4, "little")
            width, height = (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
        case b"VP8X":
            width, height = (side + 1 for side in pair(data, 24, 3, "little"))
        case _:
            raise DamagedError
    if end > len(data):
        raise DamagedError
    header, at = Header("WebP", (width, height)), 12
    for _ in range(MOST_PARTS):
        if at + 8 > end:
            break
        if data[at : at + 4] == b"EXIF":
            return with_exif(header, data, at + 8)
        length = number(data, at + 4, 4, "little")
        at += 8 + length + length % 2
    return header


def read_gif(data: Content) -> Header:
    ending = data[max(0, len(data) - 1024) : len(data)].rstrip(b"\0")
    size = pair(data, 6, 2, "little")
    # Some writers leave the size at nought, for the first frame to give.
    return Header("GIF", size if all(size) else None, whole=ending.endswith(b"\0;"))


def read_bmp(data: Content) -> Header:
    old_style = number(data, 14, 4, "little") == 12
    width, height = pair(data, 18, 2 if old_style else 4, "little")
    height = min(height, 2**32 - height)  # negative when the top row comes first
    return Header("BMP", (width, height), whole=number(data, 2, 4, "little") <= len(data))


def read_psd(data: Content) -> Header:
    height, width = pair(data, 14, 4)
    return Header("PSD", (width, height))


def read_tga(data: Content) -> Header:
    return Header("TGA", pair(data, 12, 2, "little"))


def read_qoi(data: Content) -> Header:
    return Header("QOI", pair(data, 4, 4))
