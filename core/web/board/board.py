"""The canvas on which a game is played. It knows no rules: it shows scenes and reports gestures."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from core.board.marks import Mark
from core.board.scene import Look, Scene, Sprite
from core.board.viewport import Viewport
from core.i18n import gettext
from core.input.gestures import Claim
from core.input.pointing import Pointing
from core.observable import Derived, Observable, Release, Writable, constant
from core.play.rules import Cell
from core.web.board.base import BaseBoard
from core.web.board.marks import paint_mark
from core.web.board.painter import Paint, Painter
from core.web.board.pointer import Pointer
from core.web.board.scroll_bars import THICKNESS, scroll_bar
from core.web.dom import theme, vibration
from core.web.dom.components import Child, Component, el
from core.web.dom.keyboard import Action
from core.web.runtime.browser import Js, window
from core.web.runtime.scope import Scope

FIT = constant((0, 10_000))
LARGEST_ZOOM = 96  # CSS pixels a cell
ZOOM_STEP = 1.3
SUBJECT_MARGIN = 3  # cells


class Board(BaseBoard):
    """Fills its place with a grid, and repaints what changed, at most once a frame.

    `cell_limits` are the smallest and largest cell width in CSS pixels. With a smallest above
    zero the board zooms, and pans when it does not fit: by wheel, by scroll bar, by two fingers,
    and by one finger unless the game needs drags for itself. A game with loose pieces says
    instead whether a press `grabs` one: any other drag pans, also by mouse.

    `long_press` is in seconds. `subject` gives the spot, such as the hero's, that stays in view
    when the room changes. One that `keeps_view` stays zoomed and panned when its grid is resized.
    `overlay` lies exactly over the canvas, and `canvas` holds further
    attributes, classes and styles for it.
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
        grabs: Callable[[Pointing], bool] | None = None,
        long_press: Observable[float] | None = None,
        subject: Callable[[], tuple[float, float]] | None = None,
        keeps_view: bool = False,
        overlay: Child = None,
        canvas: Mapping[str, Any] | None = None,
    ) -> None:
        self.cursor: Writable[Cell | None] = Writable(None)
        self.marks: Writable[Mapping[Cell, Mark]] = Writable({})
        self.view = Writable(Viewport(1, 1, 1, 1))
        self.grid = scene.map(lambda now: (len(now.rows[0]), len(now.rows), now.cell_shape))
        self.cell_limits = cell_limits
        self._one_finger_pans = one_finger_pans
        self._grabs, self._long_press, self._subject = grabs, long_press, subject
        self._armed: Writable[Cell | None] = Writable(None)
        self._report, self._keeps_view = on_pointing, keeps_view
        self.scene = Derived(_with_marks, scene, self.marks, self.cursor)
        self._paint = paint
        self._zoom: float | None = None  # the cell width that the player chose, in CSS pixels
        self._cancel_frame: Release | None = None
        self._drawn_in = (0, 0)

        super().__init__(
            label,
            self.grid.map(lambda grid: round(grid[0] * grid[2] / grid[1], 2)),
            canvas or {},
            overlay,
            self._armed.map(lambda cell: cell and self._ring(cell)),
            [scroll_bar(self.view, axis, lambda: self.pointer) for axis in (0, 1)],
            style={"--scroll-bar": f"{THICKNESS}px"},
        )

    def mount(self, parent: Js, owner: Scope, before: Js = None) -> None:
        super().mount(parent, owner, before)
        scope = self.scope
        self._painter = Painter(self.canvas.element, self._paint_look)
        self.pointer = Pointer(
            scope,
            self.canvas.element,
            self.view,
            self._claim_for,
            self._on_pointing,
            self.zoom if self.cell_limits.get()[0] else None,
        )
        # Zoom buttons come into view with the need for them, and stay until the grid changes.
        needed, view = self.needs_zoom, self.view
        scope.subscribe(view, lambda now: needed.set(lambda was: was or now.overflows))
        scope.subscribe(view.map(lambda now: now[:2]), lambda _: needed.put(view.get().overflows))
        scope.watch(self.grid, self._lay_out_afresh)
        scope.subscribe(self.cell_limits, self._lay_out_afresh)
        scope.watch(self.view, self._describe_view)
        scope.subscribe(theme.is_dark, lambda _: self.repaint())
        scope.own(self.scene.when_stale(self._request_frame))
        scope.own(self.view.when_stale(self._request_frame))
        scope.on_resize(self.element, self.draw)
        scope.listen(window, "resize", lambda _: self.draw())  # also a change of screen density

    def draw(self) -> None:
        """Measure and paint now, without waiting for a frame."""
        self._lay_out()
        if self._drawn_in != (room := self._room()):
            self._drawn_in = room
            self._show_subject()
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
        view = self.view.get()
        least, most = self._zoom_limits(view)
        cell_width = max(least, min(cell_width, most))
        self._zoom = cell_width / window.devicePixelRatio
        if x is None or y is None:
            x, y = view.width / 2, view.height / 2
        self.view.put(view.zoomed(round(cell_width), x, y))

    def reset_zoom(self) -> None:
        self._lay_out_afresh(None)

    def zoom_actions(self) -> list[Action]:
        """Zoom in and out, each enabled while it can do something. None if the board only fits."""

        def step(factor: float) -> None:
            width = self.view.get().cell_width
            self.zoom(width * factor + (1 if factor > 1 else -1))
            self._show_subject()

        if not self.cell_limits.get()[0]:
            return []
        can_grow = self.view.map(lambda view: view.cell_width < self._zoom_limits(view)[1])
        can_shrink = self.view.map(lambda view: view.cell_width > self._zoom_limits(view)[0])
        grow, shrink = partial(step, ZOOM_STEP), partial(step, 1 / ZOOM_STEP)
        return [
            Action(gettext("Zoom in"), ["+", "="], grow, "plus", can_grow, repeats=True),
            Action(gettext("Zoom out"), ["-"], shrink, "minus", can_shrink, repeats=True),
        ]

    def view_numbers(self) -> list[float]:
        view = self.view.get()
        return [view.cell_width, view.left, view.top] if self._zoom or view.overflows else []

    def restore_view(self, size: float, left: float, top: float, /, *more: float) -> None:
        if size != self.view.get().cell_width:
            self.zoom(size)
        self.view.set(lambda view: view.panned(left - view.left, top - view.top))

    def _zoom_limits(self, view: Viewport) -> tuple[int, int]:
        (smallest, largest), density = self.cell_limits.get(), window.devicePixelRatio
        fitting = view.fitting_cell_width
        most = max(LARGEST_ZOOM * density, min(largest * density, fitting))
        return round(min(fitting, smallest * density)), round(most)

    def _show_subject(self) -> None:
        if cursor := self.cursor.get():
            self.reveal(cursor)
        elif self._subject:
            self.reveal(self._subject(), SUBJECT_MARGIN)

    def _claim_for(self, press: Pointing) -> Claim:
        pans = not self._grabs(press) if self._grabs else press.touch and self._one_finger_pans
        return Claim(
            plays=not self.locked.get(),
            drag_pans=pans and self.view.get().overflows,
            long_press=self._long_press.get() if self._long_press else None,
        )

    def _on_pointing(self, pointing: Pointing) -> None:
        if pointing.kind == "down":
            self.cursor.put(None)
        if pointing.kind == "armed":
            self._armed.put(pointing.cell)
            vibration.buzz()
        elif pointing.kind != "move" or pointing.dragged:
            self._armed.put(None)
        if pointing.kind == "cancel" or not self.locked.get():
            self._report(pointing)

    def _ring(self, cell: Cell) -> Component:
        view = self.view.get()
        left = (view.left + (cell[0] + 0.5) * view.cell_width) / view.width
        top = (view.top + (cell[1] + 0.5) * view.cell_height) / view.height
        return el("div.long-press", style={"left": f"{left:%}", "top": f"{top:%}"})

    def _lay_out_afresh(self, _: object) -> None:
        self._zoom = self._zoom if self._keeps_view else None
        columns, rows, _ = self.grid.get()
        self.canvas.element.dataset.cols, self.canvas.element.dataset.rows = columns, rows
        self._lay_out()

    def _lay_out(self) -> None:
        columns, rows, shape = self.grid.get()
        density, old = window.devicePixelRatio, self.view.get()
        room = (max(1, int(side * density)) for side in self._room())
        smallest, largest = self.cell_limits.get()
        bar = round(THICKNESS * density) if smallest else 0
        view = Viewport(columns, rows, next(room), next(room), shape, bar=bar)
        wanted = max(smallest * density, min(view.fitting_cell_width, largest * density))
        if self._zoom:
            wanted = max(self._zoom * density, self._zoom_limits(view)[0])
        view = view._replace(cell_width=round(wanted))
        resized = view.panned(old.left, old.top) if self._keeps_view else view
        self.view.put(view.panned_like(old) if view[:2] == old[:2] else resized)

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
        self._painter.draw(self.scene.get(), self.view.get())

    def _paint_look(self, pen: Js, look: Look, width: int, height: int) -> None:
        if isinstance(look, Mark):
            paint_mark(pen, look, width, height)
        else:
            self._paint(pen, look, width, height)


def _with_marks(scene: Scene, marks: Mapping[Cell, Mark], cursor: Cell | None) -> Scene:
    sprites = [*scene.sprites, *(Sprite(mark, *cell) for cell, mark in marks.items())]
    return scene._replace(sprites=[*sprites, Sprite(Mark.CURSOR, *cursor)] if cursor else sprites)
