"""A jigsaw in small, for My games: its picture, dimmed where the pieces are still loose."""

from core.board.thumbnail import Thumbnail
from core.play.record import Record
from games.jigsaw import rules
from games.jigsaw.play import GIFT

LOOSE, SECRET = "#888888a6", "#c9922e"


def thumbnail(record: Record) -> Thumbnail:
    """A piece's first join names it, so there is no need to play a long game out."""
    puzzle, secret = rules.read_setup(record.setup), GIFT in record.notes
    places = (place for move in record.played if "+" in move for place in rules.read_move(move))
    joined = {piece for place in places if place.joins for piece in (place.piece, *place.joins)}
    cells: list[str | int] = [
        LOOSE if piece not in joined else SECRET if secret else piece
        for piece in range(puzzle.count)
    ]
    rows = [cells[at : at + puzzle.columns] for at in range(0, puzzle.count, puzzle.columns)]
    return Thumbnail(rows, "" if secret else puzzle.picture)
