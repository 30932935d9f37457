"""The Settings sheet, which is the same on every screen, and full screen."""

from functools import partial

from core.i18n import gettext
from core.observable import Writable
from core.web.dom import keyboard, sound, theme, vibration
from core.web.dom.components import Component, el
from core.web.dom.dialogs import Dialog
from core.web.dom.keyboard import Action
from core.web.dom.widgets import button, choice, switch, toggle
from core.web.runtime.browser import document, or_none, window
from core.web.runtime.scope import Scope
from core.web.storage.local import store

relaxed = store.setting("setting/relaxed", False)
"""While it is on, the style sheet hides the gauges and all that has the class `scored`."""


def follow(scope: Scope) -> None:
    scope.watch(relaxed, partial(document.documentElement.toggleAttribute, "data-relaxed"))
    keyboard.bind(theme.switch_action("K"), scope)
    keyboard.bind(toggle(gettext("Mute"), "M", sound.muted), scope)


def settings_action(owner: Scope) -> Action:
    return Action(gettext("Settings"), ["Shift+K"], partial(show_settings, owner), "settings")


def language_button(owner: Scope, kind: str = "") -> Component:
    """Its face is the language's own name, under a symbol that needs no reading."""

    def show() -> None:
        from core.web.dom.language_menu import show_languages

        show_languages(owner)

    name = getattr(window.i18n.names, window.i18n.tag)
    label = gettext("Language: {language}", language=name)
    return button(Action(name, [], show, "languages"), kind, aria_label=label)


def full_screen_actions(scope: Scope) -> list[Action]:
    """None on an iPhone, which has no full screen for a page."""
    if not getattr(document, "fullscreenEnabled", False):
        return []

    def is_full() -> bool:
        return bool(or_none(document.fullscreenElement))

    async def switch_over() -> None:
        await (
            document.exitFullscreen() if is_full() else document.documentElement.requestFullscreen()
        )

    full = Writable(is_full())
    scope.listen(document, "fullscreenchange", lambda _: full.put(is_full()))
    return [Action(gettext("Full screen"), ["Shift+F"], switch_over, "maximize", pressed=full)]


def show_settings(owner: Scope) -> None:
    themes = {"system": gettext("Automatic"), "light": gettext("Light"), "dark": gettext("Dark")}
    audible = sound.muted.map(lambda muted: not muted)
    switches = [
        switch(gettext("Sound"), audible, lambda on: sound.muted.put(not on)),
        switch(gettext("Vibration"), vibration.on, vibration.on.put),
        switch(
            gettext("One-key shortcuts"),
            keyboard.shortcuts_on,
            keyboard.shortcuts_on.put,
            gettext("Such as U for Undo and N for a new game."),
        ),
        # Translators: A mode.
        switch(gettext("Relaxed"), relaxed, relaxed.put, gettext("No clocks and no scores.")),
    ]
    chooser = choice(gettext("Theme"), themes, theme.chosen, theme.chosen.put)
    language = el("div.row.spread", gettext("Language"), language_button(owner))
    content = chooser, language, el("div.switches", switches)
    Dialog(owner, gettext("Settings"), *content, kind="settings")
