"""Draws the looks of the view."""

from core.board.scene import Look
from core.web.runtime.browser import Js
from games.slide.position import Size
from games.slide.ui.cutting import Cut
from games.slide.view import Tile, tint

FONT = "Figtree"  # not prose
PLAIN, INK = "#fbf3df", "#27221b"  # in both themes, since tiles are things and not page


def paint(
    pen: Js, look: Look, width: int, height: int, size: Size, cut: Cut | None, colouring: str
) -> None:
    """The gap is bare board."""
    if not isinstance(look, Tile):
        return
    side = min(width, height)
    margin = max(1, round(side * (0.012 if cut else 0.03)))
    pen.beginPath()
    pen.roundRect(margin, margin, width - 2 * margin, height - 2 * margin, 4 * margin)
    pen.clip()
    pen.textAlign = "center"
    if cut:
        _paint_picture(pen, look, width, height, cut)
        return
    pen.fillStyle = PLAIN if colouring == "none" else tint(look.number, size, colouring)
    pen.fill()
    pen.beginPath()
    pen.rect(0, 0, width, height)
    pen.roundRect(margin, 0, width - 2 * margin, height - margin - side * 0.05, 4 * margin)
    pen.fillStyle = "#00000030"
    pen.fill("evenodd")
    _write(pen, look.number, width / 2, height * 0.48, side * 0.46, INK)


def _paint_picture(pen: Js, tile: Tile, width: int, height: int, cut: Cut) -> None:
    picture, (x, y) = cut.picture, cut.size.cell(tile.number - 1)
    across, down = picture.width / cut.size.columns, picture.height / cut.size.rows
    pen.imageSmoothingQuality = "high"
    pen.drawImage(picture.image, x * across, y * down, across, down, 0, 0, width, height)
    if tile.numbered:
        # Small tiles need a larger share, to stay readable.
        text = min(width, height) * (0.14 + 0.026 * max(cut.size))
        pen.beginPath()
        pen.roundRect(-text, -text, 2.6 * text, 2.35 * text, 0.4 * text)
        pen.fillStyle = "#000000a8"
        pen.fill()
        _write(pen, tile.number, 0.82 * text, 0.7 * text, text, "#ffffff")


def _write(pen: Js, number: int, x: float, y: float, height: float, colour: str) -> None:
    pen.font, pen.fillStyle = f"700 {height:.1f}px {FONT}, sans-serif", colour
    pen.fillText(str(number), x, y + 0.35 * height)
