"""The computer's levels. Light enough for the page to import."""

from typing import NamedTuple


class Level(NamedTuple):
    name: str
    noise: float  # how many squares its opinion of a move may be out by


LEVELS = {
    1: Level("Beginner", 40),
    2: Level("Easy", 10),
    3: Level("Medium", 3),
    4: Level("Hard", 1),
    5: Level("Expert", 0.1),
}
"""By the number that saves and records hold."""

STRONGEST = max(LEVELS)
