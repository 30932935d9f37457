"""The help: how to play, and every key of the screen."""

from collections.abc import Sequence

from core.i18n import gettext
from core.web.dom import keyboard
from core.web.dom.components import el
from core.web.dom.page import Page
from core.web.dom.widgets import key_cap


def show_help(page: Page, instructions: Sequence[str]) -> None:
    """The keys are those that are bound right now, so the list cannot be out of date."""
    keys: dict[str, dict[str, None]] = {}
    for action in keyboard.bound_actions():
        for key in filter(keyboard.works, action.keys):
            keys.setdefault(action.label, {})[key] = None
    rows = [
        el("div", el("dt", label), el("dd", [el("kbd", key_cap(key)) for key in its_keys]))
        for label, its_keys in keys.items()
    ]
    paragraphs = [el("p", paragraph) for paragraph in instructions]
    page.dialog(
        gettext("How to play"),
        paragraphs,
        el("h3", gettext("Keys")),
        el("dl.keys", rows),
        kind="wide",
    )
