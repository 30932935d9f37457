"""Open any picture file as a canvas that is ready to be cut."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import JsException

from core.pictures import framing, limits
from core.pictures.errors import NoPictureError, PictureError


async def open_picture(file: Any, on_progress: Callable[[str], None]) -> Any:
    """A canvas with the picture upright, opaque, and framed as `core.pictures.framing` says.

    Raises a PictureError that names the file and the cause.
    """
    try:
        limits.check_length(file.size)
        on_progress("Opening the picture…")
        try:
            bitmap = await js.createImageBitmap(file)
        except JsException:
            raise NoPictureError("This file is not a picture, or it is damaged.") from None
        try:
            limits.check_size(bitmap.width, bitmap.height)
            return _framed(bitmap)
        finally:
            bitmap.close()
    except PictureError as error:
        raise error.naming(getattr(file, "name", "")) from None


def _framed(bitmap: Any) -> Any:
    canvas = js.document.createElement("canvas")
    canvas.width, canvas.height = size = framing.framed_size(bitmap.width, bitmap.height)
    context = canvas.getContext("2d")
    context.fillStyle = framing.GROUND
    context.fillRect(0, 0, *size)
    context.imageSmoothingQuality = "high"
    context.drawImage(bitmap, *framing.crop(bitmap.width, bitmap.height), 0, 0, *size)
    return canvas
