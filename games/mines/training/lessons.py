"""The course, in the order in which it is taken."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from core.dice import Dice
from core.i18n import gettext
from games.mines.training import generator
from games.mines.training.exercise import Exercise

GOAL = 5
"""So many right answers pass a lesson."""


class Lesson(NamedTuple):
    title: str
    task: str
    attempt: Callable[[Dice], Exercise | None]

    def exercise(self, dice: Dice) -> Exercise:
        return generator.generate(self.attempt, dice)


def _pattern(*drawings: str) -> generator.Attempt:
    return partial(generator.pattern, drawings)


ONE_ONE = "|??. |11o |ooo"  # not prose
ONE_TWO = ".??* o12o oooo"  # not prose
ONE_TWO_ONE = ".*.*. o121o ooooo"  # not prose
ONE_TWO_TWO_ONE = "..**.. o1221o oooooo"  # not prose
REDUCED = (
    ".??* o23o oFoo oooo",  # not prose
    ".??* o22o Fooo oooo",  # not prose
    "|??. |22o |Foo |ooo",  # not prose
    "|??. |12o |ooF |ooo",  # not prose
    ".*.*. o232o ooFoo ooooo",  # not prose
)
CHORDING, GUESSING = "chording", "guessing"

LESSONS = {
    "one-number": Lesson(
        gettext("One number"),
        gettext("A number that touches all its mines has only safe squares left. Open one."),
        generator.one_number,
    ),
    "1-1": Lesson(
        gettext("The 1-1 pattern"),
        gettext("From an edge, the first 1’s mine satisfies the second 1. Open the third square."),
        _pattern(ONE_ONE),
    ),
    "1-2": Lesson(
        gettext("The 1-2 pattern"),
        gettext("Along a wall, the square past the 2 is a mine. Open the one past the 1."),
        _pattern(ONE_TWO),
    ),
    "1-2-1": Lesson(
        gettext("The 1-2-1 pattern"),
        gettext("Along a wall, the mines of 1-2-1 face the 1s. Open a safe square."),
        _pattern(ONE_TWO_ONE),
    ),
    "1-2-2-1": Lesson(
        gettext("The 1-2-2-1 pattern"),
        gettext("Along a wall, the mines of 1-2-2-1 face the 2s. Open a safe square."),
        _pattern(ONE_TWO_TWO_ONE),
    ),
    "reducing": Lesson(
        # Translators: A lesson: take known mines off the numbers.
        gettext("Reducing"),
        gettext("Take each number’s flags off it, and a pattern appears. Open a safe square."),
        _pattern(*REDUCED),
    ),
    "counting": Lesson(
        gettext("Counting"),
        gettext("Compare the mines left with what the numbers need. Open a safe square."),
        generator.counting,
    ),
    CHORDING: Lesson(
        gettext("Chording"),
        gettext("Flag all the mines of a number, then press the number to open the rest."),
        generator.chording,
    ),
    GUESSING: Lesson(
        gettext("When to guess"),
        gettext("Open a safe square. If every square could be a mine, choose None is safe."),
        generator.guessing,
    ),
}
