"""Joins a game's parts to its Play, and adds all that every game has."""

from functools import partial
from typing import TYPE_CHECKING

from core.i18n import gettext
from core.observable import Derived
from core.play.occasion import DAY, Occasion
from core.play.play import AnyPlay
from core.play.results import summary
from core.routes import GAMES, HOME, PROGRESS, Route
from core.web.board.base import BaseBoard
from core.web.board.cursor import Cursor
from core.web.board.gestures import gestures
from core.web.board.last_view import keep_view
from core.web.dom import keyboard, notices, settings, sound
from core.web.dom.components import Child, el, when
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button, icon
from core.web.game.clock import follow_tab
from core.web.game.commands import common_commands
from core.web.game.layout import show_parts
from core.web.game.menu import help_offer
from core.web.game.parts import Parts
from core.web.runtime.scope import Scope
from core.web.storage.games import first_visit
from core.web.storage.local import ask_to_persist
from core.words import day_name

if TYPE_CHECKING:
    from core.web.game.result_card import ResultCard


def show_frame(page: Page, play: AnyPlay, parts: Parts) -> None:
    session, board, scope = play.session, parts.board, page.scope
    subtitle = parts.subtitle
    follow_tab(play, scope)
    play.after_move.append(partial(_moved, play))
    new_game = parts.new_game or (
        play.new_game if play.occasion is Occasion.OWN else partial(page.go, Route(play.game))
    )

    ending = Derived(lambda end, place: end and place, session.outcome, play.place)
    if play.occasion is Occasion.REPLAY:
        from core.web.game.replay import replay_parts

        parts, ending = parts.in_replay(replay_parts(page, play, parts)), Derived(lambda: None)
    else:
        parts = parts._replace(subtitle=play.game_id.map(lambda _: _banner(play) or subtitle))
    result = ending.map(lambda ended: ended and _result_card(page, play, parts, new_game))

    resume = Action(gettext("Resume"), [], lambda: play.paused.put(False), "play")
    cover = when(
        play.covered,
        lambda: el(
            "div.cover", el("h2", gettext("Paused"), tabindex=-1), button(resume, "primary")
        ),
    )
    lists = [
        Action(gettext("My games"), ["G"], partial(_go_to_list, page, GAMES), "history"),
        Action(
            gettext("Progress"), ["Shift+G"], partial(_go_to_list, page, PROGRESS), "chart-line"
        ),
    ]
    board.locked = play.locked
    show_parts(
        page,
        parts,
        play.thinking,
        play.message,
        common=common_commands(play, new_game),
        places=lists,
        offer=_offer(page, play, parts),
        cover=cover,
        result=result.map(lambda shown: shown and shown.card),
        on_result=result.map(lambda shown: shown.keys if shown else frozenset()),
    )
    for action in parts.keys:
        usable = Derived(lambda on, locked: on and not locked, action.enabled, play.locked)
        keyboard.bind(action._replace(enabled=usable), scope)
    if parts.cursor:
        parts.cursor.attach(scope, play.covered)
        play.after_hint.append(parts.cursor.go_to)
        _announce_new_boards(parts.cursor, play, scope)
    scope.subscribe(play.covered, lambda _: keyboard.focus_board())
    _connect_board(board, play, scope)


def _offer(page: Page, play: AnyPlay, parts: Parts) -> Child:
    """It gives way to anything that the player has asked for."""
    waits = [play.thinking.text, *([parts.opener.thinking.text] if parts.opener else [])]
    idle = Derived(lambda *busy: not any(busy), play.message, play.session.outcome, *waits)
    alone = parts.status.map(lambda status: not status)
    return when(idle, partial(help_offer, page, parts.instructions, alone))


def _connect_board(board: BaseBoard, play: AnyPlay, scope: Scope) -> None:
    started = play.session.record.map(lambda record: "playing" if record.started else "ready")
    status = Derived(lambda end, now: end or now, play.session.outcome, started)
    scope.watch(status, board.status.put)
    scope.watch(play.marks, board.show_marks)
    scope.subscribe(play.locked, lambda _: gestures.cancel())
    scope.subscribe(play.game_id, lambda _: gestures.cancel())
    board.draw()
    keep_view(board, play.game_id.get, scope)


def _announce_new_boards(cursor: Cursor, play: AnyPlay, scope: Scope) -> None:
    """New, Restart and Start are heard. A first move has words of its own."""
    record = play.session.record

    def words() -> str:
        return "" if record.get().cursor or play.covered.get() else cursor.reader().summary()

    # The wait lets the game's own parts catch up with the record.
    board = record.map(lambda now: (now.id, now.started))
    scope.subscribe(board, lambda _: notices.announce_soon(scope, words))


def _moved(play: AnyPlay) -> None:
    notices.refusal.hide()
    first_visit.end_offer()
    if play.session.outcome.get():
        ask_to_persist()
        sound.play("win" if play.result.success else "lose")


def _banner(play: AnyPlay) -> Child:
    """Says so when this is not the player's own game."""
    text: Child
    if play.rival:
        to_beat = gettext("To beat: {result}", result=summary(*play.rival))
        text = [
            icon("send"),
            settings.relaxed.map(lambda on: gettext("A friend’s game") if on else to_beat),
        ]
    elif play.occasion is Occasion.LINK:
        text = [icon("send"), gettext("A friend’s game")]
    elif play.occasion is Occasion.DAILY:
        day = day_name(play.session.record.get().notes.get(DAY, ""))
        text = [icon("calendar-days"), gettext("Daily puzzle {day}", day=day)]
    elif play.occasion is Occasion.PRACTICE:
        text = [icon("history"), gettext("Practice sets no records")]
    else:
        return None
    return el("p.banner", text)


def _result_card(page: Page, play: AnyPlay, parts: Parts, new_game: keyboard.Run) -> "ResultCard":
    from core.web.game.result_card import result_card

    own = play.occasion is Occasion.OWN
    label = gettext("New game") if own else gettext("Back to your own game")
    return result_card(page, play, parts, Action(label, ["N"], new_game, "sparkles"))


def _go_to_list(page: Page, name: str) -> None:
    page.go(Route(HOME, variant=name, argument=page.route.game))
