"""What the worker runs. Arguments and results are plain data."""

from core.dice import Dice

from .generator import scrambled
from .rules import write_setup


def daily(day: str) -> str:
    return write_setup(scrambled(Dice(f"lights {day}")))
