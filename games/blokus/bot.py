"""The computer's choice of a move."""

from core.dice import Dice
from core.jobs import Job
from games.blokus.fits import Room
from games.blokus.levels import Level
from games.blokus.pieces import Placement
from games.blokus.state import State


def choose(state: State, level: Level, dice: Dice) -> Job[Placement | None]:
    """The move that places most and opens most corners, give or take the level's noise."""
    if state.turn is None:
        return None
    room = Room(state, state.turn)

    def worth(placement: Placement) -> float:
        bits = room.grid.bits(placement)
        corners = room.grid.diagonal(bits) & room.free & ~bits & ~room.grid.beside(bits)
        return 2 * len(placement) + corners.bit_count() + level.noise * dice.fraction()

    yield None
    return max(room.placements(), key=worth)
