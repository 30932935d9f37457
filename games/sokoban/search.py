"""Asking the solver, with its progress and a Cancel button on show meanwhile."""

from collections.abc import Callable
from typing import Any

from core.observable import Writable
from core.web.dom.components import Child, Component, el
from core.web.dom.keyboard import Action
from core.web.dom.widgets import button
from core.web.runtime import worker
from core.web.runtime.scope import Latest

SECONDS, LONGER_SECONDS = 10, 120


async def search(
    message: Writable[Child], thinking: Latest, job: str, *arguments: object, seconds: float
) -> Any:
    """The result of one of our jobs. `thinking` is what runs the caller."""
    seen = Writable("")

    def progress(positions: object) -> None:
        if isinstance(positions, int):
            seen.put(f" {positions:,} positions")

    # A screen reader is spared the running count.
    text = el("span", "Thinking…", el("span.count", seen, aria_hidden=True))
    cancel = Action("Cancel", ["Escape"], thinking.cancel)
    waiting = el("div.advice", el("div.spinner"), text, button(cancel))
    message.put(waiting)
    waiting.element.scrollIntoView(block="nearest")
    try:
        return await worker.run(
            f"games.sokoban.jobs:{job}", *arguments, seconds=seconds, on_progress=progress
        )
    finally:
        if message.get() is waiting:
            message.put(None)


def offer(text: str, label: str, run: Callable[[], object]) -> Component:
    """A message with the one thing to do about it."""
    return el("div.advice", el("span", text), button(Action(label, ["Enter"], run)))


def not_found(seconds: float, try_longer: Callable[[], object]) -> Child:
    text = "No solution was found in the time. There may still be one."
    return offer(text, "Try for longer", try_longer) if seconds < LONGER_SECONDS else text
