"""How a finished game is summed up, and compared with another on the same board."""

from typing import NamedTuple, Protocol, TypeVar

from core.play.clock import short_time
from core.play.record import Record
from core.words import counted

Final = TypeVar("Final", contravariant=True)


class Result(NamedTuple):
    headline: str  # "Solved", "Red wins by 12"; it goes into shared text, so it spoils nothing
    success: bool  # whether it counts as a daily done
    moves: int  # as this game counts them
    rank: tuple[int, ...]  # of two results, the lower is the better
    again: str  # the written setup that offers the same board to someone else


class Results(Protocol[Final]):
    """A game's `results` module satisfies this."""

    def judge(self, record: Record, state: Final, /) -> Result:
        """The result of a game that has ended. The record may have come from a stranger."""


def summary(record: Record, result: Result) -> str:
    """
    >>> summary(Record("chess", "", elapsed=65_000), Result("Won", True, 31, (), ""))
    'Won · 1:05 · 31 moves'
    """
    parts = [result.headline, short_time(record.elapsed), counted(result.moves, "move")]
    return " · ".join(parts + ["with help"] * record.assisted)
