"""How small and how large a picture may be."""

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
        raise EmptyFileError("This file is empty.")
    if length > MOST_BYTES:
        raise TooLargeError(
            f"This file is {_millions(length)} MB, and the limit is {MOST_MEGABYTES} MB."
        )


def check_size(width: int, height: int, *, jpeg: bool = False) -> None:
    """Refuse a picture of too many pixels or too few.

    >>> check_size(9000, 8000)
    Traceback (most recent call last):
    core.pictures.errors.TooLargeError: This file has 72 megapixels, and the limit is 64 \
megapixels (210 for a JPEG).
    """
    most = MOST_JPEG_MEGAPIXELS if jpeg else MOST_MEGAPIXELS
    if width * height > most * MILLION:
        which = "for a JPEG" if jpeg else f"({MOST_JPEG_MEGAPIXELS} for a JPEG)"
        raise TooLargeError(
            f"This file has {_millions(width * height)} megapixels, "
            f"and the limit is {most} megapixels {which}."
        )
    if min(width, height) < SHORTEST_SIDE:
        raise TooSmallError(
            f"This file is too small for a puzzle: it is {width} × {height} pixels, "
            f"and each side needs at least {SHORTEST_SIDE}."
        )


def _millions(count: int) -> str:
    """Rounded up to a tenth, so that a figure past a limit never reads as the limit itself."""
    tenths = -(-count * 10 // MILLION)
    return f"{tenths / 10:,.1f}".removesuffix(".0")
