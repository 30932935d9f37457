"""How a finished game is summed up, and compared with another on the same board."""

from collections.abc import Mapping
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


class Facts(NamedTuple):
    """What a game says of itself in its summary. Codes and numbers, never sentences."""

    category: str = "all"  # the level or size that it counts towards; empty for none
    about: Mapping[str, str] = {}  # "size" (4x3), "title" and "picture" are understood everywhere
    moves: int = 0
    result: str = ""  # "won", "lost", "tied" or "over"; empty while it goes on
    scores: Mapping[str, tuple[int, ...]] = {}  # by table of bests, the main one first; low is good
    figures: Mapping[str, int] = {}
    listed: bool = True  # false for a game that is neither listed nor kept


class Results(Protocol[Final]):
    """A game's `results` module satisfies this."""

    def judge(self, record: Record, state: Final, /) -> Result:
        """The result of a game that has ended. The record may have come from a stranger."""


def figures(elapsed: int, moves: int) -> str:
    return ngettext(
        "{time} · {count} move", "{time} · {count} moves", moves, time=short_time(elapsed)
    )


def result_line(headline: str, elapsed: int, moves: int, assisted: bool) -> str:
    """
    >>> result_line("Won", 65_000, 31, False)
    'Won · 1:05 · 31 moves'
    """
    # Translators: Ends a result, as in "Solved · 1:05 · 31 moves · with help".
    return " · ".join([headline, figures(elapsed, moves), *[gettext("with help")] * assisted])


def summary(record: Record, result: Result) -> str:
    return result_line(result.headline, record.elapsed, result.moves, record.assisted)


def verdict(ours: Result, theirs: Result) -> str:
    if ours.rank == theirs.rank:
        # Translators: The player's result equals a friend's.
        return gettext("A dead heat.")
    return (
        gettext("You beat their game!")
        if ours.rank < theirs.rank
        # Translators: The friend's result is still the better one.
        else gettext("Their game stands.")
    )
