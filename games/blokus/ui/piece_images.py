"""Pieces outside the board. One element shows any number of squares, as background layers."""

from collections.abc import Sequence
from functools import partial

from core.i18n import gettext
from core.observable import Observable
from core.play.rules import Cell
from core.web.dom.components import Component, el
from core.words import series
from games.blokus.controls import extent
from games.blokus.pieces import Piece, placed_at
from games.blokus.ui.paint import square_url
from games.blokus.variants import Colour
from games.blokus.view import TINTS
from games.blokus.words import piece_name

RACK_ROW = 4  # squares


def colour_styles() -> str:
    return "".join(
        f'[data-colour="{colour}"] {{ --tint: {tint}; --square: url("{square_url(colour)}") }}'
        for colour, tint in enumerate(TINTS)
    )


def swatch(colour: Colour) -> Component:
    return el("i.squares", data_colour=colour)


def squares(cells: Observable[Sequence[Cell] | None]) -> Component:
    """Each 1em wide, in the colour of the nearest element that has `data-colour`."""

    def draw(component: Component, now: Sequence[Cell] | None) -> None:
        width, height = extent(now or [(0, 0)])
        places = ",".join(f"{x}em {y}em" for x, y in now or ())
        layers = ",".join("var(--square)" for _ in now or ()) or "none"
        component.element.style.cssText = (
            f"--across:{width};--down:{height};"
            f"background-position:{places};background-image:{layers}"
        )

    return el("i.squares", mounted=lambda it: it.scope.watch(cells, partial(draw, it)))


def rack(colour: Colour, left: Observable[tuple[Piece, ...]], width: int) -> Component:
    """A colour's pieces, only to be looked at, in rows of `width` squares."""
    return el(
        "div.rack",
        squares(left.map(lambda pieces: _in_rows(pieces, width))),
        role="img",
        aria_label=left.map(lambda pieces: series(map(piece_name, pieces)) or gettext("no pieces")),
        data_colour=colour,
        style={"--width": width},
    )


def _in_rows(pieces: Sequence[Piece], row_width: int) -> Sequence[Cell]:
    cells: list[Cell] = []
    x = y = 0
    for piece in reversed(pieces):
        width, height = extent(piece.shapes[0])
        if x + width > row_width:
            x, y = 0, y + RACK_ROW
        cells += placed_at(piece.shapes[0], (x, y + RACK_ROW - 1 - height))
        x += width + 1
    return cells
