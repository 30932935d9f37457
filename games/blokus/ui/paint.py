"""Draws the board's looks. The pieces’ squares are pictures, which the trays show too."""

from math import tau

from core.board.marks import Mark
from core.board.scene import Look
from core.i18n import gettext
from core.play.rules import Cell
from core.web.dom import theme
from core.web.dom.files import FileError
from core.web.runtime.browser import BrowserError, Js, window
from core.web.runtime.site import asset_url
from games.blokus.controls import extent
from games.blokus.pieces import Shape
from games.blokus.variants import COLOUR_KEYS
from games.blokus.view import (
    ANYONES_START,
    CORNERS,
    FILLED,
    STARTS,
    TINTS,
    HeldPiece,
    LastPiece,
    ReviewedPiece,
)

DEEP_TINTS = ("#8f1428", "#8f5d00", "#0a6139", "#16459c")
INK = "#1d1712"

_images: list[Js] = []


def square_url(colour: int) -> str:
    return asset_url(f"blokus/{COLOUR_KEYS[colour]}.svg")


async def load_squares() -> None:
    if _images:
        return
    images = [window.Image.new() for _ in COLOUR_KEYS]
    for colour, image in enumerate(images):
        image.src = square_url(colour)
    try:
        for decoded in [image.decode() for image in images]:
            await decoded
    except BrowserError as error:
        raise FileError(
            gettext("The pictures of the pieces did not load. Try again in a moment.")
        ) from error
    _images[:] = images


def paint(pen: Js, look: Look, width: int, height: int) -> None:
    if isinstance(look, HeldPiece):
        _held_piece(pen, look, width // extent(look.shape)[0])
    elif isinstance(look, LastPiece):
        _last_piece(pen, look, width // extent(look.shape)[0])
    elif isinstance(look, ReviewedPiece):
        _reviewed_piece(pen, look, width // extent(look.shape)[0])
    elif str(look) in FILLED:
        pen.drawImage(_images[FILLED.index(str(look))], 0, 0, width, height)
    else:
        _empty_cell(pen, str(look), width)


def _empty_cell(pen: Js, look: str, side: int) -> None:
    dark, gap = theme.is_dark.get(), max(1, round(side / 28))
    pen.fillStyle = "#1d2927" if dark else "#fbf7ec"
    pen.roundRect(gap, gap, side - 2 * gap, side - 2 * gap, side * 0.14)
    pen.fill()
    pen.beginPath()
    pen.arc(side / 2, side / 2, side * (0.19 if look in CORNERS else 0.25), 0, tau)
    if look in CORNERS:
        colour = CORNERS.index(look)
        pen.strokeStyle, pen.lineWidth = TINTS[colour] + "44", side * 0.3
        pen.stroke()
        pen.fillStyle = TINTS[colour]
        pen.fill()
        pen.strokeStyle, pen.lineWidth = "#fffc" if dark else DEEP_TINTS[colour], side * 0.04
        pen.stroke()
    elif look in STARTS or look == ANYONES_START:
        pen.strokeStyle = TINTS[STARTS.index(look)] if look in STARTS else "#8d8a7c"
        pen.lineWidth = side * 0.1
        pen.stroke()


def _last_piece(pen: Js, look: LastPiece, side: int) -> None:
    """A bright rim on the inside, so that the edge of the board does not cut it off."""
    pen.clip(_squares(look.shape, side))
    if look.glow:
        pen.fillStyle = f"rgb(255 255 255 / {0.85 * look.glow})"
        pen.fill(_squares(look.shape, side))
    rim = ("#fff", side * 0.3), (DEEP_TINTS[look.colour], side * 0.1)
    _stroke(pen, _outline(look.shape, side), *rim)


def _held_piece(pen: Js, look: HeldPiece, side: int) -> None:
    """Ticked and rimmed if it fits. Otherwise faint and dashed, with a cross on each fault."""
    outline, ink = _outline(look.shape, side), "#fff" if theme.is_dark.get() else INK
    pen.globalAlpha = 1 if look.fits else 0.45
    for x, y in look.shape:
        pen.drawImage(_images[look.colour], x * side, y * side, side, side)
    pen.globalAlpha = 1
    if look.fits:
        pen.fillStyle = "#ffffff30"
        pen.fill(_squares(look.shape, side))
        _stroke(pen, outline, (TINTS[look.colour] + "66", side * 0.4), (ink, side * 0.12))
        _tick(pen, look.shape[len(look.shape) // 2], side)
        return
    crosses = "".join(_cross(cell, side) for cell in look.clashes)
    _stroke(pen, window.Path2D.new(crosses), ("#fff", side * 0.22), (INK, side * 0.11))
    pen.setLineDash([side / 6, side / 6])
    _stroke(pen, outline, (ink, side * 0.07))


def _reviewed_piece(pen: Js, look: ReviewedPiece, side: int) -> None:
    """The played one is tinted and dashed. The better one has a solid rim."""
    if look.mark is Mark.PLAYED:
        pen.fillStyle = TINTS[look.colour] + "66"
        pen.fill(_squares(look.shape, side))
        pen.setLineDash([side / 6, side / 4])
    _stroke(pen, _outline(look.shape, side), (look.mark.value, side * 0.11))


def _tick(pen: Js, cell: Cell, side: int) -> None:
    x, y = (cell[0] + 0.5) * side, (cell[1] + 0.5) * side
    pen.beginPath()
    pen.arc(x, y, side * 0.36, 0, tau)
    pen.fillStyle = "#fff"
    pen.fill()
    arm = side * 0.12
    tick = window.Path2D.new(f"M{x - 1.4 * arm} {y}l{arm} {arm}l{1.8 * arm} -{2 * arm}")
    _stroke(pen, tick, (INK, side * 0.1))


def _stroke(pen: Js, path: Js, *layers: tuple[str, float]) -> None:
    pen.lineCap = "round"
    for colour, width in layers:
        pen.strokeStyle, pen.lineWidth = colour, width
        pen.stroke(path)


def _squares(shape: Shape, side: int) -> Js:
    return window.Path2D.new(
        "".join(f"M{x * side} {y * side}h{side}v{side}h-{side}z" for x, y in shape)
    )


def _outline(shape: Shape, side: int) -> Js:
    """The edges that belong to only one square."""
    edges: set[tuple[int, int, str]] = set()
    for x, y in shape:
        edges ^= {(x, y, "h"), (x, y + 1, "h"), (x, y, "v"), (x + 1, y, "v")}
    return window.Path2D.new("".join(f"M{x * side} {y * side}{way}{side}" for x, y, way in edges))


def _cross(cell: Cell, side: int) -> str:
    left, top, arm = (cell[0] + 0.3) * side, (cell[1] + 0.3) * side, 0.4 * side
    return f"M{left} {top}l{arm} {arm}m0 -{arm}l-{arm} {arm}"
