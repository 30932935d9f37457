"""The tiles in small, for My games."""

from core.board.thumbnail import Thumbnail
from core.play.record import Record
from core.play.rules import play_out
from games.tiles import rules


def thumbnail(record: Record) -> Thumbnail:
    tiles = play_out(rules, record.setup, record.played)
    order, columns = tiles.order, tiles.puzzle.columns
    rows = [order[start : start + columns] for start in range(0, len(order), columns)]
    return Thumbnail(rows, tiles.puzzle.picture)
