"""The tiles in small, for My games. Numbers would be unreadable, so they show as their colours."""

from core.board.thumbnail import Thumbnail
from core.play.record import Record
from core.play.rules import play_out
from games.slide import rules, view
from games.slide.position import GAP

HOLE = "#2b2118"


def thumbnail(record: Record) -> Thumbnail:
    (size, tiles), picture, _ = play_out(rules, record.setup, record.played)
    looks: list[str | int] = [
        HOLE if tile == GAP else tile - 1 if picture else view.tint(tile, size, "rows")
        for tile in tiles
    ]
    return Thumbnail(view.rows_of(looks, size), picture)
