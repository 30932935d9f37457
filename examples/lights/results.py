"""Fewer presses win, and the time breaks a tie."""

from core.i18n import gettext
from core.play.record import Record
from core.play.results import Result

from .rules import Lights


def judge(record: Record, lights: Lights) -> Result:
    return Result(
        headline=gettext("All out"),
        success=True,
        moves=record.cursor,
        rank=(record.cursor, record.elapsed),
        again=record.setup,
    )
