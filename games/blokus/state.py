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
    rota: Seat = 0  # the first in line to play the shared colour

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

        The shared colour goes round the seats, and passes over those that have resigned.
        """
        owner = self.variant.owners[colour]
        if owner is not None:
            return owner
        seats = self.variant.seats
        in_line = [*seats[self.rota :], *seats[: self.rota]]
        present = [seat for seat in in_line if self.sides[seat].out != "resigned"]
        ahead = 0 if placed is None else placed - len(self.sides[colour].placed)
        return present[ahead % len(present)] if present else None

    def can_resign(self, colour: Colour) -> bool:
        """A colour that is out still can, while its seat takes turns at the shared colour."""
        owners, out = self.variant.owners, self.sides[colour].out
        shares = None in owners and not self.sides[owners.index(None)].out
        return owners[colour] is not None and (not out or (shares and out != "resigned"))
