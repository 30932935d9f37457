"""Where a player's route is longer than another that finishes the same map."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from core.play.rules import Cell
from games.sokoban.rules import Move, State
from games.sokoban.steps import each_step


class Shortcut(NamedTuple):
    """Two of the hero's routes between the same two positions, or from one to a finish."""

    move: int  # the index of the player's move at which they part
    played: list[Cell]
    better: list[Cell]

    @property
    def saving(self) -> int:
        return len(self.played) - len(self.better)


def shortcuts(start: State, moves: Sequence[Move], shorter: str) -> list[Shortcut]:
    theirs = [start, *each_step(start, "".join(moves))]
    ours = [start, *each_step(start, shorter)]
    steps_to = {(state.box_bits, state.hero): at for at, state in enumerate(ours[:-1])}
    shared, steps = [(0, 0, 0)], 0  # the player's moves and steps, and our steps
    for made, move in enumerate(moves[:-1], 1):
        steps += len(move)
        at = steps_to.get((theirs[steps].box_bits, theirs[steps].hero), -1)
        if at >= shared[-1][2]:
            shared.append((made, steps, at))
    shared.append((len(moves), len(theirs) - 1, len(ours) - 1))

    def route(states: list[State], first: int, last: int) -> list[Cell]:
        return [state.hero for state in states[first : last + 1]]

    found = (
        Shortcut(made, route(theirs, steps, later_steps), route(ours, at, later_at))
        for (made, steps, at), (_, later_steps, later_at) in pairwise(shared)
    )
    return [each for each in found if each.saving > 0]
