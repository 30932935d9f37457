"""The minefield on the page: it draws the state, and turns gestures and keys into moves."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from core.board.scene import Look
from core.i18n import gettext
from core.input.pointing import Pointing
from core.observable import Derived, Observable, Writable
from core.play.rules import Cell
from core.web.board.board import Board
from core.web.board.cursor import Cursor
from core.web.dom import theme
from core.web.dom.keyboard import Action
from core.web.runtime.browser import BrowserError, Js, document, js_value, prefers_stillness
from core.web.runtime.scope import Scope
from games.mines import controls, rules, view
from games.mines.controls import Press
from games.mines.rules import State
from games.mines.setup import Move
from games.mines.themes import Theme
from games.mines.ui import emoji_images
from games.mines.ui.paint import FONT, Square
from games.mines.ui.settings import Settings, cell_limits, upright
from games.mines.view import Extras
from games.mines.visible import Hint, subject_of

if TYPE_CHECKING:
    from core.board.reader import Reader

FADE_MILLISECONDS = 300


class Minefield:
    """For a game or an exercise. `attempt` hears each click, legal or not, while `takes_clicks`."""

    def __init__(
        self,
        scope: Scope,
        settings: Settings,
        state: Observable[State],
        extras: Observable[Extras],
        flag_mode: Observable[bool],
        attempt: Callable[[Move], object],
        takes_clicks: Callable[[], bool],
    ) -> None:
        self._scope, self._settings, self._state = scope, settings, state
        self._flag_mode, self._attempt, self._takes_clicks = flag_mode, attempt, takes_clicks
        self._press: Writable[Press | None] = Writable(None)
        self.pressed = Derived(controls.pressed_cells, self._press, state)
        shown = Derived(lambda now, cells: now._replace(pressed=cells), extras, self.pressed)
        size = state.map(lambda now: now.setup.size)
        limits = Derived(cell_limits, settings.square_size, size, upright(scope))
        self.board = Board(
            gettext("Minefield"),
            Derived(view.scene, state, shown),
            self._paint,
            self._point,
            cell_limits=limits,
            long_press=settings.long_press.map(lambda milliseconds: milliseconds / 1000),
            canvas={"classes": {"flagging": flag_mode}},
        )
        self._extras = extras
        self.cursor = Cursor(self.board, self._read, self._click)
        scope.subscribe(settings.theme, lambda _: self.board.repaint())
        scope.watch(settings.theme, lambda chosen: scope.spawn(self._load_pictures(chosen)))
        scope.subscribe(extras.map(lambda now: now.hint), self._reveal_hint)
        # A turn of the phone changes the squares' size, and a result card takes room.
        for change in (limits, state.map(rules.outcome)):
            scope.subscribe(change, lambda _: scope.next_frame(self._keep_place))
        scope.next_frame(self._show_start)

    def keys(self) -> list[Action]:
        cursor = self.cursor
        return [
            *cursor.arrow_actions(),
            cursor.action(gettext("Open, or chord a number"), ["Space", "Enter"], self._click),
            cursor.action(
                # Translators: A verb: put a flag on the square.
                gettext("Flag"),
                ["X", "Shift+Space"],
                lambda cell: self._attempt(Move("flag", cell)),
            ),
        ]

    def show_new_board(self, _: object = None) -> None:
        self.board.cursor.put(None)
        self.board.reset_zoom()
        self._show_start()
        if not prefers_stillness():
            self.board.canvas.element.animate(js_value({"opacity": [0, 1]}), FADE_MILLISECONDS)

    def look_at(self, cell: Cell) -> None:
        self.cursor.rest_on(cell)
        self.board.reveal(cell, margin=4)

    def _show_start(self) -> None:
        if start := self._state.get().setup.start:
            self.look_at(start)

    def _keep_place(self) -> None:
        self.board.draw()
        self.board.reveal(self.cursor.cell)
        self.board.show_marks(self.board.marks.get())

    def _reveal_hint(self, hint: Hint | None) -> None:
        if hint:
            self.cursor.go_to(subject_of(hint))
            self.board.reveal(subject_of(hint), margin=3)

    def _read(self) -> "Reader":
        from games.mines.reader import MinesReader

        return MinesReader(self._state.get(), self._extras.get())

    def _point(self, pointing: Pointing) -> None:
        if pointing.kind == "hover" or not self._takes_clicks():
            self._press.put(None)
            return
        flag_mode = self._flag_mode.get()
        press, move = controls.follow(self._press.get(), pointing, self._state.get(), flag_mode)
        self._press.put(press)
        if move:
            self.cursor.rest_on(move.cell)
            self._attempt(move)

    def _click(self, cell: Cell) -> None:
        self._attempt(controls.click(self._state.get(), cell, self._flag_mode.get()))

    def _paint(self, pen: Js, look: Look, width: int, _: int) -> None:
        Square(pen, width, self._settings.theme.get(), theme.is_dark.get()).draw(str(look))

    async def _load_pictures(self, chosen: Theme) -> None:
        """The board takes clicks before its pictures and its digits' face have come."""
        try:
            await emoji_images.load(chosen.pictures)
            with suppress(BrowserError):  # Another face will do.
                await document.fonts.load(f"800 16px {FONT}")
        finally:
            if not self._scope.closed:
                self.board.repaint()
