"""The computer's levels. Light enough for the page to import."""

from typing import NamedTuple

from core.i18n import gettext_noop


class Level(NamedTuple):
    name: str
    depth: int  # the most moves that it looks ahead, its own first one included
    noise: float  # by how many squares it may misjudge a move
    exact: bool  # whether it solves small endgames


LEVELS = {
    # Translators: Beginner to Expert are the computer's strengths, and the names that it plays
    # under.
    1: Level(gettext_noop("Beginner"), depth=1, noise=400, exact=False),
    2: Level(gettext_noop("Easy"), depth=1, noise=50, exact=False),
    3: Level(gettext_noop("Medium"), depth=1, noise=8, exact=False),
    4: Level(gettext_noop("Hard"), depth=2, noise=3, exact=True),
    5: Level(gettext_noop("Expert"), depth=12, noise=0, exact=True),
}
"""By the number that saves and records hold."""

STRONGEST = max(LEVELS)
SECONDS_A_MOVE = 1.0
