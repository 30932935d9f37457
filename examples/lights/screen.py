"""The page of Lights Out."""

from core.i18n import gettext
from core.input.pointing import Pointing
from core.play.clock import short_time
from core.play.rules import Cell
from core.web.board.board import Board
from core.web.board.cursor import Cursor
from core.web.dom import notices
from core.web.dom.page import Page
from core.web.dom.widgets import gauge
from core.web.game.clock import ticking
from core.web.game.parts import Parts
from core.web.game.screen import open_game

from . import controls, view
from .play import LightsPlay
from .reader import LightsReader
from .ui.paint import paint

INSTRUCTIONS = (
    gettext("Press a light to switch it and those above, below and beside it."),
    gettext("Put them all out, in as few presses as you can."),
)


async def open_screen(page: Page) -> None:
    await open_game(page, LightsPlay, build)


def build(page: Page, play: LightsPlay) -> Parts:
    lights = play.session.state

    def press(cell: Cell) -> None:
        if play.can_move.get() and play.move(cell) and lights.get():
            notices.announce(cursor.reader().summary())

    def on_pointing(pointing: Pointing) -> None:
        if cell := controls.pressed(pointing):
            press(cell)

    label = gettext("Lights. Arrow keys move. Space presses a light.")
    board = Board(label, lights.map(view.scene), paint, on_pointing)
    cursor = Cursor(board, lambda: LightsReader(lights.get()), press)
    gauges = [
        gauge(gettext("Time"), ticking(play, page.scope).map(short_time), name="time"),
        gauge(
            gettext("Moves"), play.session.record.map(lambda record: record.cursor), name="moves"
        ),
    ]
    keys = [*cursor.arrow_actions(), cursor.action(gettext("Press"), ["Space", "Enter"], press)]
    return Parts(board, gauges, INSTRUCTIONS, keys=keys, cursor=cursor)
