"""Debug mode's choice of mines. The draft becomes a game when the player has done choosing."""

from collections.abc import Callable
from dataclasses import replace

from core.observable import Derived, Observable, Writable
from core.play.rules import Cell
from games.mines.layout import Layout
from games.mines.rules import State
from games.mines.setup import Setup, given


class Editor:
    def __init__(self, state: Observable[State], begin: Callable[[Setup], object]) -> None:
        self._state, self._begin = state, begin
        self.draft: Writable[Layout | None] = Writable(None)
        self.x_ray: Observable[Layout | None] = Derived(_shown, self.draft, state)
        state.subscribe(lambda _: self.draft.put(None))

    def toggle_mine(self, cell: Cell) -> None:
        self.draft.set(
            lambda draft: draft and replace(draft, mines=draft.mines ^ draft.grid.square(cell))
        )

    def clear(self) -> None:
        self.draft.set(lambda draft: draft and replace(draft, mines=0))

    def start_or_finish(self) -> None:
        if draft := self.draft.get():
            self._begin(given(draft))
            self.draft.put(None)
        else:
            self.draft.put(self._state.get().layout)


def _shown(draft: Layout | None, state: State) -> Layout | None:
    return draft if draft and (draft.width, draft.height) == state.setup.size[:2] else state.layout
