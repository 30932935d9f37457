"""Why a picture cannot be opened."""

from core.errors import InputError
from core.i18n import gettext

NO_DOWNLOAD = gettext(
    "The reader for this kind of picture could not be downloaded. Check your connection."
)


class PictureError(InputError):
    """A file that cannot become a puzzle."""


class EmptyFileError(PictureError):
    """It has no bytes at all."""


class NoPictureError(PictureError):
    """It is something else, or a picture in a format that nothing here reads."""


class DamagedError(PictureError):
    """It begins as a picture, but cannot be read to the end."""

    def __init__(self, message: str = "") -> None:
        super().__init__(message or gettext("This file is damaged or cut off."))


class TooSmallError(PictureError):
    """It has too few pixels to cut into tiles."""


class TooLargeError(PictureError):
    """It is past the limit on bytes or on pixels."""


class ReaderMissingError(PictureError):
    """It needs Pillow or libheif, which the site cannot supply at the moment."""
