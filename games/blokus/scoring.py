"""Scores with their breakdown, and the ranking of the seats."""

from typing import NamedTuple

from games.blokus.state import Side, State
from games.blokus.variants import Colour, Seat

ALL_PLACED_BONUS = 15
SINGLE_LAST_BONUS = 20


class Score(NamedTuple):
    placed: int  # squares on the board: all that counts until the game ends
    left: int  # squares still in hand
    bonus: int

    @property
    def total(self) -> int:
        return self.placed - self.left + self.bonus


class Standing(NamedTuple):
    place: int  # from 1; seats that tie share a place
    seat: Seat
    colours: list[Colour]
    total: int


def score(side: Side) -> Score:
    """A colour's score, as if the game ended now."""
    bonus = 0
    if not side.left:
        bonus = SINGLE_LAST_BONUS if len(side.placed[-1]) == 1 else ALL_PLACED_BONUS
    return Score(side.covered.bit_count(), sum(piece.size for piece in side.left), bonus)


def live_score(state: State, colour: Colour) -> int:
    """The squares left count only at the end."""
    parts = score(state.sides[colour])
    return parts.total if state.turn is None else parts.placed + parts.bonus


def seat_totals(state: State) -> list[int]:
    """Each seat's score over its own colours. The shared colour counts for no one."""
    return [
        sum(score(state.sides[colour]).total for colour in state.variant.colours_of(seat))
        for seat in state.variant.seats
    ]


def ranking(state: State) -> list[Standing]:
    """The seats, best first. After a tie for first place, the next seat is third."""
    totals, colours_of = seat_totals(state), state.variant.colours_of
    return sorted(
        Standing(1 + sum(other > total for other in totals), seat, colours_of(seat), total)
        for seat, total in enumerate(totals)
    )


def winners(state: State) -> list[Seat]:
    """One seat, or all that tie for first place."""
    return [standing.seat for standing in ranking(state) if standing.place == 1]
