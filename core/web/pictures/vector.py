"""Paint an SVG. It is only ever an <img>, where the browser runs no script and fetches nothing."""

from core.pictures import limits, svg
from core.pictures.framing import Size
from core.web.dom import files
from core.web.pictures.canvas import paint
from core.web.runtime import stdlib
from core.web.runtime.browser import Js, js_value, window

FURTHEST = 4096  # how far we look for the shapes of a drawing that gives no size
PROBE_SIDE = 256


async def paint_svg(canvas: Js, data: bytes) -> None:
    await stdlib.fetch("chardet")
    drawing = svg.read(data)
    view = drawing.view or await _find_view(drawing)
    size = svg.size_to_draw(*(drawing.shape or view[2:]))
    limits.check_size(*size)
    await paint(canvas, await _image(drawing, view, size), size)


async def _find_view(drawing: svg.Drawing) -> svg.View:
    """Draw it small to see how far its shapes reach, and then again for a closer look."""
    width = height = float(FURTHEST)
    for _ in range(2):
        image = await _image(drawing, (0, 0, width, height), (PROBE_SIDE, PROBE_SIDE))
        context = window.OffscreenCanvas.new(PROBE_SIDE, PROBE_SIDE).getContext("2d")
        context.drawImage(image, 0, 0)
        pixels = context.getImageData(0, 0, PROBE_SIDE, PROBE_SIDE).data.to_bytes()
        across, down = svg.extent(pixels, PROBE_SIDE) or (PROBE_SIDE, PROBE_SIDE)
        unit = width / PROBE_SIDE
        width = height = (max(across, down) + 1) * unit
    return 0, 0, across * unit, down * unit


async def _image(drawing: svg.Drawing, view: svg.View, size: Size) -> Js:
    blob = window.Blob.new(js_value([drawing.markup(view, size)]), type="image/svg+xml")
    image = window.Image.new()
    # From a blob: address, a drawing with HTML inside would make the canvas unreadable.
    image.src = await files.read_data_url(blob)
    await image.decode()
    return image
