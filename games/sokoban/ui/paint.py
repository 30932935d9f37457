"""Puts the pixel art on a canvas."""

from functools import lru_cache
from math import ceil
from typing import cast

from core.board.scene import Look
from core.observable import constant
from core.web.dom import theme
from core.web.runtime.browser import Js, new_canvas
from games.sokoban import view
from games.sokoban.art.palettes import DARK, LIGHT
from games.sokoban.art.pixels import SIDE, Pixels, rgba

CELL_LIMITS = constant((18, 240))
"""CSS pixels. A map that would need smaller cells pans instead."""


def paint(pen: Js, look: Look, width: int, height: int) -> None:
    for pixels in cast(view.Look, look):
        picture = _enlarged(pixels, theme.is_dark.get(), ceil(width / SIDE))
        pen.drawImage(picture, 0, 0, width, height)


@lru_cache(maxsize=128)
def _enlarged(pixels: Pixels, dark: bool, times: int) -> Js:
    """Whole pixels first, smoothing only for the rest of the way: sharp and even at any size."""
    canvas = new_canvas(SIDE * times, SIDE * times)
    pen = canvas.getContext("2d")
    pen.imageSmoothingEnabled = False
    pen.drawImage(_picture(pixels, dark), 0, 0, SIDE * times, SIDE * times)
    return canvas


@lru_cache(maxsize=256)
def _picture(pixels: Pixels, dark: bool) -> Js:
    canvas = new_canvas(SIDE, SIDE)
    pen = canvas.getContext("2d")
    image = pen.createImageData(SIDE, SIDE)
    image.data.assign(rgba(pixels, DARK if dark else LIGHT))
    pen.putImageData(image, 0, 0)
    return canvas
