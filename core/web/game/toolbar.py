"""The one toolbar, with the same keys in every game."""

from collections.abc import Sequence

from core.i18n import gettext, ngettext
from core.observable import Derived, Observable, constant
from core.play.occasion import Occasion
from core.play.play import AnyPlay
from core.web.dom import keyboard, notices, sound
from core.web.dom.components import Component, el
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button, key_cap, toggle


def toolbar(
    page: Page, play: AnyPlay, new_game: keyboard.Run, instructions: Sequence[str]
) -> Component:
    session, watching = play.session, play.occasion is Occasion.REPLAY

    def unless_paused(enabled: Observable[bool]) -> Observable[bool]:
        return Derived(lambda on, covered: on and not covered, enabled, play.covered)

    def undo() -> None:
        session.undo() if watching else play.undo()
        moves = session.record.get().cursor
        notices.announce(
            ngettext("Undone. {count} move played.", "Undone. {count} moves played.", moves)
        )

    def redo() -> None:
        session.redo() if watching else play.redo()
        moves = session.record.get().cursor
        notices.announce(
            ngettext("Redone. {count} move played.", "Redone. {count} moves played.", moves)
        )

    def hint() -> None:
        play.thinking.start(play.hint())

    goes_on = session.outcome.map(lambda outcome: outcome is None and not watching)
    can_undo = unless_paused(session.can_undo if watching else play.can_undo())
    can_redo = unless_paused(session.can_redo)
    actions = [
        Action(gettext("Undo"), ["U", "Ctrl+Z"], undo, "undo-2", can_undo, repeats=True),
        Action(
            gettext("Redo"), ["Y", "Ctrl+Shift+Z", "Ctrl+Y"], redo, "redo-2", can_redo, repeats=True
        ),
        Action(gettext("New"), ["N"], new_game, "sparkles"),
        Action(gettext("Restart"), ["R"], play.restart, "rotate-ccw", constant(not watching)),
        Action(gettext("Hint"), ["I"], hint, "lightbulb", play.can_move),
        toggle(gettext("Pause"), "P", play.paused, "pause")._replace(enabled=goes_on),
    ]
    return toolbar_of(page, actions, instructions)


def toolbar_of(page: Page, actions: Sequence[Action], instructions: Sequence[str]) -> Component:
    """These actions, then mute and help. A screen that is not a game can use this directly."""
    mute = toggle(gettext("Mute"), "M", sound.muted)
    mute = mute._replace(icon=sound.muted.map(lambda muted: "volume-x" if muted else "volume-2"))
    help_ = Action(gettext("Help"), ["?"], lambda: show_help(page, instructions), "circle-help")
    buttons = [button(action, "tool") for action in [*actions, mute, help_]]
    return el("div.toolbar", buttons, role="group", aria_label=gettext("Toolbar"))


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
