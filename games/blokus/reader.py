"""The board in words. Squares are named as on its rulers, in hints and in files."""

from collections.abc import Iterator

from core.board.reader import Reader
from core.i18n import gettext, ngettext
from core.play.rules import Cell
from core.words import paragraph
from games.blokus import words
from games.blokus.controls import Preview
from games.blokus.coordinates import cell_name, row_name
from games.blokus.legal_moves import LegalMoves
from games.blokus.pieces import Piece, placed_at
from games.blokus.state import State
from games.blokus.variants import COLOUR_NAMES

CORNER = gettext("playable corner")


class BlokusReader(Reader):
    """The corners are those of the colour to move in `state`, and `piece` is in its hand."""

    diagonals = True
    said_first = (CORNER, *COLOUR_NAMES)

    def __init__(self, state: State, piece: Piece | None, preview: Preview | None) -> None:
        self._size = size = state.variant.grid.size
        super().__init__(size, size)
        self._state, self._piece = state, piece
        self._lying = preview.placement if preview else ()
        self._legal = None if state.turn is None else LegalMoves(state, state.turn)
        self._corners = self._legal.playable_corners() if self._legal else []
        self._names = dict.fromkeys(self._corners, CORNER)
        for name, side in zip(COLOUR_NAMES, state.sides, strict=False):
            self._names |= {cell: name for placement in side.placed for cell in placement}

    def contents(self, cell: Cell) -> str:
        return self._names.get(cell) or gettext("empty")

    def notes(self, cell: Cell) -> Iterator[str]:
        if cell in self._lying:
            yield gettext("Under your piece.")

    def place(self, cell: Cell) -> str:
        return cell_name(cell, self._size)

    def row_name(self, y: int) -> str:
        return row_name(y, self._size)

    def summary(self) -> str:
        state, count = self._state, len(self._corners)
        corners = ngettext("{count} playable corner.", "{count} playable corners.", count)
        sides = (
            words.why_out(state, colour)
            or ngettext(
                "{colour} has {count} piece left.",
                "{colour} has {count} pieces left.",
                len(state.sides[colour].left),
                colour=COLOUR_NAMES[colour],
            )
            for colour in state.variant.colours
        )
        return paragraph(corners, *sides)

    def landmarks(self) -> list[Cell]:
        """The corners where some piece fits or, with one in hand, where that one does."""
        if not (self._legal and self._piece):
            return self._corners
        legal, shapes = self._legal, self._piece.shapes
        places = (placed_at(shape, at) for shape in shapes for at in legal.origins(shape))
        return list({cell for place in places for cell in place}.intersection(self._corners))
