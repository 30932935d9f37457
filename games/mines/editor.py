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
History = Writable[tuple[Squares, ...]]


class Editor:
    def __init__(
        self, session: Session[Setup, State, Move], begin: Callable[[Setup], object]
    ) -> None:
        self._session, self._begin = session, begin
        self.draft: Observable[Layout | None] = Derived(_draft, session.record, session.setup)
        self.x_ray: Observable[Layout | None] = Derived(
            lambda draft, state: draft or state.layout, self.draft, session.state
        )
        self._earlier: History = Writable(())
        self._undone: History = Writable(())
        self.can_undo = Derived(_can_step, self.draft, self._earlier, session.can_undo)
        self.can_redo = Derived(_can_step, self.draft, self._undone, session.can_redo)

    def toggle_mine(self, cell: Cell) -> None:
        if draft := self.draft.get():
            self._change(draft, draft.mines ^ draft.grid.square(cell))

    def clear(self) -> None:
        if draft := self.draft.get():
            self._change(draft, 0)

    def undo(self) -> None:
        self._step(self._earlier, self._undone)

    def redo(self) -> None:
        self._step(self._undone, self._earlier)

    def start_or_finish(self) -> None:
        if draft := self.draft.get():
            self._begin(given(draft))
        elif layout := self._session.state.get().layout:
            self._earlier.put(())
            self._undone.put(())
            self._save(layout.mines)

    def _step(self, source: History, target: History) -> None:
        if (draft := self.draft.get()) and (drafts := source.get()):
            target.put((*target.get(), draft.mines))
            source.put(drafts[:-1])
            self._save(drafts[-1])

    def _change(self, draft: Layout, mines: Squares) -> None:
        self._earlier.set(lambda earlier: (*earlier, draft.mines))
        self._undone.put(())
        self._save(mines)

    def _save(self, mines: Squares) -> None:
        self._session.note({DRAFT: f"{mines:x}"})


def _can_step(draft: Layout | None, drafts: tuple[Squares, ...], in_the_game: bool) -> bool:
    return bool(drafts) if draft else in_the_game


def _draft(record: Record, setup: Setup) -> Layout | None:
    if setup.layout and not record.cursor:
        with suppress(ValueError):
            mines = int(record.notes.get(DRAFT, ""), 16) & setup.layout.grid.all
            return replace(setup.layout, mines=mines)
    return None
