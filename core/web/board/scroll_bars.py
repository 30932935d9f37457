"""Beside a board that does not fit: where the view is, and how many cells lie beyond each edge."""

from collections.abc import Callable

from core.board.viewport import Viewport
from core.input.pointing import Pointing
from core.observable import Writable
from core.web.board.pointer import Pointer
from core.web.dom.components import Component, el
from core.web.runtime.browser import Js

THICKNESS = 20  # CSS pixels


def scroll_bar(view: Writable[Viewport], axis: int, pointer: Callable[[], Pointer]) -> Component:
    """Axis 0 lies under the board, and axis 1 on its right."""
    span = view.map(lambda now: now.span(axis))

    def count(end: int) -> Component:
        beyond = view.map(lambda now: now.beyond(axis)[end])
        return el("span.beyond", beyond, classes={"none": beyond.map(lambda cells: not cells)})

    def pressed(press: Js) -> None:
        start, box = view.get(), track.element.getBoundingClientRect()
        grid = (start.grid_width, start.grid_height)[axis]
        scale = grid / max(1, (box.width, box.height)[axis])

        def drag(pointing: Pointing) -> None:
            if pointing.kind == "move":
                by = -pointing.travel[axis] * scale
                moved = start.panned(0, by) if axis else start.panned(by, 0)
                view.set(lambda now: now.panned(moved.left - now.left, moved.top - now.top))

        pointer().follow(press, drag)

    track = el("div.track", el("div.thumb"))
    return el(
        "div.scroll-bar.down" if axis else "div.scroll-bar.across",
        [count(0), track, count(1)],
        aria_hidden=True,
        hidden=view.map(lambda now: not now.scrolls[axis]),
        style={
            "--from": span.map(lambda span: f"{span[0]:.2%}"),
            "--to": span.map(lambda span: f"{span[1]:.2%}"),
        },
        on_pointerdown=pressed,
    )
