"""A picture puzzle is a race: the faster wins, and fewer moves break a tie."""

from core.i18n import gettext
from core.play.record import Record
from core.play.results import Result
from games.tiles.rules import Tiles


def judge(record: Record, tiles: Tiles) -> Result:
    return Result(
        gettext("Solved"), True, record.cursor, (record.elapsed, record.cursor), record.setup
    )
