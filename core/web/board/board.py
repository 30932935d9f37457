"""The canvas on which a game is played. It knows no rules: it shows scenes and reports gestures."""

from collections.abc import Callable, Mapping
from typing import Any

from core.board.marks import Mark
from core.board.scene import Look, Scene, Sprite
from core.board.viewport import Viewport
from core.i18n import gettext
from core.input.pointing import Pointing
from core.observable import Derived, Observable, Release, Writable, constant
from core.play.rules import Cell
from core.web.board.marks import paint_mark
from core.web.board.painter import Paint, Painter
from core.web.board.pointer import Pointer
from core.web.dom import theme
from core.web.dom.components import Child, Component, el, when
from core.web.dom.keyboard import Action
from core.web.dom.widgets import button
from core.web.runtime.browser import Js, window
from core.web.runtime.scope import Scope

FIT = constant((0, 10_000))
LARGEST_ZOOM = 96  # CSS pixels a cell
ZOOM_STEP = 1.3


class Board(Component):
    """Fills its place with a grid, and repaints what changed, at most once a frame.

    `cell_limits` are the smallest and largest cell width in CSS pixels. With a smallest above
    zero the board zooms, and pans when it does not fit: by wheel, by two fingers, and by one
    finger unless the game needs drags for itself. `overlay` lies exactly over the canvas, and
    `canvas` holds further attributes, classes and styles for it.
    """

    def __init__(
        self,
        label: str,
        scene: Observable[Scene],
        paint: Paint,
        on_pointing: Callable[[Pointing], object],
        *,
        cell_limits: Observable[tuple[int, int]] = FIT,
        one_finger_pans: bool = True,
        long_press: bool = False,
        overlay: Child = None,
        canvas: Mapping[str, Any] | None = None,
    ) -> None:
        self.status = Writable("ready")
        self.locked: Observable[bool] = constant(False)
        self.cursor: Writable[Cell | None] = Writable(None)
        self.marks: Writable[Mapping[Cell, Mark]] = Writable({})
        self.view = Writable(Viewport(1, 1, 1, 1))
        self.grid = scene.map(lambda now: (len(now.rows[0]), len(now.rows), now.cell_shape))
        self.cell_limits = cell_limits
        self._one_finger_pans = one_finger_pans
        self._long_press = long_press
        self._report = on_pointing
        self._scene = Derived(_with_marks, scene, self.marks, self.cursor)
        self._paint = paint
        self._zoom: float | None = None  # the cell width that the player chose, in CSS pixels
        self._cancel_frame: Release | None = None

        self.canvas = el(
            "canvas",
            data_board=True,
            data_status=self.status,
            tabindex=0,
            role="application",
            aria_label=label,
            **(canvas or {}),
        )
        overflows = self.view.map(lambda view: view.overflows)
        zoom_buttons = when(overflows, lambda: el("div.zoom", self._zoom_buttons()))
        super().__init__("div.board", el("div.board-face", self.canvas, overlay), zoom_buttons)

    def mount(self, parent: Js, owner: Scope, before: Js = None) -> None:
        super().mount(parent, owner, before)
        scope = self.scope
        self._painter = Painter(self.canvas.element, self._paint_look)
        self.pointer = Pointer(
            scope,
            self.canvas.element,
            self.view,
            self.locked,
            self._on_pointing,
            self.zoom if self.cell_limits.get()[0] else None,
            one_finger_pans=self._one_finger_pans,
            long_press=self._long_press,
        )
        scope.watch(self.grid, self._lay_out_afresh)
        scope.subscribe(self.cell_limits, self._lay_out_afresh)
        scope.watch(self.view, self._describe_view)
        scope.subscribe(theme.is_dark, lambda _: self.repaint())
        scope.own(self._scene.when_stale(self._request_frame))
        scope.own(self.view.when_stale(self._request_frame))
        scope.on_resize(self.element, self.draw)
        scope.listen(window, "resize", lambda _: self.draw())  # also a change of screen density

    def draw(self) -> None:
        """Measure and paint now, without waiting for a frame."""
        self._lay_out()
        self._paint_frame()

    def repaint(self) -> None:
        """Paint every look anew: call this when `paint` would now draw them differently."""
        self._painter.forget()
        self._request_frame()

    def show_marks(self, marks: Mapping[Cell, Mark]) -> None:
        self.marks.put(marks)
        for cell in reversed(list(marks)):
            self.reveal(cell)

    def reveal(self, cell: tuple[float, float], margin: int = 1) -> None:
        self.view.set(lambda view: view.showing(cell, margin))

    def zoom(self, cell_width: float, x: float | None = None, y: float | None = None) -> None:
        """Zoom to a cell width round a point of the canvas, all in device pixels."""
        smallest, largest = self.cell_limits.get()
        if not smallest:
            return
        view, density = self.view.get(), window.devicePixelRatio
        least = min(view.fitting_cell_width, smallest * density)
        most = max(LARGEST_ZOOM, min(largest, view.fitting_cell_width / density)) * density
        cell_width = max(least, min(cell_width, most))
        self._zoom = cell_width / density
        if x is None or y is None:
            x, y = view.width / 2, view.height / 2
        self.view.put(view.zoomed(round(cell_width), x, y))

    def zoom_actions(self) -> list[Action]:
        def step(factor: float) -> None:
            width = self.view.get().cell_width
            self.zoom(width * factor + (1 if factor > 1 else -1))

        return [
            Action(gettext("Zoom in"), ["+", "="], lambda: step(ZOOM_STEP), "plus", repeats=True),
            Action(gettext("Zoom out"), ["-"], lambda: step(1 / ZOOM_STEP), "minus", repeats=True),
        ]

    def _on_pointing(self, pointing: Pointing) -> None:
        if pointing.kind == "down":
            self.cursor.put(None)
        self._report(pointing)

    def _zoom_buttons(self) -> list[Component]:
        return [button(action, "round") for action in self.zoom_actions()]

    def _lay_out_afresh(self, _: object) -> None:
        self._zoom = None
        columns, rows, _ = self.grid.get()
        self.canvas.element.dataset.cols, self.canvas.element.dataset.rows = columns, rows
        self._lay_out()

    def _lay_out(self) -> None:
        columns, rows, shape = self.grid.get()
        density, old = window.devicePixelRatio, self.view.get()
        room = (max(1, int(side * density)) for side in self._room())
        view = Viewport(columns, rows, next(room), next(room), shape)
        smallest, largest = self.cell_limits.get()
        wanted = max(smallest * density, min(view.fitting_cell_width, largest * density))
        view = view._replace(cell_width=round(self._zoom * density if self._zoom else wanted))
        self.view.put(view.panned(old.left, old.top) if view[:2] == old[:2] else view)

    def _room(self) -> tuple[int, int]:
        return self.element.clientWidth, self.element.clientHeight

    def _describe_view(self, view: Viewport) -> None:
        canvas, density = self.canvas.element, window.devicePixelRatio
        canvas.style.width = f"{view.width / density}px"
        canvas.style.height = f"{view.height / density}px"
        if view.overflows:
            numbers = (view.left, view.top, view.cell_width)
            canvas.dataset.view = " ".join(f"{number / density:g}" for number in numbers)
        else:
            canvas.removeAttribute("data-view")

    def _request_frame(self) -> None:
        if not self._cancel_frame:
            self._cancel_frame = self.scope.next_frame(self._paint_frame)

    def _paint_frame(self) -> None:
        if self._cancel_frame:
            self._cancel_frame()
            self._cancel_frame = None
        self._painter.draw(self._scene.get(), self.view.get())

    def _paint_look(self, pen: Js, look: Look, width: int, height: int) -> None:
        if isinstance(look, Mark):
            paint_mark(pen, look, width, height)
        else:
            self._paint(pen, look, width, height)


def _with_marks(scene: Scene, marks: Mapping[Cell, Mark], cursor: Cell | None) -> Scene:
    sprites = [*scene.sprites, *(Sprite(mark, *cell) for cell, mark in marks.items())]
    return scene._replace(sprites=[*sprites, Sprite(Mark.CURSOR, *cursor)] if cursor else sprites)
