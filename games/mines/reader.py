"""The minefield in words. It reads the faces that are drawn, so it knows of no hidden mine."""

from collections.abc import Iterator

from core.board.reader import Reader
from core.i18n import gettext, ngettext
from core.play.rules import Cell
from core.words import paragraph
from games.mines import rules, view
from games.mines.rules import State
from games.mines.view import COVERED, FLAGGED, NAMES, Extras
from games.mines.words import chance

DRAWN_BY_A_HINT = {
    "safe": gettext("Ticked as safe."),
    "mines": gettext("A certain mine."),
    "guess": gettext("The best guess."),
    "shared": gettext("Striped."),
    "support": gettext("Underlined."),
}


class MinesReader(Reader):
    diagonals = True
    said_first = (NAMES[COVERED], NAMES[FLAGGED])

    def __init__(self, state: State, extras: Extras) -> None:
        super().__init__(state.grid.width, state.grid.height)
        self._state, self._faces, self._risks = state, view.faces(state), extras.risks
        self._covered = state.grid.all ^ (state.opened | state.flags | state.detonated)
        self._unsolved = state.opened & state.grid.spread(self._covered)
        drawn: dict[str, object] = dict(extras.hint or {})
        self._hinted = {
            note: {(x, y) for x, y in cells}
            for name, note in DRAWN_BY_A_HINT.items()
            if isinstance(cells := drawn.get(name), list)
        }

    def contents(self, cell: Cell) -> str:
        face = self._faces[self._state.grid.index(cell)]
        return NAMES.get(face, face)

    def notes(self, cell: Cell) -> Iterator[str]:
        if self._risks and (risk := self._risks[cell[1]][cell[0]]) is not None:
            yield gettext("Chance of a mine {chance}.", chance=chance(risk))
        yield from (note for note, cells in self._hinted.items() if cell in cells)

    def summary(self) -> str:
        if rules.outcome(self._state):
            return gettext("The game is over.")
        left, covered = self._state.mines_left, self._covered.bit_count()
        unsolved = self._unsolved.bit_count()
        return paragraph(
            ngettext("{count} mine left.", "{count} mines left.", left),
            ngettext("{count} covered square.", "{count} covered squares.", covered),
            ngettext("{count} unsolved number.", "{count} unsolved numbers.", unsolved),
        )

    def landmarks(self) -> list[Cell]:
        """The numbers beside a covered square. With none, the squares that flags have walled in."""
        state = self._state
        if not state.opened:
            return [state.start] if state.start else []
        hinted = [cell for cells in self._hinted.values() for cell in cells]
        return [*state.grid.cells(state.detonated or self._unsolved or self._covered), *hinted]
