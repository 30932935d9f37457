"""Lays a game's parts out on the page, with the toolbar and all else that every game has."""

from functools import partial

from core.i18n import gettext
from core.observable import Derived
from core.play.occasion import DAY, Occasion
from core.play.play import AnyPlay
from core.play.results import summary
from core.routes import Route
from core.web.board.board import Board
from core.web.dom import keyboard, notices, sound
from core.web.dom.components import Child, el, when
from core.web.dom.keyboard import Action
from core.web.dom.message import message_line
from core.web.dom.page import Page
from core.web.dom.widgets import button, icon
from core.web.game.clock import follow_tab
from core.web.game.parts import Parts
from core.web.game.toolbar import toolbar
from core.web.runtime.scope import Scope
from core.web.storage.local import ask_to_persist, store
from core.words import day_name


def show_frame(page: Page, play: AnyPlay, parts: Parts) -> None:
    session, board, scope = play.session, parts.board, page.scope
    follow_tab(play, scope)
    play.after_move.append(partial(_moved, play))
    new_game = parts.new_game or (
        play.new_game if play.occasion is Occasion.OWN else partial(page.go, Route(play.game))
    )

    result: Child = None
    if play.occasion is Occasion.REPLAY:
        from core.web.game.replay import replay_parts

        parts = replay_parts(page, play, parts)
    else:
        ending = Derived(lambda end, place: end and place, session.outcome, play.place)
        result = ending.map(lambda ended: ended and _result_card(page, play, parts, new_game))

    resume = Action(gettext("Resume"), [], lambda: play.paused.put(False), "play")
    cover = when(
        play.covered,
        lambda: el("div.cover", el("h2", gettext("Paused")), button(resume, "primary")),
    )
    past_games = Action(gettext("Past games"), ["G"], partial(_history, page, play), "history")
    if play.occasion is Occasion.OWN and session.slot and not play.variant:
        store.setting(f"{play.game}/setting/slot", "own").put(session.slot.name)
    thinking = [play.thinking, *([parts.opener.thinking] if parts.opener else [])]
    board.locked = play.locked
    page.show(
        play.game_id.map(lambda _: _banner(play)),
        el(
            "div.table",
            el(
                "div.play",
                parts.above,
                el(
                    "div.stage",
                    board,
                    cover,
                    classes={"covered": play.covered},
                    style={"--board-height": Derived(_full_height, board.grid, board.cell_limits)},
                ),
                message_line(thinking, play.message, parts.status),
                parts.below,
            ),
            el("div.side", el("dl.gauges", parts.gauges), result, el("div.panel", parts.panel)),
        ),
        parts.opener,
        toolbar=toolbar(page, play, new_game, parts.instructions),
        corner=button(past_games, "round quiet"),
        title=parts.title,
    )
    for action in parts.keys:
        usable = Derived(lambda on, locked: on and not locked, action.enabled, play.locked)
        keyboard.bind(action._replace(enabled=usable), scope)
    _connect_board(board, play, scope)


def _connect_board(board: Board, play: AnyPlay, scope: Scope) -> None:
    started = play.session.record.map(lambda record: "playing" if record.started else "ready")
    status = Derived(lambda end, now: end or now, play.session.outcome, started)
    scope.watch(status, board.status.put)
    scope.watch(play.marks, board.show_marks)
    for action in board.zoom_actions():
        keyboard.bind(action, scope)
    scope.subscribe(play.locked, lambda _: board.pointer.cancel())
    scope.subscribe(play.game_id, lambda _: board.pointer.cancel())
    board.draw()


def _moved(play: AnyPlay) -> None:
    notices.refusal.hide()
    ask_to_persist()
    if play.session.outcome.get():
        from core.web.game.history import keep_finished

        sound.play("win" if play.result.success else "lose")
        keep_finished(play)


def _full_height(grid: tuple[int, int, float], cell_limits: tuple[int, int]) -> str:
    """How tall the board would like to be on a phone, where it has the whole width."""
    columns, rows, shape = grid
    smallest, largest = cell_limits
    cell = f"clamp({smallest}px, (100vw - 2 * var(--gutter)) / {columns}, {largest}px)"
    return f"calc({cell} * {rows / shape:.3f})"


def _banner(play: AnyPlay) -> Child:
    """Says so when this is not the player's own game, and leads back to that."""
    text: Child
    if play.rival:
        text = [icon("send"), gettext("To beat: {result}", result=summary(*play.rival))]
    elif play.occasion is Occasion.LINK:
        text = [icon("send"), gettext("The game from a link that was opened in another tab")]
    elif play.occasion is Occasion.DAILY:
        day = day_name(play.session.record.get().notes.get(DAY, ""))
        text = [icon("calendar-days"), gettext("Daily puzzle {day}", day=day)]
    elif play.occasion is Occasion.REPLAY:
        text = [icon("history"), gettext("Replay")]
    elif play.occasion is Occasion.PRACTICE:
        text = [icon("history"), gettext("Practice sets no records")]
    else:
        return None
    return el("p.banner", text, el("a", gettext("Your own game"), href=Route(play.game).address))


def _result_card(page: Page, play: AnyPlay, parts: Parts, new_game: keyboard.Run) -> Child:
    from core.web.game.result_card import result_card

    own = play.occasion is Occasion.OWN
    label = gettext("New game") if own else gettext("Back to your own game")
    actions = parts.result_actions(Action(label, ["N"], new_game, "sparkles"))
    return result_card(page, play, parts.result_details(), actions)


async def _history(page: Page, play: AnyPlay) -> None:
    from core.web.game.history import show_history

    await show_history(page, play)
