"""The one toolbar, with the same keys in every game."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from core.observable import Derived, Observable, constant
from core.web.dom import keyboard, notices, sound
from core.web.dom.components import Component, el
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button, key_cap, toggle
from core.words import counted

if TYPE_CHECKING:
    from core.web.game.screen import GameScreen


def toolbar(screen: "GameScreen[Any, Any, Any]") -> Component:
    session, watching = screen.session, screen.mode == "replay"

    def unless_paused(enabled: Observable[bool]) -> Observable[bool]:
        return Derived(lambda on, covered: on and not covered, enabled, screen.covered)

    goes_on = session.outcome.map(lambda outcome: outcome is None and not watching)
    can_undo = unless_paused(session.can_undo if watching else screen.can_undo())
    can_redo = unless_paused(session.can_redo)
    undo, redo = (session.undo, session.redo) if watching else (screen.undo, screen.redo)

    def hint() -> None:
        screen.thinking.start(screen.hint())

    def step(change: Callable[[], None], done: str) -> None:
        change()
        notices.announce(f"{done}. {counted(session.record.get().cursor, 'move')} played.")

    undo, redo = partial(step, undo, "Undone"), partial(step, redo, "Redone")
    pause = toggle("Pause", "P", screen.paused, "pause")._replace(enabled=goes_on)
    actions = [
        Action("Undo", ["U", "Ctrl+Z"], undo, "undo-2", can_undo, repeats=True),
        Action("Redo", ["Y", "Ctrl+Shift+Z", "Ctrl+Y"], redo, "redo-2", can_redo, repeats=True),
        Action("New", ["N"], screen.new_game, "sparkles"),
        Action("Restart", ["R"], screen.restart, "rotate-ccw", constant(not watching)),
        Action("Hint", ["I"], hint, "lightbulb", unless_paused(goes_on)),
        pause,
    ]
    return toolbar_of(screen.page, actions, screen.instructions)


def toolbar_of(page: Page, actions: Sequence[Action], instructions: Sequence[str]) -> Component:
    """These actions, then mute and help. A screen that is not a game can use this directly."""
    mute = toggle("Mute", "M", sound.muted)
    mute = mute._replace(icon=sound.muted.map(lambda muted: "volume-x" if muted else "volume-2"))
    help_ = Action("Help", ["?"], lambda: show_help(page, instructions), "circle-help")
    buttons = [button(action, "tool") for action in [*actions, mute, help_]]
    return el("div.toolbar", buttons, role="group", aria_label="Toolbar")


def show_help(page: Page, instructions: Sequence[str]) -> None:
    """The keys are those that are bound right now, so the list cannot be out of date."""
    keys: dict[str, dict[str, None]] = {}
    for action in keyboard.bound_actions():
        if action.keys:
            keys.setdefault(action.label, {}).update(dict.fromkeys(action.keys))
    rows = [
        el("div", el("dt", label), el("dd", [el("kbd", key_cap(key)) for key in its_keys]))
        for label, its_keys in keys.items()
    ]
    paragraphs = [el("p", paragraph) for paragraph in instructions]
    page.dialog("How to play", paragraphs, el("h3", "Keys"), el("dl.keys", rows), kind="wide")
