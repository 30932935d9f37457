"""The first visit: one click starts a game."""

from collections.abc import Callable

from core.i18n import gettext
from core.observable import Writable
from core.web.dom.components import Component, el
from core.web.dom.keyboard import Action
from core.web.dom.widgets import button, choice
from games.blokus import seats
from games.blokus.seats import Players
from games.blokus.state import Setup
from games.blokus.variants import DUO, FOUR, Variant


def welcome(
    start: Callable[[Setup, Players], None], set_up: Callable[[Players], None]
) -> Component:
    level = Writable(seats.FIRST_OPPONENT)

    def play(variant: Variant) -> None:
        start(Setup(variant, free_corners=True), seats.against(level.get(), variant))

    return el(
        "div.instead.welcome",
        choice(gettext("The computer’s level"), seats.COMPUTERS, level, level.put),
        el(
            "div.buttons",
            button(
                Action(gettext("Play the computer"), ["Enter"], lambda: play(FOUR)),
                "primary",
            ),
            button(Action(gettext("Quick Duo"), [], lambda: play(DUO))),
            button(Action(gettext("With friends"), [], lambda: set_up((seats.PERSON,) * 4))),
        ),
        role="group",
        aria_label=gettext("Welcome"),
    )
