"""A solution that is kept, so that hint after hint follows one line and needs no new search."""

from collections.abc import Sequence

from games.sokoban import rules
from games.sokoban.paths import walk
from games.sokoban.rules import Move, State
from games.sokoban.steps import beside, by_push

_BACK = dict(zip("lurd", "rdlu", strict=True))


class Plan:
    def __init__(self, start: State, moves: Sequence[Move]) -> None:
        """`moves` finish the map from `start`, and each ends with its only push."""
        self._moves = moves
        self._states = [start]
        for move in moves:
            self._states.append(rules.apply(self._states[-1], move))

    @classmethod
    def from_lurd(cls, start: State, lurd: str) -> "Plan":
        return cls(start, by_push(rules.follow(start, lurd.lower()).last))

    def rest(self, state: State) -> list[Move] | None:
        """The moves that finish from here, if the boxes lie as they do somewhere on the line."""
        for at in reversed(range(len(self._moves))):
            before, after = self._states[at : at + 2]
            if (before.box_bits, before.level) == (state.box_bits, state.level):
                step = self._moves[at][-1]
                if (steps := walk(state, beside(after.hero, _BACK[step]))) is not None:
                    return [steps + step, *self._moves[at + 1 :]]
        return None
