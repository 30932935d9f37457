"""The editor's board and its tools: painting by mouse, finger or keyboard."""

from functools import partial
from typing import TYPE_CHECKING

from core.i18n import gettext
from core.input.pointing import RIGHT, Pointing
from core.observable import Derived, Writable
from core.play.rules import Cell
from core.web.board.board import Board
from core.web.board.cursor import ARROWS, Cursor
from core.web.dom import notices, theme
from core.web.dom.components import Component, el
from core.web.dom.keyboard import Action
from core.web.dom.widgets import button
from games.sokoban import view
from games.sokoban.editor.draft import Tool
from games.sokoban.editor.drafts import Drafts
from games.sokoban.editor.stroke import Stroke
from games.sokoban.ui.paint import CELL_LIMITS, paint

if TYPE_CHECKING:
    from core.board.reader import Reader

TOOLS: dict[Tool, tuple[str, str]] = {  # each with its label and the symbol that it shows
    "wall": (gettext("Wall"), "#"),
    "box": (gettext("Box"), "$"),
    "portal": (gettext("Portal"), "."),
    "hero": (gettext("Hero"), "@"),
    "floor": (gettext("Erase"), " "),
}
SAMPLE_SIDE = 64


class EditorBoard:
    def __init__(self, drafts: Drafts) -> None:
        self._drafts = drafts
        self._tool: Writable[Tool] = Writable("wall")
        self._stroke: Writable[Stroke | None] = Writable(None)
        shown = Derived(
            lambda draft, stroke: stroke.on(draft) if stroke else draft, drafts.draft, self._stroke
        )
        self.board = Board(
            gettext("Drawing. The arrow keys move the cursor, and Space paints."),
            shown.map(lambda draft: view.draft_scene(draft.rows)),
            paint,
            self._on_pointing,
            cell_limits=CELL_LIMITS,
            one_finger_pans=False,
            keeps_view=True,
        )
        self.cursor = Cursor(self.board, self._read, partial(self._paint, None))

    def tools(self) -> Component:
        def tool_button(number: int, tool: Tool) -> Component:
            label, symbol = TOOLS[tool]
            pressed = self._tool.map(lambda held: held == tool)
            action = Action(label, [str(number)], partial(self._tool.put, tool), pressed=pressed)
            return button(action, "brush", [_sample(symbol), label])

        buttons = [tool_button(number, tool) for number, tool in enumerate(TOOLS, 1)]
        return el("div.brushes", buttons, role="group", aria_label=gettext("Tools"))

    def keys(self) -> list[Action]:
        def paint_and_move(right: int, down: int) -> None:
            x, y = start = self.cursor.cell
            end = self._read().nearest((x + right, y + down))
            if end != start:
                self._drafts.edit(Stroke(self._tool.get(), (start, end)).on)
            self.cursor.show(end)

        action, label = self.cursor.action, gettext("Paint as you move")
        return [
            *self.cursor.arrow_actions(),
            *(
                Action(label, [f"Shift+{key}"], partial(paint_and_move, *way), repeats=True)
                for key, way in ARROWS.items()
            ),
            action(gettext("Paint or remove"), ["Space", "Enter"], partial(self._paint, None)),
            action(
                gettext("Erase the square"), ["Delete", "Backspace"], partial(self._paint, "floor")
            ),
        ]

    def _paint(self, tool: Tool | None, cell: Cell) -> None:
        self._drafts.edit(Stroke(tool or self._tool.get(), (cell,)).on)
        notices.announce(self._read().square(cell))

    def _on_pointing(self, pointing: Pointing) -> None:
        """A stroke counts only when it ends, so the first finger of a pinch draws nothing."""
        stroke, cell = self._stroke.get(), pointing.cell
        if pointing.kind == "down" and cell:
            self._stroke.put(
                Stroke("floor" if pointing.buttons & RIGHT else self._tool.get(), (cell,))
            )
        elif stroke and pointing.kind == "move" and cell:
            self._stroke.put(stroke.to(cell))
        elif stroke and pointing.kind in ("up", "cancel"):
            self._stroke.put(None)
            if pointing.kind == "up":
                self._drafts.edit((stroke.to(cell) if cell else stroke).on)
                reader = self._read()
                notices.announce(reader.square(reader.nearest(stroke.cells[-1])))

    def _read(self) -> "Reader":
        from games.sokoban.reader import DraftReader

        return DraftReader(self._drafts.draft.get())


def _sample(symbol: str) -> Component:
    def draw(canvas: Component) -> None:
        pen = canvas.element.getContext("2d")
        look = view.sample(symbol)
        canvas.scope.watch(theme.is_dark, lambda _: paint(pen, look, SAMPLE_SIDE, SAMPLE_SIDE))

    return el("canvas", width=SAMPLE_SIDE, height=SAMPLE_SIDE, aria_hidden=True, mounted=draw)
