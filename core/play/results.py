"""How a finished game is summed up, and compared with another on the same board."""

from typing import NamedTuple, Protocol, TypeVar

from core.i18n import gettext, ngettext
from core.play.clock import short_time
from core.play.record import Record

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


def figures(elapsed: int, moves: int) -> str:
    return ngettext(
        "{time} · {count} move", "{time} · {count} moves", moves, time=short_time(elapsed)
    )


def summary(record: Record, result: Result) -> str:
    """
    >>> summary(Record("chess", "", elapsed=65_000), Result("Won", True, 31, (), ""))
    'Won · 1:05 · 31 moves'
    """
    parts = [result.headline, figures(record.elapsed, result.moves)]
    return " · ".join(parts + [gettext("with help")] * record.assisted)


def verdict(ours: Result, theirs: Result) -> str:
    if ours.rank == theirs.rank:
        return gettext("A dead heat.")
    return (
        gettext("You beat their game!")
        if ours.rank < theirs.rank
        else gettext("Their game stands.")
    )
