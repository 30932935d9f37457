"""The controls of a Playback."""

from collections.abc import Mapping
from functools import partial

from core.i18n import gettext
from core.play.playback import Playback
from core.web.dom.components import Child, Component, el
from core.web.dom.icons import Icon
from core.web.dom.keyboard import Action
from core.web.dom.widgets import button


def playback_bar(
    playback: Playback, *more: Child, also: Mapping[str, str] | None = None
) -> Component:
    """`also` gives a key a twin, where the board has no use for that."""

    def keys(key: str) -> list[str]:
        return [also[key], key] if also else [key]

    def symbol(playing: bool) -> Icon:
        return "pause" if playing else "play"

    def stepper(label: str, key: str, by: int, icon: Icon) -> Component:
        step = partial(playback.step, by)
        return button(Action(label, keys(key), step, icon, repeats=True), "round")

    play = Action(
        gettext("Play or pause"), keys("Space"), playback.toggle, playback.playing.map(symbol)
    )
    speed = Action(gettext("Speed"), keys("Z"), playback.next_speed)
    times = playback.speed.map(lambda times: f"{times:g}×")
    return el(
        "div.playback",
        stepper(gettext("Step back"), ",", -1, "chevron-left"),
        button(play, "round primary"),
        stepper(gettext("Step on"), ".", 1, "chevron-right"),
        button(speed, face=[el("span.unseen", speed.label, " "), times]),
        more,
        role="group",
        aria_label=gettext("Playback"),
    )
