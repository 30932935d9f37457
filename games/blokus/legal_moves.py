"""Where a colour's pieces fit. A few shifts answer for the whole board, so there is no table."""

from collections.abc import Iterator
from copy import copy

from core.play.rules import Cell
from games.blokus.grid import Bits
from games.blokus.pieces import Piece, Placement, Shape, placed_at
from games.blokus.state import State
from games.blokus.variants import Colour


class LegalMoves:
    """What one colour can play in one position.

    >>> from games.blokus import rules, variants
    >>> legal = LegalMoves(rules.start(rules.Setup(variants.DUO)), 0)
    >>> legal.playable_corners(), legal.origins(((0, 0), (1, 0)))
    ([(4, 4)], [(3, 4), (4, 4)])
    """

    def __init__(self, state: State, colour: Colour) -> None:
        side, starts = state.sides[colour], state.variant.starts
        self.grid = grid = state.variant.grid
        self.pieces = () if side.out else side.left
        self.free: Bits = grid.everywhere & ~(state.occupied | grid.beside(side.covered))
        """The cells that the colour may cover."""
        if side.placed:
            corners = grid.diagonal(side.covered)
        else:
            corners = grid.bits(starts if state.setup.free_corners else [starts[colour]])
        self.corners: Bits = corners & self.free
        """The cells of which its next piece must cover one."""

    def can_move(self) -> bool:
        return any(self._origins(shape) for shape in self._shapes())

    def fitting_pieces(self) -> list[Piece]:
        return [piece for piece in self.pieces if any(map(self._origins, piece.shapes))]

    def playable_corners(self) -> list[Cell]:
        """Only those corners that some legal move covers."""
        coverable = 0
        for shape in self._shapes():
            if origins := self._origins(shape):
                for x, y in shape:
                    coverable |= origins << y * self.grid.stride + x
        return self.grid.cells(self.corners & coverable)

    def future_pieces(self) -> list[Piece]:
        """Those that may yet be placed: they fit in the free cells that join up with a corner."""
        room, grown = 0, self.corners
        while grown != room:
            room = grown
            grown |= (self.grid.beside(room) | self.grid.diagonal(room)) & self.free
        anywhere = copy(self)
        anywhere.free = anywhere.corners = room
        return anywhere.fitting_pieces()

    def origins(self, shape: Shape) -> list[Cell]:
        """Each origin for which `placed_at(shape, origin)` is legal, if the piece is in hand."""
        return self.grid.cells(self._origins(shape))

    def placements(self) -> list[Placement]:
        """Every legal move."""
        return [placed_at(shape, at) for shape in self._shapes() for at in self.origins(shape)]

    def _shapes(self) -> Iterator[Shape]:
        return (shape for piece in self.pieces for shape in piece.shapes)

    def _origins(self, shape: Shape) -> Bits:
        fitting, touching = self.grid.everywhere, 0
        for x, y in shape:
            offset = y * self.grid.stride + x
            fitting &= self.free >> offset
            touching |= self.corners >> offset
        return fitting & touching
