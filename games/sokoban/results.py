"""How a finished map is summed up. Fewer moves are better, then fewer pushes, then less time."""

from core.i18n import gettext
from core.play.record import Record
from core.play.results import Result
from games.sokoban.rules import State


def judge(record: Record, state: State) -> Result:
    rank = (state.moves, state.pushes, record.elapsed)
    return Result(gettext("Solved"), True, state.moves, rank, record.setup)
