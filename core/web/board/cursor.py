"""The arrow-key cursor that makes a board playable by keyboard and by ear."""

from collections.abc import Callable
from functools import partial

from core.i18n import gettext
from core.play.rules import Cell
from core.web.board.board import Board
from core.web.dom import notices
from core.web.dom.keyboard import Action

ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


class Cursor:
    """Hidden until a key is used, and again after a click; it comes back where it was."""

    def __init__(self, board: Board, describe: Callable[[Cell], str]) -> None:
        self._board = board
        self._describe = describe
        self._last: Cell = (0, 0)

    @property
    def cell(self) -> Cell:
        columns, rows, _ = self._board.grid.get()
        return max(0, min(self._last[0], columns - 1)), max(0, min(self._last[1], rows - 1))

    def rest_on(self, cell: Cell) -> None:
        """Choose where the cursor comes back, without showing it."""
        self._last = cell

    def show(self, cell: Cell) -> None:
        self._last = cell
        self._last = cell = self.cell
        self._board.cursor.put(cell)
        self._board.reveal(cell)
        self._board.canvas.element.focus(preventScroll=True)
        notices.announce(self._describe(cell))

    def arrow_actions(self) -> list[Action]:
        def step(right: int, down: int) -> None:
            x, y = self.cell
            self.show((x + right, y + down))

        return [
            Action(gettext("Move the cursor"), [key], partial(step, *offset), repeats=True)
            for key, offset in ARROWS.items()
        ]

    def action(self, label: str, keys: list[str], act: Callable[[Cell], object]) -> Action:
        """Keys that do something at the cursor."""

        def run() -> object:
            self.show(self.cell)
            return act(self.cell)

        return Action(label, keys, run)
