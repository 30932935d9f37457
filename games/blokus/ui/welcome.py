"""The first visit: a card on the empty board, from which one click starts a game."""

from typing import TYPE_CHECKING

from core.observable import Writable
from core.web.dom.components import Component, el
from core.web.dom.keyboard import Action
from core.web.dom.widgets import button, choice
from games.blokus import seats
from games.blokus.state import Setup
from games.blokus.ui.dialogs import set_up
from games.blokus.ui.piece_images import jewel
from games.blokus.variants import DUO, FOUR, Variant

if TYPE_CHECKING:
    from games.blokus.screen import BlokusScreen


def welcome(screen: "BlokusScreen") -> Component:
    level = Writable(seats.FIRST_OPPONENT)

    def play(variant: Variant) -> None:
        screen.start(Setup(variant, free_corners=True), seats.against(level.get(), variant))

    def with_friends() -> None:
        set_up(screen, (seats.PERSON,) * len(FOUR.seats))

    return el(
        "section.card.welcome",
        el("div.emblem", [jewel(colour) for colour in FOUR.colours]),
        el("p", "Touch your own colour only at the corners, and place the most squares."),
        choice("The computer’s level", seats.COMPUTERS, level, level.put),
        el(
            "div.actions",
            button(Action("Play the computer", ["Enter"], lambda: play(FOUR), "play"), "primary"),
            button(Action("Quick Duo", [], lambda: play(DUO))),
            button(Action("With friends", [], with_friends)),
        ),
        aria_label="Welcome",
    )
