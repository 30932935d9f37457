"""The cursor that makes a board playable by keyboard and by ear, alike in every game."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from core.i18n import gettext
from core.observable import Observable, constant
from core.play.rules import Cell
from core.web.board.board import Board
from core.web.dom import keyboard, notices
from core.web.dom.components import Child, el, when
from core.web.dom.keyboard import Action
from core.web.runtime.scope import Scope
from core.web.storage.local import store

if TYPE_CHECKING:
    from core.board.reader import Reader, Speech
    from core.web.board.squares import Squares

Command = Callable[["Reader", Cell], "Speech"]  # not prose

ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
EDGES = {"Home": (-1, 0), "End": (1, 0), "PageUp": (0, -1), "PageDown": (0, 1)}
# None is a character, so they work on any layout, and with one-key shortcuts off.
COMMANDS: dict[str, tuple[str, Command]] = {
    "Ctrl+ArrowDown": (gettext("Describe the board"), lambda read, at: read.board(at)),
    "Ctrl+ArrowUp": (gettext("Read the row"), lambda read, at: read.row(at)),
    "Ctrl+Enter": (gettext("Read the neighbours"), lambda read, at: read.neighbours(at)),
    "Ctrl+ArrowRight": (gettext("Next thing that matters"), lambda read, at: read.landmark(at, 1)),
    "Ctrl+ArrowLeft": (
        gettext("Previous thing that matters"),
        lambda read, at: read.landmark(at, -1),
    ),
}
NEVER = constant(False)

squares_on = store.setting("setting/squares", False)
"""Whether each square has an element of its own, for a screen reader on a touch screen."""


class Cursor:
    """Hidden until a key is used, and again after a click; it comes back where it was.

    `read` gives the position as it now stands, and is first called when words are wanted.
    `tap` plays a square, for a screen reader's double tap.
    """

    def __init__(
        self, board: Board, read: Callable[[], "Reader"], tap: Callable[[Cell], object]
    ) -> None:
        self._board, self._read, self._tap = board, read, tap
        self._last: Cell = (0, 0)
        self._covered: Observable[bool] = NEVER
        self._squares: Squares | None = None

    @property
    def cell(self) -> Cell:
        return self.reader().nearest(self._last)

    def reader(self) -> "Reader":
        reader = self._read()
        reader.marks = self._board.marks.get()
        return reader

    def rest_on(self, cell: Cell) -> None:
        """Hide the cursor, and choose where it comes back."""
        self._last = cell
        self._board.cursor.put(None)

    def go_to(self, cell: Cell) -> None:
        """Without a word, as for a hint, which has its own."""
        self._put(cell)
        if self._squares and squares_on.get():
            self._squares.focus(cell)

    def show(self, cell: Cell) -> None:
        reader = self.reader()
        cell = reader.nearest(cell)
        self._speak(cell, reader.square(cell))

    def run(self, command: Command) -> None:
        if self._covered.get():
            notices.announce(gettext("Paused"))
        else:
            reader = self.reader()
            self._speak(*command(reader, reader.nearest(self._last)))

    def arrow_actions(self) -> list[Action]:
        return self._steps(gettext("Move the cursor"), "")

    def action(self, label: str, keys: list[str], act: Callable[[Cell], object]) -> Action:
        """Keys that do something at the cursor."""

        def run() -> object:
            self.show(self._last)
            return act(self._last)

        return Action(label, keys, run)

    def attach(self, scope: Scope, covered: Observable[bool] = NEVER) -> None:
        """Add the commands and the squares to a board that is on the page. Bound keys stay."""
        self._covered, canvas = covered, self._board.canvas.element
        actions = [
            *self._steps(gettext("Look around"), "Shift+"),
            *(
                Action(gettext("Jump to an edge"), [key], partial(self._to_edge, *way))
                for key, way in EDGES.items()
            ),
            *(
                Action(label, [key], partial(self.run, command))
                for key, (label, command) in COMMANDS.items()
            ),
        ]
        taken = keyboard.keys_in_use()
        for action in actions:
            if taken.isdisjoint(action.keys):
                keyboard.bind(action, scope)
        canvas.ariaDescription = gettext(
            "On a touch screen, swipe on to “Explore the squares”. On a keyboard, Control and "
            "Down describes the board, and the question mark lists every key."
        )
        switch = el(
            "button.unseen",
            gettext("Explore the squares"),
            type="button",
            tabindex=-1,  # A keyboard has the cursor.
            aria_pressed=squares_on,
            on_click=lambda _: squares_on.set(lambda on: not on),
        )
        el("div.by-touch", switch, when(squares_on, self._make_squares)).mount(
            canvas.parentNode, scope
        )

    def _make_squares(self) -> Child:
        from core.web.board.squares import Squares

        def play(cell: Cell) -> object:
            self._put(cell)
            notices.announce(self.reader().square(cell))
            return None if self._board.locked.get() else self._tap(cell)

        def run(command: Command) -> None:
            """A square that gets the focus is read anyway."""
            cell, text = command(self.reader(), self.cell)
            notices.announce(text) if cell == self.cell else self.go_to(cell)

        commands = {label: partial(run, command) for label, command in COMMANDS.values()}
        self._squares = Squares(
            self._board, self.reader, lambda: self._last, self.go_to, play, commands
        )
        return self._squares

    def _steps(self, label: str, prefix: str) -> list[Action]:
        def step(right: int, down: int) -> None:
            self.run(lambda reader, cell: reader.step(cell, right, down))

        return [
            Action(label, [prefix + key], partial(step, *way), repeats=True)
            for key, way in ARROWS.items()
        ]

    def _to_edge(self, right: int, down: int) -> None:
        self.run(lambda reader, cell: reader.edge(cell, right, down))

    def _speak(self, cell: Cell, text: str) -> None:
        self._put(cell)
        self._board.canvas.element.focus(preventScroll=True)
        notices.announce(text)

    def _put(self, cell: Cell) -> None:
        self._last = cell
        self._board.cursor.put(cell)
        self._board.reveal(cell)
