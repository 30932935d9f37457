"""The small parts that every screen is made of, so that they all look alike."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from core.i18n import pgettext
from core.observable import Observable, Writable
from core.web.dom import keyboard
from core.web.dom.components import Child, Component, el
from core.web.dom.icons import Icon
from core.web.dom.keyboard import Action, focus_board
from core.web.runtime.browser import Js, document
from core.web.runtime.site import asset_url, emoji_url

Value = TypeVar("Value")
KEY_CAPS = {  # not prose
    "ArrowLeft": "←",
    "ArrowRight": "→",
    "ArrowUp": "↑",
    "ArrowDown": "↓",
    "Escape": pgettext("keyboard key", "Esc"),
    "Backspace": pgettext("keyboard key", "Backspace"),
    "Ctrl": pgettext("keyboard key", "Ctrl"),
    "Delete": pgettext("keyboard key", "Delete"),
    "End": pgettext("keyboard key", "End"),
    "Enter": pgettext("keyboard key", "Enter"),
    "Home": pgettext("keyboard key", "Home"),
    "Shift": pgettext("keyboard key", "Shift"),
    "Space": pgettext("keyboard key", "Space"),
    "Tab": pgettext("keyboard key", "Tab"),
    "PageUp": pgettext("keyboard key", "PageUp"),
    "PageDown": pgettext("keyboard key", "PageDown"),
}


def icon(name: Icon | Observable[Icon]) -> Component:
    def address(name: Icon) -> str:
        return f"{asset_url('icons.svg')}#{name}"

    href = name.map(address) if isinstance(name, Observable) else address(name)
    return el("svg.icon", el("use", href=href), aria_hidden=True)


def emoji(character: str | Observable[str]) -> Component:
    """The site's own picture of an emoji, as decoration."""
    source = character.map(emoji_url) if isinstance(character, Observable) else emoji_url(character)
    return el("img.emoji", src=source, alt="", draggable="false")


def key_cap(key: str) -> str:
    return "+".join(KEY_CAPS.get(part, part) for part in keyboard.cap(key).split("+"))


def button(action: Action, kind: str = "", face: Child = None, **attributes: Any) -> Component:
    """A button whose keys work while it is on the page.

    `kind` adds classes: "primary", "quiet", "danger", or "round" for one with no text.
    `face` replaces the icon and the label.
    """

    def clicked(event: Js) -> object:
        if action.repeats and not event.detail:  # Enter on Undo is likely to be pressed again.
            return action.run()
        focus_board()  # First, so that a dialog hands the focus back to the board as well.
        result = action.run()
        if event.currentTarget == document.activeElement:  # The board was covered until now.
            focus_board()
        return result

    if "round" in kind:
        attributes.setdefault("aria_label", action.label)
    if face is None:
        face = [icon(action.icon) if action.icon else None]
        face = face if "round" in kind else [*face, el("span", action.label)]
    return el(
        ".".join(["button", "button", *kind.split()]),
        face,
        type="button",
        title=f"{action.label} ({key_cap(action.keys[0])})" if action.keys else None,
        aria_pressed=action.pressed,
        disabled=action.enabled.map(lambda enabled: not enabled),
        on_click=clicked,
        mounted=lambda component: keyboard.bind(action, component.scope),
        **attributes,
    )


def toggle(label: str, key: str, state: Writable[bool], symbol: Icon | None = None) -> Action:
    return Action(label, [key], lambda: state.set(lambda on: not on), symbol, pressed=state)


def gauge(
    label: str, value: Child, *, name: str | None = None, needed: bool = False, **attributes: Any
) -> Component:
    """A counter by the board, such as the moves. Relaxed hides it unless it is `needed`.

    `name` is its `data-gauge`, which is the same in every language.
    """
    selector = "div.gauge.needed" if needed else "div.gauge"
    return el(selector, el("dt", label), el("dd", value, data_gauge=name), **attributes)


def card(heading: str, *children: Child) -> Component:
    """A titled box."""
    return el("section.card", el("h2", heading), *children)


def choice(
    label: str,
    options: Mapping[Value, str],
    chosen: Observable[Value],
    choose: Callable[[Value], object],
) -> Component:
    """A row of buttons of which one is pressed."""

    def option(value: Value, text: str) -> Component:
        pressed = chosen.map(lambda now: now == value)
        return button(Action(text, [], lambda: choose(value), pressed=pressed), "option")

    buttons = [option(value, text) for value, text in options.items()]
    return el("div.choice", buttons, role="group", aria_label=label)


def switch(
    label: str, on: Observable[bool], turn: Callable[[bool], object], note: str | None = None
) -> Component:
    """A setting that is on or off, with a `note` in small print."""
    box = el(
        "input", type="checkbox", checked=on, on_change=lambda event: turn(event.target.checked)
    )
    return el("label.switch", el("span", label, note and el("small", note)), box)


def checkbox(label: str, setting: Writable[bool]) -> Component:
    return switch(label, setting, setting.put)


def table(headings: list[str], rows: Child, label: str) -> Component:
    head = el("thead", el("tr", [el("th", heading, scope="col") for heading in headings]))
    return el("table", head, el("tbody", rows), aria_label=label)
