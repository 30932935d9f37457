"""The one sheet that holds every command that is not in view."""

from functools import partial

from core.i18n import gettext
from core.observable import Derived, Observable, constant
from core.web.dom import settings
from core.web.dom.components import Child, Component, el, when
from core.web.dom.dialogs import Dialog
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button, emoji, icon
from core.web.game.parts import Button, Instructions, Section, as_button
from core.web.runtime.browser import Js, or_none
from core.web.storage.games import first_visit

NEVER = constant(False)
NO_KEYS: Observable[frozenset[str]] = constant(frozenset())


class Menu(Component):
    """Its content stays on the page, hidden, while the sheet is closed, so that its keys work."""

    def __init__(self, page: Page, sections: Child) -> None:
        self.action = Action(gettext("Menu"), ["Shift+M"], self.open, "menu")
        self._page = page
        self._content = el("div.sections", sections)
        super().__init__("div.closed-menu", self._content, hidden=True)

    def open(self) -> None:
        sheet: Dialog = self._page.dialog(self.action.label, kind="menu")

        def close_for_a_command(event: Js) -> None:
            if or_none(event.target.closest(".command:enabled")):
                sheet.close()

        sheet.body.element.append(self._content.element)
        sheet.scope.own(lambda: self.element.append(self._content.element))
        # Before the command runs, since it may open a dialog of its own.
        sheet.scope.listen(sheet.body.element, "click", close_for_a_command, capture=True)


def site_actions(page: Page, instructions: Instructions) -> list[Action]:
    """What ends every menu."""
    help_ = Action(gettext("Help"), ["?"], partial(open_help, page, instructions), "circle-help")
    return [help_, settings.settings_action(page.scope), *settings.full_screen_actions(page.scope)]


def open_help(page: Page, instructions: Instructions) -> None:
    from core.web.game.help import show_help

    first_visit.end_offer()
    show_help(page, instructions)


def help_offer(page: Page, instructions: Instructions, alone: Observable[bool] = NEVER) -> Child:
    """On a first visit. Its pictures are enough, so it has words only while it stands `alone`."""
    watch = Action(gettext("How to play"), [], partial(open_help, page, instructions))

    def build() -> Component:
        face = [icon("circle-help"), emoji("👆"), el("span", watch.label)]
        return button(watch, "offer", face, aria_label=watch.label, classes={"alone": alone})

    return when(first_visit.offers_help, build)


def command_button(
    command: Action | Button, kind: str, on_result: Observable[frozenset[str]] = NO_KEYS
) -> Component:
    """It gives way while the result card has a button with one of its keys."""
    action, face, own_kind, hidden, locked = as_button(command)
    gone = Derived(lambda off, keys: off or not keys.isdisjoint(action.keys), hidden, on_result)
    return button(action, f"{kind} {own_kind}", face, hidden=gone, aria_disabled=locked)


def section_view(section: Section, on_result: Observable[frozenset[str]] = NO_KEYS) -> Component:
    buttons = [command_button(each, "command", on_result) for each in section.buttons]
    return el(
        "section.section",
        el("h3", section.heading),
        el("div.commands", buttons) if buttons else None,
        section.content,
        classes={"scored": section.scored},
    )
