"""Who wants what. The search has two sides: one seat, and all the others together."""

from games.blokus.pieces import PIECES
from games.blokus.solver.position import FULL_HAND, Hand
from games.blokus.state import State
from games.blokus.variants import Colour


class Objective:
    """The aim of the seat that is to move: its lead over the average of the other seats.

    To stay in whole numbers, a lead is multiplied by `rivals`, the number of those seats.
    """

    def __init__(self, state: State) -> None:
        variant, seat = state.variant, state.seat
        self.rivals = len(variant.seats) - 1
        self.shares = [
            0 if owner is None else self.rivals if owner == seat else -1 for owner in variant.owners
        ]
        """What a point for each colour adds to the lead."""
        self._signs = [
            [
                1 if state.seat_of(colour, placed) == seat else -1
                for placed in range(len(PIECES) + 1)
            ]
            for colour in variant.colours
        ]

    def sign(self, colour: Colour, hand: Hand) -> int:
        """1 if this colour's next piece is the seat's own choice, and -1 if it is a rival's."""
        return self._signs[colour][len(PIECES) - (hand & FULL_HAND).bit_count()]
