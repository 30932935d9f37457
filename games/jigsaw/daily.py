"""The day's picture and cut."""

from datetime import date

from core.dice import Dice
from games.jigsaw.puzzle import SEEDS, Puzzle

PIECES = 60
PICTURES = (
    ("spice-market", (2000, 1333)),
    ("red-panda", (1600, 900)),
    ("barcelona-courtyard", (2000, 1333)),
    ("otters", (2000, 1125)),
    ("mountain-lake", (2000, 1250)),
    ("crab", (1600, 900)),
    ("old-world-map", (2000, 1000)),
    ("green-heron", (1260, 1680)),
    ("tea-gardens", (2000, 1333)),
    ("giraffe", (1600, 900)),
    ("anhinga", (2000, 1125)),
    ("blue-flowers", (2000, 1333)),
    ("osprey", (2000, 1125)),
)
"""They take turns, so past dailies depend on this list. A new list needs a starting date."""


def puzzle_of_the_day(day: str) -> Puzzle:
    name, size = PICTURES[date.fromisoformat(day).toordinal() % len(PICTURES)]
    return Puzzle.of(name, size, PIECES, Dice(f"jigsaw {day}").below(SEEDS))
