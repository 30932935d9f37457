"""How small and how large a picture may be."""

from core.i18n import gettext, number
from core.pictures.errors import EmptyFileError, TooLargeError, TooSmallError

MILLION = 1_000_000
MOST_MEGABYTES = 100
MOST_BYTES = MOST_MEGABYTES * MILLION
MOST_MEGAPIXELS = 64
MOST_JPEG_MEGAPIXELS = 210  # a JPEG can be decoded reduced
MOST_CANVAS_PIXELS = 16 * MILLION  # an iPhone leaves a larger canvas blank
SHORTEST_SIDE = 32


def check_length(length: int) -> None:
    if length == 0:
        raise EmptyFileError(gettext("This file is empty."))
    if length > MOST_BYTES:
        raise TooLargeError(
            gettext(
                "This file is {size} MB, and the limit is {limit} MB.",
                size=_millions(length),
                limit=MOST_MEGABYTES,
            )
        )


def check_size(width: int, height: int, *, jpeg: bool = False) -> None:
    """Refuse a picture of too many pixels or too few.

    >>> check_size(9000, 8000)
    Traceback (most recent call last):
    core.pictures.errors.TooLargeError: This file has 72 megapixels, and the limit is 64 \
megapixels (210 for a JPEG).
    """
    if jpeg and width * height > MOST_JPEG_MEGAPIXELS * MILLION:
        raise TooLargeError(
            gettext(
                "This file has {size} megapixels, and the limit is {limit} megapixels for a JPEG.",
                size=_millions(width * height),
                limit=MOST_JPEG_MEGAPIXELS,
            )
        )
    if not jpeg and width * height > MOST_MEGAPIXELS * MILLION:
        raise TooLargeError(
            gettext(
                "This file has {size} megapixels, "
                "and the limit is {limit} megapixels ({jpeg_limit} for a JPEG).",
                size=_millions(width * height),
                limit=MOST_MEGAPIXELS,
                jpeg_limit=MOST_JPEG_MEGAPIXELS,
            )
        )
    if min(width, height) < SHORTEST_SIDE:
        raise TooSmallError(
            gettext(
                "This file is too small for a puzzle: it is {width} × {height} pixels, "
                "and each side needs at least {least}.",
                width=width,
                height=height,
                least=SHORTEST_SIDE,
            )
        )


def _millions(count: int) -> str:
    """Rounded up to a tenth, so that a figure past a limit never reads as the limit itself."""
    tenths = -(-count * 10 // MILLION)
    return number(tenths / 10, None)
