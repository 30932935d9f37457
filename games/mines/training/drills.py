"""Positions from the player's own games in which they guessed while a square was safe.

A drill that is answered rightly at once is done. A missed one comes back in the same sitting, and
then after each of INTERVALS, until it has been right every time.
"""

from datetime import date, timedelta
from typing import Any, NamedTuple

from core.errors import MalformedError
from core.expect import expect, expect_count
from core.i18n import gettext
from games.mines import rules
from games.mines.training.exercise import Exercise

INTERVALS = (1, 3, 7)  # days
OTHERS_BEFORE_A_MISS_RETURNS = 3


class Drill(NamedTuple):
    """As it is stored. The sets of squares are hexadecimal, as in `games.mines.notation`."""

    board: str  # a written setup
    opened: str
    flags: str
    safe: str
    mines: str
    due: str = ""  # a day
    owed: int = 0  # how many of the intervals are still to come

    @property
    def exercise(self) -> Exercise:
        opened, flags, safe, mines = (int(text, 16) for text in self[1:5])
        state = rules.start(rules.read_setup(self.board))
        return Exercise(state._replace(opened=opened, flags=flags), safe, mines)

    def after(self, today: str, *, right: bool) -> "Drill | None":
        """None once it is done."""
        if not right:
            return self._replace(due=today, owed=len(INTERVALS))
        if not self.owed:
            return None
        due = date.fromisoformat(today) + timedelta(INTERVALS[-min(self.owed, len(INTERVALS))])
        return self._replace(due=due.isoformat(), owed=self.owed - 1)


def drill_of(exercise: Exercise) -> Drill:
    state = exercise.state
    sets = state.opened, state.flags, exercise.safe, exercise.mines
    opened, flags, safe, mines = (f"{squares:x}" for squares in sets)
    return Drill(rules.write_setup(rules.same_board(state)), opened, flags, safe, mines)


def read_drill(data: Any) -> Drill:
    *texts, owed = expect(data, list)
    drill = Drill._make([*(expect(text, str) for text in texts), expect_count(owed)])
    state, safe, mines, _ = drill.exercise
    layout, opened = state.layout, state.opened
    covered = layout.safe & ~opened if layout and not opened & ~layout.safe else 0
    if not layout or not safe or safe & ~covered or (mines | state.flags) & ~layout.mines:
        raise MalformedError(gettext("It is damaged."))
    return drill


class Sitting:
    """The drills that are due today, by their keys, in the order in which they are asked."""

    def __init__(self, drills: dict[str, Drill], today: str) -> None:
        self._drills, self._today = drills, today
        due = (key for key in sorted(drills, reverse=True) if drills[key].due <= today)
        self.waiting = sorted(due, key=lambda key: not drills[key].owed)

    @property
    def drill(self) -> Drill:
        return self._drills[self.waiting[0]]

    @property
    def later(self) -> int:
        return len(self._drills) - len(self.waiting)

    def answer(self, *, right: bool) -> tuple[str, Drill | None]:
        """The key of the drill in hand, and what to store there now."""
        after, key = self.drill.after(self._today, right=right), self.waiting.pop(0)
        if after:
            self._drills[key] = after
        else:
            del self._drills[key]
        if not right:
            self.waiting.insert(OTHERS_BEFORE_A_MISS_RETURNS, key)
        return key, after
