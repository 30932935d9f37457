"""A board's share of the gestures: steps go to the game in cells, pans and zooms to the view."""

from collections.abc import Callable
from functools import partial
from math import floor

from core.board.viewport import Viewport
from core.input.gestures import Claim, Event, Pan, Pinch, Point
from core.input.pointing import Kind, Pointing
from core.observable import Writable
from core.web.board.gestures import gestures
from core.web.runtime.browser import Js, window
from core.web.runtime.scope import Scope

Report = Callable[[Pointing], object]


def prevent_fling(event: Js) -> None:
    """Even where nothing scrolls, Chromium lets a quick finger fling, which eats the next tap."""
    if event.cancelable:
        event.preventDefault()


class Pointer:
    """`claim_for` says what a press on the canvas may become."""

    def __init__(
        self,
        scope: Scope,
        canvas: Js,
        view: Writable[Viewport],
        claim_for: Callable[[Pointing], Claim],
        report: Report,
        zoom: Callable[[float, float, float], None] | None,
    ) -> None:
        self._scope, self._canvas, self._view = scope, canvas, view
        self._claim_for, self._report, self._zoom = claim_for, report, zoom
        self._pinched: float | None = None  # the cell width, before rounding and limits
        self.listen_to(canvas, scope)

    def listen_to(
        self, surface: Js, scope: Scope, takes: Callable[[Js], bool] = lambda _: True
    ) -> None:
        """For the canvas, and what lies over it. `takes` says which presses are the board's."""
        listen = scope.listen
        listen(surface, "pointerdown", lambda press: self._on_down(press) if takes(press) else None)
        listen(surface, "pointermove", partial(self._between_gestures, "hover"))
        listen(surface, "pointerleave", partial(self._between_gestures, "leave"))
        listen(surface, "wheel", self._on_wheel, passive=False)
        for menu_autoscroll_or_paste in ("contextmenu", "mousedown", "auxclick"):
            listen(surface, menu_autoscroll_or_paste, lambda event: event.preventDefault())
        listen(surface, "touchmove", prevent_fling, passive=False)

    def cancel(self) -> None:
        """End the gesture in progress, if any, without effect."""
        gestures.cancel()

    def follow(self, press: Js, report: Report, claim: Claim | None = None) -> None:
        """Report a "pointerdown" and its gesture in this board's cells, wherever it begins."""
        self._pinched = None
        gestures.claim(press, claim or Claim(), partial(self._receive, report), self._scope)

    def _on_down(self, event: Js) -> None:
        self._canvas.focus(preventScroll=True, focusVisible=False)
        self.follow(event, self._report, self._claim_for(self._locate("down", event)))

    def _between_gestures(self, kind: Kind, event: Js) -> None:
        if gestures.recogniser.is_idle and event.pointerType != "touch":
            self._report(self._locate(kind, event))

    def _receive(self, report: Report, event: Event) -> None:
        if isinstance(event, Pan):
            right, down = (length * window.devicePixelRatio for length in event)
            self._view.set(lambda view: view.panned(right, down))
        elif not isinstance(event, Pinch):
            report(event if event.kind == "cancel" else self._in_cells(event))
        elif self._zoom:
            self._pinched = (self._pinched or self._view.get().cell_width) * event.factor
            self._zoom(self._pinched, *self._on_canvas(*event.middle))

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

    def _locate(self, kind: Kind, event: Js) -> Pointing:
        touch = event.pointerType == "touch"
        return self._in_cells(
            Pointing(kind, event.clientX, event.clientY, buttons=event.buttons, touch=touch)
        )

    def _in_cells(self, on_page: Pointing) -> Pointing:
        view = self._view.get()
        across, down = self._on_canvas(on_page.x, on_page.y)
        x, y = view.to_cells(across, down)
        inside = 0 <= across < view.width and 0 <= down < view.height
        return on_page._replace(x=x, y=y, cell=(floor(x), floor(y)) if inside else None)

    def _on_canvas(self, x: float, y: float) -> Point:
        box, view = self._canvas.getBoundingClientRect(), self._view.get()
        return (
            (x - box.left) * view.width / (box.width or 1),
            (y - box.top) * view.height / (box.height or 1),
        )
