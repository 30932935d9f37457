"""A position, and the piece held over it, as a scene."""

from collections.abc import Mapping
from typing import NamedTuple

from core.board.marks import Mark
from core.board.scene import Look, Scene, Sprite
from core.play.rules import Cell
from games.blokus.controls import Preview, corner_of, extent
from games.blokus.legal_moves import LegalMoves
from games.blokus.pieces import Placement, Shape, shape_of
from games.blokus.state import State
from games.blokus.variants import Colour

# A cell's look is one character. Each of these has one for each colour.
FILLED, CORNERS, STARTS = "RYGB", "rygb", "1234"
EMPTY, ANYONES_START = ".", "o"
TINTS = ("#e23a4e", "#f5b719", "#1fae6c", "#3583ee")


class LastPiece(NamedTuple):
    shape: Shape
    colour: Colour
    glow: float  # from 1, as it lands, to 0


class HeldPiece(NamedTuple):
    shape: Shape
    colour: Colour
    fits: bool
    clashes: tuple[Cell, ...]


class ReviewedPiece(NamedTuple):
    mark: Mark
    shape: Shape
    colour: Colour


def position(state: State) -> Scene:
    size = state.variant.grid.size
    rows = [[EMPTY] * size for _ in range(size)]
    for (x, y), look in _looks(state).items():
        rows[y][x] = look
    return Scene(["".join(row) for row in rows])


def last_pieces(state: State, landing: Placement | None, landed: float) -> list[Sprite]:
    return [
        _sprite(LastPiece(shape_of(last), colour, 1 - landed if last == landing else 0), last)
        for colour, side in enumerate(state.sides)
        for last in side.placed[-1:]
    ]


def held_piece(preview: Preview | None, colour: Colour) -> list[Sprite]:
    if not preview:
        return []
    left, top = corner_of(preview.placement)
    clashes = tuple((x - left, y - top) for x, y in preview.clashes)
    look = HeldPiece(shape_of(preview.placement), colour, not preview.problem, clashes)
    return [_sprite(look, preview.placement)]


def reviewed_pieces(marks: Mapping[Cell, Mark], colour: Colour) -> list[Sprite]:
    """The move that was made and the better one, each whole, under their marks."""
    pieces = {
        mark: tuple(sorted(cell for cell in marks if marks[cell] in (mark, Mark.BOTH)))
        for mark in (Mark.PLAYED, Mark.BETTER)
    }
    return [
        _sprite(ReviewedPiece(mark, shape_of(cells), colour), cells)
        for mark, cells in pieces.items()
        if cells
    ]


def hint_cells(hinted: Placement, preview: Preview | None) -> Placement:
    """A hint needs marking only once the piece has been moved away from it."""
    return () if preview and preview.placement == hinted else hinted


def _looks(state: State) -> dict[Cell, str]:
    looks = {}
    for colour, start in enumerate(state.variant.starts):
        if not state.setup.free_corners and not state.sides[colour].placed:
            looks[start] = STARTS[colour]
        elif state.setup.free_corners and not all(side.placed for side in state.sides):
            looks[start] = ANYONES_START
    if state.turn is not None:
        looks |= dict.fromkeys(
            LegalMoves(state, state.turn).playable_corners(), CORNERS[state.turn]
        )
    for colour, side in enumerate(state.sides):
        looks |= {cell: FILLED[colour] for placement in side.placed for cell in placement}
    return looks


def _sprite(look: Look, placement: Placement) -> Sprite:
    return Sprite(look, *corner_of(placement), *extent(shape_of(placement)))
