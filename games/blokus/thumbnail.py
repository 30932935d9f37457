"""A board in small, for My games."""

from core.board.thumbnail import Thumbnail
from core.play.record import Record
from core.play.rules import play_out
from games.blokus import rules, view

EMPTY = "#e4dac5"


def thumbnail(record: Record) -> Thumbnail:
    colours = dict(zip(view.FILLED, view.TINTS, strict=True))
    rows = view.position(play_out(rules, record.setup, record.played)).rows
    return Thumbnail([[colours.get(str(look), EMPTY) for look in row] for row in rows])
