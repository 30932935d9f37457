"""One press and drag in the editor, which becomes one step of its history."""

from typing import NamedTuple

from core.play.rules import Cell
from games.sokoban.editor.draft import Draft, Tool


class Stroke(NamedTuple):
    tool: Tool
    cells: tuple[Cell, ...]

    def to(self, cell: Cell) -> "Stroke":
        """Drawn on to a cell, with no gap however fast the pointer moved.

        >>> Stroke("wall", ((1, 1),)).to((4, 1)).cells
        ((1, 1), (2, 1), (3, 1), (4, 1))
        """
        x, y = self.cells[-1]
        right, down = cell[0] - x, cell[1] - y
        count = max(abs(right), abs(down))
        line = (
            (x + round(right * n / count), y + round(down * n / count)) for n in range(1, count + 1)
        )
        return Stroke(self.tool, (*self.cells, *line))

    def on(self, draft: Draft) -> Draft:
        """A drag paints. A tap on the tool's own thing removes it. The hero is carried along."""
        tool, first = self.tool, self.cells[0]
        if len(self.cells) == 1:
            return draft.painted(tool, [first], remove=draft.has(tool, first))
        if tool == "hero":
            last = [cell for cell in self.cells if draft.holds(cell)][-1:]
            return draft.painted(tool, [first], remove=True).painted(tool, last)
        return draft.painted(tool, self.cells)
