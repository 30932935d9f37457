"""A map in small, for My games."""

from core.board.thumbnail import Thumbnail
from core.play.record import Record
from core.play.rules import play_out
from games.sokoban import rules
from games.sokoban.art.palettes import LIGHT

WALL, FLOOR, GOAL, BOX, HOME, HERO = (f"#{LIGHT[letter][:6]}" for letter in "gftPyr")


def thumbnail(record: Record) -> Thumbnail:
    state, rows = play_out(rules, record.setup, record.played), rules.setup_rows(record.setup)
    width, boxes = max(map(len, rows)), {*state.boxes}

    def colour(x: int, y: int, symbol: str) -> str:
        if (x, y) == state.hero:
            return HERO
        if (x, y) in boxes:
            return HOME if symbol in ".*+" else BOX
        return WALL if symbol == "#" else GOAL if symbol in ".*+" else FLOOR

    return Thumbnail(
        [
            [colour(x, y, symbol) for x, symbol in enumerate(row.ljust(width))]
            for y, row in enumerate(rows)
        ]
    )
