"""The faster wins, and fewer moves break a tie."""

from core.i18n import gettext
from core.play.record import Record
from core.play.results import Result
from games.slide.rules import State


def judge(record: Record, state: State) -> Result:
    return Result(gettext("Solved"), True, state.moves, (record.elapsed, state.moves), record.setup)
