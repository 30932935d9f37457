"""Debug mode's choice of mines. The draft becomes a game when the player has done choosing."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from core.observable import Derived, Observable, Writable
from core.play.record import Record
from core.play.rules import Cell
from core.play.session import Session
from games.mines.grid import Squares
from games.mines.layout import Layout
from games.mines.rules import State
from games.mines.setup import Move, Setup, given

DRAFT = "draft"  # a note of the record, so that it is saved with the game


class Editor:
    def __init__(
        self, session: Session[Setup, State, Move], begin: Callable[[Setup], object]
    ) -> None:
        self._session, self._begin = session, begin
        self.draft: Observable[Layout | None] = Derived(_draft, session.record, session.setup)
        self.x_ray: Observable[Layout | None] = Derived(
            lambda draft, state: draft or state.layout, self.draft, session.state
        )
        self._earlier: Writable[tuple[Squares, ...]] = Writable(())
        self._undone: list[Squares] = []
        self.can_undo = self._earlier.map(bool)

    def toggle_mine(self, cell: Cell) -> None:
        if draft := self.draft.get():
            self._change(draft, draft.mines ^ draft.grid.square(cell))

    def clear(self) -> None:
        if draft := self.draft.get():
            self._change(draft, 0)

    def undo(self) -> None:
        if (draft := self.draft.get()) and (earlier := self._earlier.get()):
            self._undone.append(draft.mines)
            self._earlier.put(earlier[:-1])
            self._save(earlier[-1])

    def redo(self) -> None:
        if (draft := self.draft.get()) and self._undone:
            self._earlier.set(lambda earlier: (*earlier, draft.mines))
            self._save(self._undone.pop())

    def start_or_finish(self) -> None:
        if draft := self.draft.get():
            self._begin(given(draft))
        elif layout := self._session.state.get().layout:
            self._earlier.put(())
            self._undone.clear()
            self._save(layout.mines)

    def _change(self, draft: Layout, mines: Squares) -> None:
        self._earlier.set(lambda earlier: (*earlier, draft.mines))
        self._undone.clear()
        self._save(mines)

    def _save(self, mines: Squares) -> None:
        self._session.note({DRAFT: f"{mines:x}"})


def _draft(record: Record, setup: Setup) -> Layout | None:
    if setup.layout and not record.cursor:
        with suppress(ValueError):
            mines = int(record.notes.get(DRAFT, ""), 16) & setup.layout.grid.all
            return replace(setup.layout, mines=mines)
    return None
