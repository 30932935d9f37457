"""What keys, swipes and taps mean."""

from typing import NamedTuple

from core.errors import IllegalMoveError
from core.i18n import gettext
from core.play.rules import Cell
from games.sokoban.paths import Pushes, walk
from games.sokoban.rules import Move, State, follow

KEYS = {
    "l": ["ArrowLeft", "KeyA"],
    "u": ["ArrowUp", "KeyW"],
    "r": ["ArrowRight", "KeyD"],
    "d": ["ArrowDown", "KeyS"],
}
SWIPES = {(-1, 0): "l", (0, -1): "u", (1, 0): "r", (0, 1): "d"}


class Choose(NamedTuple):
    box: Cell


def tap(state: State, chosen: Pushes | None, cell: Cell) -> Move | Choose | None:
    """A move, a box to choose, or None to choose no box. Raises if the tap can do nothing."""
    if chosen and cell in chosen.targets:
        # The last box may cross a portal on its way, and that is the end.
        return follow(state, chosen.route(cell)).last.lower()
    if cell in state.boxes:
        return None if chosen and chosen.box == cell else Choose(cell)
    if cell == state.hero or cell not in state.level.floor:
        return None
    if chosen:
        raise IllegalMoveError(gettext("That box cannot be pushed there."))
    if steps := walk(state, cell):
        return steps
    raise IllegalMoveError(gettext("The hero cannot walk there: boxes are in the way."))
