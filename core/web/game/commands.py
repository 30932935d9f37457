"""The commands that every game has, with the same keys in each."""

from core.i18n import gettext, ngettext
from core.observable import Derived, Observable
from core.play.occasion import Occasion
from core.play.play import PREVIOUS_GAME_KEY, AnyPlay
from core.web.dom import notices
from core.web.dom.keyboard import Action, Run
from core.web.dom.widgets import toggle
from core.web.game.parts import Common


def undo_action(run: Run, enabled: Observable[bool]) -> Action:
    return Action(gettext("Undo"), ["U", "Ctrl+Z"], run, "undo-2", enabled, repeats=True)


def redo_action(run: Run, enabled: Observable[bool]) -> Action:
    keys = ["Y", "Ctrl+Shift+Z", "Ctrl+Y"]
    return Action(gettext("Redo"), keys, run, "redo-2", enabled, repeats=True)


def common_commands(play: AnyPlay, new_game: Run) -> dict[Common, Action]:
    session = play.session
    new = (
        # Translators: Starts a new game.
        Action(gettext("New"), ["N"], new_game, "sparkles")
        if play.occasion is Occasion.OWN
        else Action(gettext("Your game"), ["N"], new_game, "corner-up-left")
    )
    if play.occasion is Occasion.REPLAY:
        return {Common.NEW: new}

    def unless_paused(enabled: Observable[bool]) -> Observable[bool]:
        return Derived(lambda on, covered: on and not covered, enabled, play.covered)

    def undo() -> None:
        play.undo()
        moves = session.record.get().cursor
        notices.announce(
            ngettext("Undone. {count} move played.", "Undone. {count} moves played.", moves)
        )

    def redo() -> None:
        play.redo()
        moves = session.record.get().cursor
        notices.announce(
            ngettext("Redone. {count} move played.", "Redone. {count} moves played.", moves)
        )

    def hint() -> None:
        play.thinking.start(play.hint())

    goes_on = session.outcome.map(lambda outcome: outcome is None)
    return {
        Common.UNDO: undo_action(undo, unless_paused(play.can_undo())),
        Common.REDO: redo_action(redo, unless_paused(play.can_redo())),
        Common.NEW: new,
        Common.RESTART: Action(gettext("Restart"), ["R"], play.restart, "rotate-ccw"),
        Common.PREVIOUS_GAME: Action(
            gettext("Previous game"),
            [PREVIOUS_GAME_KEY],
            play.previous_game,
            "corner-up-left",
            play.has_previous_game,
        ),
        Common.HINT: Action(gettext("Hint"), ["I"], hint, "lightbulb", play.can_move),
        Common.PAUSE: toggle(gettext("Pause"), "P", play.paused, "pause")._replace(enabled=goes_on),
    }
