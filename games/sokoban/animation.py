"""The hero on screen, who follows the game a little behind it and so never holds up a key."""

from typing import NamedTuple

from core.errors import IllegalMoveError
from games.sokoban.rules import State
from games.sokoban.steps import each_step

STEPS_A_SECOND = 9
CATCH_UP_SECONDS = 0.2
"""A longer way is run faster: at the pace that would cover what is left in this time."""
MOST_STEPS = 500


class Pose(NamedTuple):
    """Part of the way from one position to the next, which is one step on or one step back."""

    start: State
    end: State
    progress: float = 1


class Motion:
    def __init__(self, state: State) -> None:
        self._trail = [state]
        self._along = 0.0  # in steps from the start of the trail
        self.steady_pace: float | None = None  # steps a second, to be kept however long the way

    @property
    def is_moving(self) -> bool:
        return len(self._trail) > 1

    @property
    def pose(self) -> Pose:
        if not self.is_moving:
            return Pose(self._trail[0], self._trail[0])
        return Pose(self._trail[0], self._trail[1], self._along)

    def head_for(self, state: State) -> None:
        """Walk there if it is one move on or back, and otherwise jump."""
        present = self._trail[-1]
        if way := _way(present, state):
            self._trail += way
        elif way := _way(state, present):
            self._trail += [*way[-2::-1], state]
        else:
            self.jump_to(state)

    def jump_to(self, state: State) -> None:
        self._trail, self._along = [state], 0

    def advance(self, seconds: float) -> None:
        left = len(self._trail) - 1 - self._along
        pace = self.steady_pace or max(STEPS_A_SECOND, left / CATCH_UP_SECONDS)
        self._along += min(left, seconds * pace)
        whole, self._along = divmod(round(self._along, 6), 1)
        del self._trail[: int(whole)]


def _way(before: State, after: State) -> list[State]:
    """The position after each step of the move that leads from one to the other, if one does."""
    steps = after.last
    if not 0 < len(steps) == after.moves - before.moves <= MOST_STEPS:
        return []
    try:
        *way, end = each_step(before, steps)
    except IllegalMoveError:
        return []
    return [*way, after] if end._replace(last=steps) == after else []
