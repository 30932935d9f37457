"""The controls of a Playback."""

from collections.abc import Mapping
from functools import partial

from core.i18n import gettext, number
from core.play.playback import Playback
from core.web.dom.components import Component, el
from core.web.dom.icons import Icon
from core.web.dom.keyboard import Action
from core.web.game.menu import command_button
from core.web.game.parts import Button


def playback_buttons(playback: Playback, also: Mapping[str, str] | None = None) -> list[Button]:
    """`also` gives a key a twin, where the board has no use for that."""

    def keys(key: str) -> list[str]:
        return [also[key], key] if also else [key]

    def symbol(playing: bool) -> Icon:
        return "pause" if playing else "play"

    def stepper(label: str, key: str, by: int, icon: Icon) -> Button:
        return Button(Action(label, keys(key), partial(playback.step, by), icon, repeats=True))

    play = Action(
        gettext("Play or pause"), keys("Space"), playback.toggle, playback.playing.map(symbol)
    )
    speed = Action(gettext("Speed"), keys("Z"), playback.next_speed)
    times = playback.speed.map(lambda times: f"{number(times, None)}×")
    return [
        stepper(gettext("Step back"), ",", -1, "chevron-left"),
        Button(play, kind="primary"),
        # Translators: One move forward in a replay.
        stepper(gettext("Step on"), ".", 1, "chevron-right"),
        Button(speed, [el("span", speed.label), " ", el("b", times)]),
    ]


def playback_bar(playback: Playback, *more: Action) -> Component:
    """For a dock, while the game's own bar stays."""
    commands = playback_buttons(playback) + [Button(action) for action in more]
    buttons = [command_button(each, "tool") for each in commands]
    return el("div.playback", buttons, role="group", aria_label=gettext("Playback"))
