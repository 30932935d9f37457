"""Draws the looks of the view."""

from core.board.scene import Look
from core.web.dom.theme import colour
from core.web.pictures.picture import Picture
from core.web.runtime.browser import Js
from games.tiles.rules import Puzzle
from games.tiles.view import Tile, Whole

SELECTED, TARGET, MISPLACED = "#ffc233", "#ffffff", "#c62828"


def paint(pen: Js, look: Look, width: int, height: int, picture: Picture, puzzle: Puzzle) -> None:
    pen.imageSmoothingQuality = "high"
    if isinstance(look, Tile):
        _paint_tile(pen, look, width, height, picture, puzzle)
    elif isinstance(look, Whole):
        _paint_whole(pen, look, width, height, picture, puzzle)
    else:
        _outline(pen, width, height, _gap(width, height))
        pen.fillStyle = "#80808033"
        pen.fill()


def _paint_tile(
    pen: Js, tile: Tile, width: int, height: int, picture: Picture, puzzle: Puzzle
) -> None:
    side, gap = min(width, height), _gap(width, height)
    _outline(pen, width, height, gap)
    if tile.style == "lifted":
        pen.shadowColor, pen.shadowBlur, pen.shadowOffsetY = "#000a", side * 0.12, side * 0.03
        pen.fill()
        pen.shadowColor = "transparent"
    pen.clip()
    column, row = puzzle.cell(tile.number)
    across, down = picture.width / puzzle.columns, picture.height / puzzle.rows
    _cover(pen, picture, (column * across, row * down, across, down), width, height)
    if tile.style == "target":
        pen.fillStyle = "#ffffff59"
        pen.fill()
    if tile.style == "misplaced":
        _paint_cross(pen, side * 0.16, max(3, side * 0.05))
    if tile.style in ("selected", "target"):
        weight = min(side * 0.14, 10 + side * 0.03)
        rim = SELECTED if tile.style == "selected" else TARGET
        for shade, line in (("#000000b0", weight * 1.35), (rim, weight)):
            pen.strokeStyle, pen.lineWidth = shade, line
            pen.stroke()


def _paint_cross(pen: Js, middle: float, reach: float) -> None:
    pen.beginPath()
    for slope in (reach, -reach):
        pen.moveTo(middle - reach, middle - slope)
        pen.lineTo(middle + reach, middle + slope)
    pen.lineCap = "round"
    for shade, line in (("#ffffff", reach * 1.3), (MISPLACED, reach * 0.6)):
        pen.strokeStyle, pen.lineWidth = shade, line
        pen.stroke()


def _paint_whole(
    pen: Js, whole: Whole, width: int, height: int, picture: Picture, puzzle: Puzzle
) -> None:
    _cover(pen, picture, (0, 0, picture.width, picture.height), width, height)
    across, down = width // puzzle.columns, height // puzzle.rows
    gap = _gap(across, down) * whole.gaps
    pen.fillStyle = colour("--board")
    for x in range(0, width + 1, across):
        pen.fillRect(x - gap, 0, 2 * gap, height)
    for y in range(0, height + 1, down):
        pen.fillRect(0, y - gap, width, 2 * gap)


def _cover(pen: Js, picture: Picture, box: tuple[float, ...], width: int, height: int) -> None:
    """Cells are whole pixels, so their shape is a little off. Trim the source; never stretch it."""
    left, top, across, down = box
    scale = min(across / width, down / height)
    left, top = left + (across - width * scale) / 2, top + (down - height * scale) / 2
    pen.drawImage(picture.image, left, top, width * scale, height * scale, 0, 0, width, height)


def _outline(pen: Js, width: int, height: int, gap: int) -> None:
    pen.beginPath()
    pen.roundRect(gap, gap, width - 2 * gap, height - 2 * gap, gap * 2.5)


def _gap(width: int, height: int) -> int:
    """Each tile's share of the gap between two."""
    return max(1, round(min(width, height) * 0.012))
