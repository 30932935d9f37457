"""What the worker runs. Arguments and results are plain data."""

from games.jigsaw.daily import puzzle_of_the_day
from games.jigsaw.rules import write_setup


def daily(day: str) -> str:
    return write_setup(puzzle_of_the_day(day))
