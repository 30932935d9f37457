"""The browser's own decoders, and the way down to a framed canvas. For page and worker alike."""

import asyncio

from core.i18n import gettext
from core.pictures import framing, limits, plan
from core.pictures.errors import ReaderMissingError
from core.pictures.header import Header
from core.web.runtime.browser import Js, js_value, window


async def paint_decoded(canvas: Js, source: Js, header: Header) -> None:
    """Paint a file or an ImageData. A BrowserError means that the browser cannot decode it."""
    bitmap = await window.createImageBitmap(source)
    try:
        # Again, since not every header gives a size.
        limits.check_size(bitmap.width, bitmap.height, jpeg=header.format == "JPEG")
        await paint(canvas, bitmap, (bitmap.width, bitmap.height), header.orientation)
    finally:
        bitmap.close()


async def paint_reduced(canvas: Js, jpeg: Js, header: Header) -> None:
    """Paint a large JPEG without ever holding all of its pixels."""
    size = plan.reduced_size(header)
    if size is None or not hasattr(window, "ImageDecoder"):
        raise ReaderMissingError(gettext("This file cannot be decoded reduced in this browser."))
    source = {"data": await jpeg.arrayBuffer(), "type": "image/jpeg"}
    decoder = window.ImageDecoder.new(
        js_value(source | {"desiredWidth": size[0], "desiredHeight": size[1]})
    )
    try:
        frame = (await decoder.decode()).image
        try:
            size = frame.displayWidth, frame.displayHeight
            await paint(canvas, frame, size, header.orientation)
        finally:
            frame.close()
    finally:
        decoder.close()


async def paint(canvas: Js, image: Js, size: framing.Size, orientation: int = 1) -> None:
    """Fill `canvas` with `image`: cropped, scaled, upright, and on a white background."""
    box, steps = framing.crop(*size), []
    try:
        for half in framing.halvings(*size):
            steps.append(window.OffscreenCanvas.new(*half))
            _context(steps[-1]).drawImage(image, *box, 0, 0, *half)
            image, box = steps[-1], (0, 0, *half)
            await asyncio.sleep(0)
        framed = framing.framed_size(*size)
        (canvas.width, canvas.height), turn = framing.upright(*framed, orientation)
        context = _context(canvas)
        context.fillStyle = framing.BACKGROUND
        context.fillRect(0, 0, canvas.width, canvas.height)
        context.setTransform(*turn)
        context.imageSmoothingEnabled = box[2:] != framed  # a plain turn is twice as fast without
        context.drawImage(image, *box, 0, 0, *framed)
        context.resetTransform()
        context.imageSmoothingEnabled = True
    finally:
        for step in steps:
            step.width = step.height = 0  # an iPhone is slow to free a canvas by itself


def _context(canvas: Js) -> Js:
    context = canvas.getContext("2d")
    context.imageSmoothingQuality = "high"
    return context
