"""Why a picture cannot be opened. Each message begins "This file", until it is given a name."""

from typing import Self

from core.errors import InputError

LONGEST_NAME = 60


class PictureError(InputError):
    """A file that cannot become a puzzle."""

    def naming(self, name: str) -> Self:
        """The same error, about the file of that name.

        >>> print(EmptyFileError("This file is empty.").naming("cat.jpg"))
        “cat.jpg” is empty.
        """
        if not name:
            return self
        if len(name) > LONGEST_NAME:
            name = f"{name[: LONGEST_NAME - 15]}…{name[-14:]}"
        return type(self)(str(self).replace("This file", f"“{name}”", 1))


class EmptyFileError(PictureError):
    """It has no bytes at all."""


class NoPictureError(PictureError):
    """It is something else, or a picture in a format that nothing here reads."""


class DamagedError(PictureError):
    """It begins as a picture, but cannot be read to the end."""

    def __init__(self, message: str = "This file is damaged or cut off.") -> None:
        super().__init__(message)


class TooSmallError(PictureError):
    """It has too few pixels to cut into tiles."""


class TooLargeError(PictureError):
    """It is past the limit on bytes or on pixels."""


class ReaderMissingError(PictureError):
    """It needs Pillow or libheif, which the site cannot supply at the moment."""
