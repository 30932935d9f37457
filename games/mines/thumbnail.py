"""A minefield in small, for My games."""

from core.board.thumbnail import Thumbnail
from core.play.record import Record
from core.play.rules import play_out
from games.mines import rules, view

COLOURS = {view.COVERED: "#8fb5a3", view.FLAGGED: "#d92d20", view.START: "#8fb5a3", "0": "#fffaf0"}
NUMBER = "#e6dcc3"


def thumbnail(record: Record) -> Thumbnail:
    state = play_out(rules, record.setup, record.played)
    rows = state.grid.rows(view.faces(state))
    return Thumbnail([[COLOURS.get(face, NUMBER) for face in row] for row in rows])
