"""Choosing the board: its size, its picture, or a position."""

from collections.abc import Callable

from core.i18n import gettext
from core.web.dom.components import Child, Component, el
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button, choice
from core.web.runtime.browser import Js
from games.slide.play import SlidePlay
from games.slide.position import SIDES, Size

USUAL = {Size(side, side): f"{side}×{side}" for side in (3, 4, 5)}


def size_chooser(play: SlidePlay) -> Child:
    def menu(label: str, axis: int) -> Component:
        def changed(event: Js) -> None:
            sides = list(play.size.get())
            sides[axis] = int(event.target.value)
            play.change(Size(*sides))

        value = play.size.map(lambda size: size[axis])
        options = [el("option", side) for side in SIDES]
        return el("select", options, value=value, aria_label=label, on_change=changed)

    times = el("span", "×", aria_hidden=True)
    return el(
        "div.sizes",
        choice(gettext("Size"), USUAL, play.size, play.change),
        el("div.row", menu(gettext("Columns"), 0), times, menu(gettext("Rows"), 1)),
    )


def ask_for_position(page: Page, take: Callable[[str], None]) -> None:
    """A refusal leaves the dialog open, with the text in it to correct."""

    def submit() -> None:
        take(box.element.value)
        dialog.close()

    title = gettext("Paste a position")
    box = el("textarea", rows=3, aria_label=gettext("Position"), autofocus=True, spellcheck="false")
    how = gettext("Write the rows with slashes between them, and 0 for the gap: 1 2 3/4 5 6/7 0 8.")
    start = button(Action(gettext("Play it"), [], submit, "play"), "primary")
    dialog = page.dialog(title, el("p", how), box, buttons=start)
