"""The board of the day: the same for everyone, with no guess needed from its marked start."""

from collections.abc import Callable

from core.dice import Dice
from core.jobs import Job
from games.mines.generator import no_guess_layout
from games.mines.setup import Setup, Size, given


def _first_edition(dice: Dice) -> Job[Setup]:
    size = Size(16, 16, 48)
    start = 2 + dice.below(size.width - 4), 2 + dice.below(size.height - 4)
    layout = yield from no_guess_layout(size.grid, size.mines, start, dice)
    return given(layout, start, no_guess=True)


# Each edition applies from its date on. A past day must never change, so to alter the generator,
# keep a copy for the editions here and add a new one with a date in the future.
EDITIONS: dict[str, Callable[[Dice], Job[Setup]]] = {"0001-01-01": _first_edition}


def daily_setup(day: str) -> Job[Setup]:
    edition = EDITIONS[max(since for since in EDITIONS if since <= day)]
    return edition(Dice(f"mines {day}"))
