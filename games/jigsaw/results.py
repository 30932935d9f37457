"""The faster wins, and fewer moves break a tie."""

from core.i18n import gettext
from core.play.record import Record
from core.play.results import Result
from games.jigsaw.table import Table


def judge(record: Record, table: Table) -> Result:
    return Result(
        headline=gettext("Finished"),
        success=True,
        moves=record.cursor,
        rank=(record.elapsed, record.cursor),
        again=record.setup,
    )
