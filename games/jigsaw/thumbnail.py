"""A jigsaw in small, for My games: the pieces that have been joined, each in its place."""

from core.board.thumbnail import Thumbnail

from core.play.record import Record
from core.play.rules import play_out
from games.jigsaw import rules
from games.jigsaw.play import GIFT

LOOSE, SECRET = "#8888884d", "#c9922e"


def thumbnail(record: Record) -> Thumbnail:
    table = play_out(rules, record.setup, record.played)
    puzzle, secret = table.puzzle, GIFT in record.notes
    cells: list[str | int] = [
        LOOSE if table.group_of(piece).is_loose else SECRET if secret else piece
        for piece in range(puzzle.count)
    ]
    rows = [cells[at : at + puzzle.columns] for at in range(0, puzzle.count, puzzle.columns)]
    return Thumbnail(rows, "" if secret else puzzle.picture)
