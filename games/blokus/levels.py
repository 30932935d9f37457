"""The computer's levels. Light enough for the page to import."""

from math import inf
from typing import NamedTuple

from core.i18n import gettext_noop


class Level(NamedTuple):
    name: str
    visits: float  # how many positions it may look ahead from
    noise: float  # by how many squares it may misjudge a move
    exact: bool  # whether it solves small endgames


LEVELS = {
    # Translators: Beginner to Expert are the computer's strengths, and the names that it plays
    # under.
    1: Level(gettext_noop("Beginner"), visits=0, noise=400, exact=False),
    2: Level(gettext_noop("Easy"), visits=0, noise=50, exact=False),
    3: Level(gettext_noop("Medium"), visits=0, noise=8, exact=False),
    4: Level(gettext_noop("Hard"), visits=16, noise=3, exact=True),
    5: Level(gettext_noop("Expert"), visits=inf, noise=0, exact=True),
}
"""By the number that saves and records hold."""

STRONGEST = max(LEVELS)
SECONDS_A_MOVE = 1.0
