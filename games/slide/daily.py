"""The day's shuffle."""

from core.dice import Dice
from games.slide.position import Size, shuffled
from games.slide.rules import Puzzle

SIZE = Size(4, 4)
"""Past dailies depend on it."""


def daily(day: str) -> Puzzle:
    return Puzzle(shuffled(SIZE, Dice(f"slide {day}")))
