"""Tell a file's format by its content, and refuse at once what can never open."""

from collections.abc import Callable

from core.i18n import gettext
from core.pictures import formats, heif, limits
from core.pictures.errors import DamagedError, NoPictureError
from core.pictures.header import Content, Header
from core.pictures.tiff import read_tiff

LOOK_AHEAD = 1 << 14
GZIP = b"\x1f\x8b"

MEASURED: dict[tuple[bytes, ...], Callable[[Content], Header]] = {
    (b"\xff\xd8\xff",): formats.read_jpeg,
    (b"\x89PNG",): formats.read_png,
    (b"GIF87a", b"GIF89a"): formats.read_gif,
    (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"): read_tiff,
    (b"8BPS",): formats.read_psd,
    (b"qoif",): formats.read_qoi,
}
UNMEASURED = {
    (b"\0\0\1\0",): "ICO",
    (b"\xff\x0a", b"\0\0\0\x0cJXL "): "JPEG XL",
    (b"\xff\x4f\xff\x51", b"\0\0\0\x0cjP  "): "JPEG 2000",
    tuple(b"P%d%c" % (kind, space) for kind in range(1, 7) for space in b" \t\r\n"): "PPM",
    (b"\x0a\0\1", b"\x0a\2\1", b"\x0a\3\1", b"\x0a\5\1", b"\x0a\5\0"): "PCX",
    (b"\x01\xda",): "SGI",
    (b"DDS |",): "DDS",
    (b"\x59\xa6\x6a\x95",): "SUN",
    (b"/* XPM */",): "XPM",
}
VIDEO = gettext("This file is a video, not a picture.")
RAW = gettext("This file is a camera’s raw file, not a picture.")
NOT_PICTURES = {
    (b"%PDF",): gettext("This file is a PDF document, not a picture."),
    (b"PK\3\4",): gettext("This file is a ZIP archive or a document, not a picture."),
    (b"\x1a\x45\xdf\xa3",): VIDEO,
    (b"ID3", b"OggS", b"fLaC"): gettext("This file is a sound recording, not a picture."),
}


def sniff(data: Content) -> Header:
    """The header of a file that may be a picture within the limits, or else a PictureError.

    >>> sniff(b"GIF89a\\x40\\x01\\xf0\\x00 ... \\x00;")[:2]
    ('GIF', (320, 240))
    """
    limits.check_length(len(data))
    header = _read(data)
    if header.size:
        if not all(header.size):
            raise DamagedError
        limits.check_size(*header.size, jpeg=header.format == "JPEG")
    return header


def _read(data: Content) -> Header:
    start = data[0:LOOK_AHEAD]
    for signatures, read in MEASURED.items():
        if start.startswith(signatures):
            return read(data)
    if start.startswith(b"RIFF") and start[8:12] == b"WEBP":
        return formats.read_webp(data)
    if start.startswith(b"BM") and start[15:18] == b"\0\0\0":
        return formats.read_bmp(data)
    if start[4:8] == b"ftyp":
        if name := heif.format_of(start):
            return heif.read_heif(data, name)
        raise NoPictureError(RAW if start[8:12] == b"crx " else VIDEO)
    if _is_tga(start):
        return formats.read_tga(data)
    for signatures, name in UNMEASURED.items():
        if start.startswith(signatures):
            return Header(name)
    for signatures, message in NOT_PICTURES.items():
        if start.startswith(signatures):
            raise NoPictureError(message)
    return _read_markup(start)


def _is_tga(start: bytes) -> bool:
    """TGA has no signature, but few other files have a kind and a depth that agree."""
    if len(start) < 18 or start[1] > 1 or not any(start[12:14]) or not any(start[14:16]):
        return False
    depths = {1: (8,), 2: (16, 24, 32), 3: (1, 8, 16)}.get(start[2] & ~8, ())
    return start[16] in depths and (start[2] & ~8 != 1 or start[1] == 1)


def _read_markup(start: bytes) -> Header:
    if start.startswith(GZIP):
        return Header("SVG")  # the only picture that comes so; its reader looks inside
    text = start.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff \t\r\n").lower()
    if text.startswith(b"<"):
        before, found, _ = text.replace(b":svg", b"<svg").partition(b"<svg")
        if b"<html" in before or b"<!doctype html" in before:
            raise NoPictureError(gettext("This file is a web page, not a picture."))
        if found:
            return Header("SVG")
    return Header("")
