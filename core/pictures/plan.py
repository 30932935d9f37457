"""Which decoders get to try a picture, and in what order."""

from typing import Literal

from core.i18n import gettext
from core.pictures import framing
from core.pictures.errors import DamagedError, NoPictureError, PictureError
from core.pictures.header import Header
from core.pictures.limits import MILLION, MOST_MEGAPIXELS

Decoder = Literal["svg", "reduced", "browser", "browser-in-worker", "pillow", "libheif"]

MOST_PIXELS_IN_PAGE = 16 * MILLION  # more than this, and even the browser may stall the page
HEAVY_BYTES = 60 * MILLION
NEARLY = 0.95  # half of a 4000 px photo is as good as 2048 px, and is decoded twice as fast

SHARED = {"JPEG", "PNG", "GIF", "WebP", "BMP"}
PILLOW_ONLY = {"TIFF", "PSD", "TGA", "QOI", "PPM", "PCX", "SGI", "DDS", "SUN", "XPM"}
SOME_BROWSERS_ONLY = {"AVIF", "JPEG XL", "JPEG 2000"}


def decoders(header: Header) -> list[Decoder]:
    """The decoders worth trying, the best first.

    >>> decoders(Header("JPEG", (8064, 6048)))
    ['reduced', 'browser-in-worker', 'pillow']
    """
    pixels = header.pixels
    browser: Decoder = "browser" if pixels <= MOST_PIXELS_IN_PAGE else "browser-in-worker"
    if header.format == "SVG":
        return ["svg"]
    if header.format == "HEIC":
        return [browser, "libheif"]
    if header.format in PILLOW_ONLY:
        return ["pillow"]
    if header.format not in SHARED:
        return [browser]
    if not header.whole:
        # A browser may pass off half a picture as all of it. Pillow knows if pixels are missing.
        return ["pillow"]
    pillow_first = header.deep_grey or pixels > MOST_MEGAPIXELS * MILLION
    order: list[Decoder] = ["pillow", browser] if pillow_first else [browser, "pillow"]
    return ["reduced", *order] if reduced_size(header) else order


def decoder_without_canvas(header: Header) -> Decoder | None:
    """The decoder whose pixels never pass through a canvas, if this format has one."""
    if header.format == "HEIC":
        return "libheif"
    return "pillow" if header.format in SHARED | PILLOW_ONLY else None


def reduced_size(header: Header) -> framing.Size | None:
    """A half, a quarter or an eighth of a JPEG, when that still fills the frame.

    >>> reduced_size(Header("JPEG", (4032, 3024))), reduced_size(Header("JPEG", (3000, 2000)))
    ((2016, 1512), None)
    """
    if header.format != "JPEG" or header.size is None:
        return None
    width, height = header.size
    for divisor in (8, 4, 2):
        if 1 / divisor >= NEARLY * framing.scale(width, height):
            return -(-width // divisor), -(-height // divisor)
    return None


def is_heavy(header: Header, length: int) -> bool:
    """Whether decoding takes so much memory that the worker should not be kept."""
    return 4 * header.pixels + length > HEAVY_BYTES


def refusal(header: Header, missing: PictureError | None) -> PictureError:
    """What to say when no decoder gave a picture. `missing` is from one that could not run."""
    if not header.format:
        return NoPictureError(
            gettext("This file is not a picture, or not in a format that can be read.")
        )
    if header.format in SOME_BROWSERS_ONLY:
        return NoPictureError(
            gettext(
                "This file is in {format} format, and this browser cannot read it. "
                "If it opens elsewhere, save it as a JPEG or a PNG.",
                format=header.format,
            )
        )
    return missing if missing and header.format not in SHARED else DamagedError()
