"""The minefield on the page: it draws the state, and turns gestures and keys into moves."""

from collections.abc import Callable
from contextlib import suppress

from core.board.scene import Look
from core.input.pointing import Pointing
from core.observable import Derived, Observable, Writable
from core.play.rules import Cell
from core.web.board.board import Board
from core.web.board.cursor import Cursor
from core.web.dom import theme
from core.web.dom.keyboard import Action
from core.web.runtime.browser import BrowserError, Js, document, js_value, prefers_stillness, window
from core.web.runtime.scope import Scope
from games.mines import controls, view
from games.mines.controls import Press
from games.mines.rules import State
from games.mines.setup import Move
from games.mines.themes import Theme
from games.mines.ui import emoji_images
from games.mines.ui.paint import FONT, Square
from games.mines.ui.settings import Settings, cell_limits
from games.mines.view import Extras

FADE_MILLISECONDS = 300


class Field:
    """`attempt` gets every click as a move, legal or not, while `takes_clicks` holds."""

    def __init__(
        self,
        scope: Scope,
        state: Observable[State],
        extras: Observable[Extras],
        settings: Settings,
        takes_clicks: Observable[bool],
        attempt: Callable[[Move], object],
    ) -> None:
        self._scope, self._state, self._settings = scope, state, settings
        self._takes_clicks, self._attempt = takes_clicks, attempt
        self._press: Writable[Press | None] = Writable(None)
        self.pressed = Derived(controls.pressed_cells, self._press, state)
        scene = Derived(
            lambda now, more, pressed: view.scene(now, more._replace(pressed=pressed)),
            state,
            extras,
            self.pressed,
        )
        columns = state.map(lambda now: now.setup.size.width)
        self.board = Board(
            "Minefield",
            scene,
            self._paint,
            self._point,
            cell_limits=Derived(cell_limits, settings.square_size, columns),
            long_press=True,
            canvas={"classes": {"flagging": settings.flag_mode}},
        )
        self._cursor = Cursor(
            self.board, lambda cell: view.describe(state.get(), cell, extras.get().risks)
        )
        scope.subscribe(settings.theme, lambda _: self.board.repaint())
        scope.watch(settings.theme, lambda chosen: scope.spawn(self._dress(chosen)))

    def keys(self) -> list[Action]:
        cursor = self._cursor
        return [
            *cursor.arrow_actions(),
            cursor.action("Open, or chord a number", ["Space", "Enter"], self._click),
            cursor.action("Flag", ["X", "Shift+Space"], lambda cell: self._ask(Move("flag", cell))),
        ]

    def show_new_board(self) -> None:
        window.scrollTo(0, 0)  # On a phone, the buttons that lead here lie below the board.
        self.board.cursor.put(None)
        if start := self._state.get().setup.start:
            self._cursor.rest_on(start)
            self.board.reveal(start, margin=4)
        if not prefers_stillness():
            self.board.canvas.element.animate(js_value({"opacity": [0, 1]}), FADE_MILLISECONDS)

    def _point(self, pointing: Pointing) -> None:
        if pointing.kind == "hover" or not self._takes_clicks.get():
            self._press.put(None)
            return
        flag_mode = self._settings.flag_mode.get()
        press, move = controls.follow(self._press.get(), pointing, self._state.get(), flag_mode)
        self._press.put(press)
        if move:
            self._cursor.rest_on(move.cell)
            self._attempt(move)

    def _click(self, cell: Cell) -> None:
        self._ask(controls.click(self._state.get(), cell, self._settings.flag_mode.get()))

    def _ask(self, move: Move) -> None:
        if self._takes_clicks.get():
            self._attempt(move)

    def _paint(self, pen: Js, look: Look, width: int, _: int) -> None:
        Square(pen, width, self._settings.theme.get(), theme.is_dark.get()).draw(str(look))

    async def _dress(self, chosen: Theme) -> None:
        """The board takes clicks before its pictures and its digits' face have come."""
        try:
            await emoji_images.load(chosen.pictures)
            with suppress(BrowserError):  # Another face will do.
                await document.fonts.load(f"800 16px {FONT}")
        finally:
            if not self._scope.closed:
                self.board.repaint()
