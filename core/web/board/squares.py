"""Unseen buttons over the squares in view, for a screen reader on a touch screen to explore."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from core.board import paging
from core.board.reader import Reader
from core.board.viewport import Viewport
from core.i18n import gettext
from core.observable import Release, Writable
from core.play.rules import Cell
from core.web.board.board import Board
from core.web.dom.components import Component, el
from core.web.runtime.browser import Js, document, window
from core.web.runtime.scope import Scope

TURNS = {  # by axis and way
    (0, -1): gettext("More squares to the left"),
    (0, 1): gettext("More squares to the right"),
    (1, -1): gettext("More squares above"),
    (1, 1): gettext("More squares below"),
}
SETTLE_SECONDS = 0.1  # so that a pan or an animation is not followed frame by frame
CLICK_DELAY = 400  # milliseconds from the end of a press to its click, at most


class Squares(Component):
    """A real finger or mouse goes through to the board's gestures. A bare click plays a square.

    `cursor` gives the cursor's cell, and `go_to` moves it. Each of `commands` gets a button.
    """

    def __init__(
        self,
        board: Board,
        read: Callable[[], Reader],
        cursor: Callable[[], Cell],
        go_to: Callable[[Cell], object],
        play: Callable[[Cell], object],
        commands: Mapping[str, Callable[[], object]],
    ) -> None:
        self._board, self._read, self._cursor = board, read, cursor
        self._go_to, self._play = go_to, play
        self._buttons: dict[Cell, Js] = {}
        self._labels: dict[Cell, str] = {}
        self._page = range(0), range(0)
        self._beyond = Writable(frozenset[tuple[int, int]]())  # the turns that lead somewhere
        self._cancel_update: Release = lambda: None
        self._pressed, self._released_at = False, 0.0
        self._layer = el(
            "div.square-buttons",
            role="group",
            aria_label=gettext("Squares"),
            on_click=self._clicked,
            on_pointerup=self._released,
            on_scroll=lambda event: event.target.scrollTo(0, 0),  # to a square that is half in view
        )
        turns = [
            _button(
                label,
                partial(self._turn, *turn),
                hidden=self._beyond.map(partial(_lacks, turn)),
            )
            for turn, label in TURNS.items()
        ]
        super().__init__("div", [_button(*each) for each in commands.items()], turns, self._layer)

    def mount(self, parent: Js, owner: Scope, before: Js = None) -> None:
        super().mount(parent, owner, before)
        board, scope = self._board, self.scope
        board.pointer.listen_to(self._layer.element, scope, self._is_real)
        scope.watch(board.view, self._lay_out)
        scope.own(board.scene.when_stale(self._update_soon))

    def focus(self, cell: Cell) -> None:
        """On the cursor's square. A screen reader goes where the focus does."""
        self._update()
        if cell in self._buttons:
            self._buttons[cell].focus(preventScroll=True)

    def _lay_out(self, view: Viewport) -> None:
        lengths = {"left": view.left, "top": view.top}
        lengths |= {"width": view.cell_width, "height": view.cell_height}
        for name, length in lengths.items():
            self._layer.element.style.setProperty(
                f"--{name}", f"{length / window.devicePixelRatio}px"
            )
        self._update_soon()

    def _update_soon(self) -> None:
        self._cancel_update()
        self._cancel_update = self.scope.after(SETTLE_SECONDS, self._update)

    def _update(self) -> None:
        """A square that stays keeps its button, and so a screen reader keeps its place."""
        self._cancel_update()
        reader, layer = self._read(), self._layer.element
        whole = reader.columns, reader.rows
        columns, rows = map(paging.page, whole, self._board.view.get().visible(), self._cursor())
        self._page = columns, rows
        self._beyond.put(
            frozenset(
                (axis, way)
                for axis, way in TURNS
                if (self._page[axis].stop if way > 0 else self._page[axis].start - 1) in whole[axis]
            )
        )
        for cell in [(x, y) for x, y in self._buttons if x not in columns or y not in rows]:
            self._buttons.pop(cell).remove()
            del self._labels[cell]
        following = None
        for cell in [(x, y) for y in rows for x in columns][::-1]:
            if cell not in self._buttons:
                self._buttons[cell] = layer.insertBefore(_square(cell), following)
            following, label = self._buttons[cell], reader.square(cell)
            if label != self._labels.get(cell):
                following.ariaLabel = self._labels[cell] = label

    def _turn(self, axis: int, way: int) -> None:
        x, y = (
            paging.turned(lines, way) if at == axis else lines[len(lines) // 2]
            for at, lines in enumerate(self._page)
        )
        self._go_to(self._read().nearest((x, y)))

    def _is_real(self, press: Js) -> bool:
        """A screen reader makes up a press for its click, with no weight and no size."""
        self._pressed = bool(press.pressure > 0 or press.width > 1)
        return self._pressed

    def _released(self, event: Js) -> None:
        self._released_at = event.timeStamp if self._pressed else 0

    def _clicked(self, event: Js) -> object:
        if event.timeStamp - self._released_at < CLICK_DELAY or event.target == event.currentTarget:
            return None
        x, y = map(int, event.target.value.split())
        return self._play((x, y))


def _button(label: str, run: Callable[[], object], **attributes: Any) -> Component:
    """Unlike other buttons, it keeps the focus."""
    return el(
        "button.unseen", label, type="button", tabindex=-1, on_click=lambda _: run(), **attributes
    )


def _lacks(turn: tuple[int, int], turns: frozenset[tuple[int, int]]) -> bool:
    return turn not in turns


def _square(cell: Cell) -> Js:
    """A bare element, since there are hundreds."""
    button, (x, y) = document.createElement("button"), cell
    button.tabIndex, button.value = -1, f"{x} {y}"
    button.style.cssText = f"--x:{x};--y:{y}"
    return button
