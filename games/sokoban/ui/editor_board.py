"""The editor's board and its tools: painting by mouse, finger or keyboard."""

from functools import partial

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
from games.sokoban import view, words
from games.sokoban.editor.draft import Tool
from games.sokoban.editor.drafts import Drafts
from games.sokoban.editor.stroke import Stroke
from games.sokoban.ui.paint import CELL_LIMITS, paint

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
        self._cursor = Cursor(self.board, self._describe)

    def tools(self) -> Component:
        def tool_button(number: int, tool: Tool) -> Component:
            label, symbol = TOOLS[tool]
            pressed = self._tool.map(lambda held: held == tool)
            action = Action(label, [str(number)], partial(self._tool.put, tool), pressed=pressed)
            return button(action, "brush", [_sample(symbol), label])

        buttons = [tool_button(number, tool) for number, tool in enumerate(TOOLS, 1)]
        return el("div.brushes", buttons, role="group", aria_label=gettext("Tools"))

    def keys(self) -> list[Action]:
        def move(offset: Cell, *, painting: bool) -> None:
            x, y = start = self._inside(self._cursor.cell)
            end = self._inside((x + offset[0], y + offset[1]))
            if painting and end != start:
                self._drafts.edit(Stroke(self._tool.get(), (start, end)).on)
            self._cursor.show(end)

        def paint_square(tool: Tool | None) -> None:
            cell = self._inside(self._cursor.cell)
            self._drafts.edit(Stroke(tool or self._tool.get(), (cell,)).on)
            self._cursor.show(cell)

        ways = (
            (gettext("Move the cursor"), "", False),
            (gettext("Paint as you move"), "Shift+", True),
        )
        return [
            *(
                Action(label, [shift + key], partial(move, offset, painting=painting), repeats=True)
                for label, shift, painting in ways
                for key, offset in ARROWS.items()
            ),
            Action(gettext("Paint or remove"), ["Space", "Enter"], partial(paint_square, None)),
            Action(
                gettext("Erase the square"), ["Delete", "Backspace"], partial(paint_square, "floor")
            ),
        ]

    def _inside(self, cell: Cell) -> Cell:
        draft = self._drafts.draft.get()
        return max(1, min(cell[0], draft.width)), max(1, min(cell[1], draft.height))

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
                notices.announce(self._describe(stroke.cells[-1]))

    def _describe(self, cell: Cell) -> str:
        x, y = cell = self._inside(cell)
        return words.square_text((x - 1, y - 1), words.THINGS[self._drafts.draft.get().rows[y][x]])


def _sample(symbol: str) -> Component:
    def draw(canvas: Component) -> None:
        pen = canvas.element.getContext("2d")
        look = view.sample(symbol)
        canvas.scope.watch(theme.is_dark, lambda _: paint(pen, look, SAMPLE_SIDE, SAMPLE_SIDE))

    return el("canvas", width=SAMPLE_SIDE, height=SAMPLE_SIDE, aria_hidden=True, mounted=draw)
