"""A cleared board beats one that is not, then the faster wins. Of two losses, the later does."""

from core.i18n import gettext, number
from core.play.record import Record
from core.play.results import Result
from games.mines import rules
from games.mines.rules import State


def clicks(record: Record) -> int:
    """Minesweeper counts every click on the board as a move, wasted or not."""
    return record.cursor + record.wasted


def judge(record: Record, state: State) -> Result:
    won, again = not state.detonated, rules.write_setup(rules.same_board(state))
    rank = (0, record.elapsed, clicks(record)) if won else (1, -state.opened.bit_count())
    # Translators: The board is won.
    headline = gettext("Cleared") if won else gettext("Hit a mine")
    return Result(headline, won, clicks(record), rank, again)


def exact_time(milliseconds: int, decimals: int = 3) -> str:
    """
    >>> exact_time(65_040)
    '65.040 s'
    """
    seconds = number(milliseconds / 1000, decimals)
    return gettext("{seconds} s", seconds=seconds)
