"""A map, and a drawing in the editor, in words."""

from collections.abc import Iterator

from core.board.reader import CROSSED, Reader
from core.i18n import gettext, ngettext
from core.play.rules import Cell
from games.sokoban import words
from games.sokoban.editor.draft import Draft
from games.sokoban.level import FLOOR, WALL
from games.sokoban.rules import State
from games.sokoban.view import Highlights
from games.sokoban.words import THINGS

SAID_FIRST = tuple(THINGS[symbol] for symbol in "$*.@+")


class MapReader(Reader):
    said_first = SAID_FIRST

    def __init__(self, state: State, highlights: Highlights) -> None:
        super().__init__(state.level.width, len(state.level.rows))
        self._state, self._shown = state, highlights

    def contents(self, cell: Cell) -> str:
        return words.thing_at(self._state, cell)

    def notes(self, cell: Cell) -> Iterator[str]:
        shown = self._shown
        if cell in shown.stuck:
            yield CROSSED
        if cell in shown.targets:
            yield gettext("The box can go here.")
        if shown.hint and cell == shown.hint.box:
            yield gettext("Marked.")

    def summary(self) -> str:
        return ngettext(
            "{count} box to go. The hero is at {place}.",
            "{count} boxes to go. The hero is at {place}.",
            self._state.astray,
            place=self.place(self._state.hero),
        )

    def landmarks(self) -> frozenset[Cell]:
        """Boxes and portals. Once a box is chosen, the portals that it can reach."""
        state, shown = self._state, self._shown
        if shown.chosen:
            return shown.targets & state.level.portals or shown.targets
        return (state.boxes | state.level.portals) & state.level.floor


class DraftReader(Reader):
    said_first = SAID_FIRST

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft.width, draft.height, margin=1)
        self._rows = draft.rows

    def contents(self, cell: Cell) -> str:
        return THINGS[self._rows[cell[1]][cell[0]]]

    def summary(self) -> str:
        return gettext("A map being drawn.")

    def landmarks(self) -> list[Cell]:
        cells = ((x, y) for y in self.rows for x in self.columns)
        return [(x, y) for x, y in cells if self._rows[y][x] not in (WALL, FLOOR)]
