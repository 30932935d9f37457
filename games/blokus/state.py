"""The frozen values that the rules work on."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from games.blokus.grid import Bits
from games.blokus.pieces import PIECES, Piece, Placement, piece_of
from games.blokus.variants import DUO, Colour, Seat, Variant

Out = Literal["blocked", "finished", "resigned"]
"""Why a colour takes no more turns."""


@dataclass(frozen=True)
class Setup:
    """The variant, and any pieces that lie on the board before the first move."""

    variant: Variant
    free_corners: bool = False  # a first piece may cover any corner; never so in Duo
    pieces: tuple[tuple[Colour, Placement], ...] = ()  # on the board before the first move
    first: Colour = 0

    def __post_init__(self) -> None:
        if self.variant == DUO:
            object.__setattr__(self, "free_corners", False)


@dataclass(frozen=True)
class Resign:
    """A colour may resign at any time, not only on its turn."""

    colour: Colour


Move = Placement | Resign


class Side(NamedTuple):
    """All that belongs to one colour."""

    covered: Bits = 0
    placed: tuple[Placement, ...] = ()  # oldest first
    left: tuple[Piece, ...] = PIECES
    out: Out | None = None

    def after(self, placement: Placement, bits: Bits) -> "Side":
        used = piece_of(placement)
        left = tuple(piece for piece in self.left if piece != used)
        return Side(
            self.covered | bits, (*self.placed, placement), left, None if left else "finished"
        )


@dataclass(frozen=True)
class State:
    """What each colour has placed, and whose turn it is."""

    setup: Setup
    sides: tuple[Side, ...]
    turn: Colour | None  # always a colour that can move; None once the game is over

    @property
    def variant(self) -> Variant:
        return self.setup.variant

    @property
    def occupied(self) -> Bits:
        return sum(side.covered for side in self.sides)

    @property
    def seat(self) -> Seat | None:
        """Who makes the next move."""
        return None if self.turn is None else self.seat_of(self.turn)

    def seat_of(self, colour: Colour, placed: int | None = None) -> Seat | None:
        """Who places a colour's next piece, or the one that follows `placed` pieces.

        The shared colour goes round the seats that have not resigned.
        """
        owner = self.variant.owners[colour]
        if owner is not None:
            return owner
        present = [seat for seat in self.variant.seats if self.sides[seat].out != "resigned"]
        placed = len(self.sides[colour].placed) if placed is None else placed
        return present[placed % len(present)] if present else None
