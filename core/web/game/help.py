"""The help: the game playing itself, how to play in words, and every key of the screen."""

from core.i18n import gettext
from core.observable import Writable
from core.web.dom import keyboard
from core.web.dom.components import Child, Component, el, when
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button, key_cap
from core.web.game.demonstration import demonstration_view
from core.web.game.parts import ByInput, Instructions
from core.web.runtime.browser import by_touch

PLAYING = {"ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown", "Space", "Shift+Space"}  # not prose
"""What these keys do is listed first."""


def show_help(page: Page, instructions: Instructions) -> None:
    touch = by_touch()
    paragraphs = [
        el("p", (each.touch if touch else each.mouse) if isinstance(each, ByInput) else each)
        for each in instructions
    ]
    if touch and not keyboard.was_used():
        shown = Writable(False)
        unfold = Action(gettext("Keys"), [], lambda: shown.set(lambda on: not on), "keyboard")
        keys: Child = [button(unfold, "quiet unfold", aria_expanded=shown), when(shown, _key_table)]
    else:
        keys = [el("h3", gettext("Keys")), _key_table()]
    dialog = page.dialog(gettext("How to play"), kind="wide help")
    board = demonstration_view(page.route.game, dialog.scope)
    for part in (
        el("div.rules", board, el("div.instructions", paragraphs)),
        el("div.key-list", keys),
    ):
        part.mount(dialog.body.element, dialog.scope)


def _key_table() -> Component:
    """The keys are those that are bound right now, so the list cannot be out of date."""
    keys: dict[str, dict[str, None]] = {}
    for action in sorted(keyboard.bound_actions(), key=lambda each: PLAYING.isdisjoint(each.keys)):
        for key in filter(keyboard.works, action.keys):
            keys.setdefault(action.label, {})[key] = None
    rows = [
        el("div", el("dt", label), el("dd", [el("kbd", key_cap(key)) for key in its_keys]))
        for label, its_keys in keys.items()
    ]
    return el("dl.keys", rows)
