"""Debug mode's choice of mines. The draft becomes a game when the player has done choosing."""

from collections.abc import Callable

from core.observable import Derived, Observable, Writable
from core.play.rules import Cell
from core.web.dom.components import Component, el
from core.web.dom.keyboard import Action
from core.web.dom.widgets import button, card
from core.web.runtime.scope import Scope
from games.mines.layout import Layout
from games.mines.rules import State
from games.mines.setup import Setup, given

ABOUT = "Every square shows its number, and mines are red. These games are not counted."


class Editor:
    def __init__(
        self, scope: Scope, state: Observable[State], begin: Callable[[Setup], object]
    ) -> None:
        self._state, self._begin = state, begin
        self.draft: Writable[Layout | None] = Writable(None)
        self.x_ray: Observable[Layout | None] = Derived(_shown, self.draft, state)
        scope.subscribe(state, lambda _: self.draft.put(None))

    def turn_over(self, cell: Cell) -> None:
        if draft := self.draft.get():
            self._set_mines(draft, draft.mines ^ draft.grid.square(cell))

    def card(self) -> Component:
        choosing = self.draft.map(bool)
        untouched = self._state.map(lambda now: not (now.opened | now.flags | now.detonated))
        choose = Action("Choose mines", ["W"], self._switch, None, untouched, pressed=choosing)
        clear = Action("Clear mines", ["Q"], self._clear, None, choosing)
        text = self.draft.map(
            lambda draft: (
                f"Click squares to add or remove mines ({draft.mines.bit_count()} now), then press "
                "Choose mines again to play."
                if draft
                else ABOUT
            )
        )
        return card("Debug", el("p.soft", text), el("div.actions", button(choose), button(clear)))

    def _switch(self) -> None:
        if draft := self.draft.get():
            self._begin(given(draft))
            self.draft.put(None)
        else:
            self.draft.put(self._state.get().layout)

    def _clear(self) -> None:
        if draft := self.draft.get():
            self._set_mines(draft, 0)

    def _set_mines(self, draft: Layout, mines: int) -> None:
        self.draft.put(Layout(draft.width, draft.height, mines))


def _shown(draft: Layout | None, state: State) -> Layout | None:
    return draft if draft and (draft.width, draft.height) == state.setup.size[:2] else state.layout
