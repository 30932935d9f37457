"""Turns a board's pointer events into gestures for the game, or into pans and zooms."""

from collections.abc import Callable
from contextlib import suppress
from math import dist, floor
from typing import Any

from core.board.viewport import Viewport
from core.input.pointing import LEFT, Pointing
from core.observable import Observable, Release, Writable
from core.web.runtime.browser import BrowserError, Js, window
from core.web.runtime.scope import Scope

Point = tuple[float, float]
MOUSE_SLOP, FINGER_SLOP = 4, 10  # CSS pixels that a tap may wander
LONG_PRESS_SECONDS = 0.35


def prevent_fling(event: Js) -> None:
    """Even where nothing scrolls, Chromium lets a quick finger fling, which eats the next tap."""
    if event.cancelable:
        event.preventDefault()


class Pointer:
    """At most one gesture reaches the game at a time, and it always gets its ending."""

    def __init__(
        self,
        scope: Scope,
        canvas: Js,
        view: Writable[Viewport],
        locked: Observable[bool],
        report: Callable[[Pointing], object],
        zoom: Callable[[float, float, float], None] | None,
        *,
        one_finger_pans: bool,
        long_press: bool,
    ) -> None:
        self._scope, self._canvas, self._view, self._locked = scope, canvas, view, locked
        self._report, self._zoom = report, zoom
        self._one_finger_pans, self._long_press = one_finger_pans, long_press
        self._down: dict[int, Point] = {}  # every pointer that is down, and where it was last
        self._player: int | None = None  # the one whose gesture the game is following
        self._origin: Point = (0, 0)
        self._dragged = False
        self._panning = False
        self._pinch = (1.0, 1)  # the fingers' spread and the cell width when it began
        self._cancel_hold: Release = lambda: None
        listen = scope.listen
        listen(canvas, "pointerdown", self._on_down)
        listen(canvas, "pointermove", self._on_move)
        listen(canvas, "pointerup", self._on_up)
        listen(canvas, "pointercancel", self._on_lost)
        listen(canvas, "lostpointercapture", self._on_lost)
        listen(
            canvas, "pointerleave", lambda _: None if self._down else self._send(Pointing("leave"))
        )
        listen(canvas, "wheel", self._on_wheel, passive=False)
        listen(window, "blur", lambda _: self.cancel())
        for menu_or_autoscroll in ("contextmenu", "mousedown"):
            listen(canvas, menu_or_autoscroll, lambda event: event.preventDefault())
        listen(canvas, "touchmove", prevent_fling, passive=False)

    def cancel(self) -> None:
        """End the gesture in progress, if any, without effect."""
        self._cancel_hold()
        if self._player is not None:
            self._player = None
            self._report(Pointing("cancel"))

    def locate(self, event: Js, kind: Any = "move") -> Pointing:
        """Where any mouse or pointer event is on the board, also one from another element."""
        view = self._view.get()
        across, down = self._on_canvas(event.clientX, event.clientY)
        x, y = view.to_cells(across, down)
        inside = 0 <= across < view.width and 0 <= down < view.height
        return Pointing(
            kind,
            x,
            y,
            (floor(x), floor(y)) if inside else None,
            event.buttons,
            getattr(event, "pointerType", "") == "touch",
            event.ctrlKey or event.metaKey,
            (event.clientX - self._origin[0], event.clientY - self._origin[1]),
            self._dragged,
        )

    def _on_down(self, event: Js) -> None:
        if event.isPrimary:  # No other finger is down, whatever we were told.
            self._down.clear()
        self.cancel()
        self._down[event.pointerId] = point = (event.clientX, event.clientY)
        with suppress(BrowserError):  # The pointer may have gone already.
            self._canvas.setPointerCapture(event.pointerId)
        self._panning = len(self._down) > 1
        if self._panning:
            self._pinch = (self._spread(), self._view.get().cell_width)
        elif not self._locked.get():
            self._player, self._origin, self._dragged = event.pointerId, point, False
            self._canvas.focus(preventScroll=True, focusVisible=False)
            pointing = self.locate(event, "down")
            if self._long_press and pointing.touch:
                self._cancel_hold = self._scope.after(
                    LONG_PRESS_SECONDS, lambda: self._end(pointing._replace(kind="hold"))
                )
            self._send(pointing)
        else:
            self._panning = True

    def _on_move(self, event: Js) -> None:
        pointer, point = event.pointerId, (event.clientX, event.clientY)
        if pointer not in self._down:
            if not self._down and event.pointerType != "touch":
                self._send(self.locate(event, "hover"))
            return
        touch = event.pointerType == "touch"
        if not touch and not event.buttons:  # It was released where we could not see it.
            self._on_lost(event)
            return
        if pointer == self._player and dist(point, self._origin) > (
            FINGER_SLOP if touch else MOUSE_SLOP
        ):
            self._dragged = True
            self._cancel_hold()
            if touch and self._one_finger_pans and self._view.get().overflows:
                self.cancel()
                self._panning = True
        last, self._down[pointer] = self._down[pointer], point
        if self._panning:
            self._pan_and_pinch(point[0] - last[0], point[1] - last[1])
        elif pointer == self._player:
            self._send(self.locate(event))

    def _on_up(self, event: Js) -> None:
        self._down.pop(event.pointerId, None)
        if event.pointerId == self._player:
            self._end(self.locate(event, "up"))

    def _on_lost(self, event: Js) -> None:
        self._down.pop(event.pointerId, None)
        if event.pointerId == self._player:
            self.cancel()

    def _on_wheel(self, event: Js) -> None:
        view = self._view.get()
        scale = window.devicePixelRatio * (16 if event.deltaMode else 1)
        if event.ctrlKey and self._zoom:
            step = max(1, view.cell_width * min(0.2, abs(event.deltaY) / 100))
            point = self._on_canvas(event.clientX, event.clientY)
            self._zoom(view.cell_width + (step if event.deltaY < 0 else -step), *point)
        elif view.overflows:
            right, down = -event.deltaX * scale, -event.deltaY * scale
            self._view.put(
                view.panned(down, right)
                if event.shiftKey and not right
                else view.panned(right, down)
            )
        else:
            return
        event.preventDefault()
        self.cancel()

    def _pan_and_pinch(self, right: float, down: float) -> None:
        share = window.devicePixelRatio / len(self._down)
        self._view.set(lambda view: view.panned(right * share, down * share))
        if len(self._down) == 2 and self._zoom:
            (x1, y1), (x2, y2) = self._down.values()
            spread, cell_width = self._pinch
            middle = self._on_canvas((x1 + x2) / 2, (y1 + y2) / 2)
            self._zoom(cell_width * self._spread() / spread, *middle)

    def _spread(self) -> float:
        first, second, *_ = self._down.values()
        return max(1.0, dist(first, second))

    def _on_canvas(self, x: float, y: float) -> Point:
        box, view = self._canvas.getBoundingClientRect(), self._view.get()
        return (x - box.left) * view.width / (box.width or 1), (y - box.top) * view.height / (
            box.height or 1
        )

    def _end(self, pointing: Pointing) -> None:
        self._cancel_hold()
        self._player = None
        self._send(pointing)

    def _send(self, pointing: Pointing) -> None:
        if pointing.touch and pointing.kind in ("down", "move"):
            pointing = pointing._replace(buttons=LEFT)
        if not self._locked.get():
            self._report(pointing)
