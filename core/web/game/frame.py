"""Lays a game's parts out on the page, with the toolbar and all else that every game has."""

from typing import TYPE_CHECKING, Any

from core.observable import Derived
from core.play.results import summary
from core.routes import Route
from core.saved.slots import OWN
from core.web.dom import keyboard
from core.web.dom.components import Child, el, when
from core.web.dom.keyboard import Action
from core.web.dom.widgets import button, icon
from core.web.game.opening import DAY
from core.web.game.toolbar import toolbar
from core.web.storage.local import store
from core.words import day_name

if TYPE_CHECKING:
    from core.web.game.screen import GameScreen, Layout

    Screen = GameScreen[Any, Any, Any]


def lay_table(screen: "Screen", layout: "Layout") -> None:
    session, board, scope = screen.session, layout.board, screen.scope
    board.locked = screen.locked
    started = session.record.map(lambda record: "playing" if record.started else "ready")
    scope.watch(Derived(lambda end, now: end or now, session.outcome, started), board.status.put)

    result: Child = None
    if screen.mode == "replay":
        from core.web.game.replay import Replay

        replay = Replay(screen)
        layout = layout._replace(above=None, below=replay.controls(), panel=replay.panel(), keys=())
    else:
        ending = Derived(
            lambda end, record: end and (record.id, record.cursor), session.outcome, session.record
        )
        result = ending.map(lambda ended: _result_card(screen) if ended else None)
    if screen.mode in screen.own_modes:
        store.setting(f"{screen.game}/setting/slot", OWN).put(screen.slot_name())

    resume = Action("Resume", [], lambda: screen.paused.put(False), "play")
    cover = when(
        screen.covered, lambda: el("div.cover", el("h2", "Paused"), button(resume, "primary"))
    )
    past_games = Action("Past games", ["G"], lambda: _show_history(screen), "history")
    screen.page.show(
        session.record.map(lambda record: record.id).map(lambda _: _banner(screen)),
        el(
            "div.table",
            el(
                "div.play",
                layout.above,
                el(
                    "div.stage",
                    board,
                    cover,
                    classes={"covered": screen.covered},
                    style={"--board-height": Derived(_full_height, board.grid, board.cell_limits)},
                ),
                el("div.message", screen.message, role="status"),
                layout.below,
            ),
            el("div.side", el("dl.gauges", layout.gauges), result, el("div.panel", layout.panel)),
        ),
        toolbar=toolbar(screen),
        corner=button(past_games, "round quiet"),
        title=layout.title,
    )
    for action in layout.keys:
        usable = Derived(lambda on, locked: on and not locked, action.enabled, screen.locked)
        keyboard.bind(action._replace(enabled=usable), scope)
    for action in board.zoom_actions() if board.cell_limits.get()[0] else ():
        keyboard.bind(action, scope)
    scope.subscribe(screen.locked, lambda _: board.pointer.cancel())
    scope.subscribe(session.record.map(lambda record: record.id), lambda _: board.pointer.cancel())
    board.draw()


def _full_height(grid: tuple[int, int, float], cell_limits: tuple[int, int]) -> str:
    """How tall the board would like to be on a phone, where it has the whole width."""
    columns, rows, shape = grid
    smallest, largest = cell_limits
    cell = f"clamp({smallest}px, (100vw - 2 * var(--gutter)) / {columns}, {largest}px)"
    return f"calc({cell} * {rows / shape:.3f})"


def _banner(screen: "Screen") -> Child:
    """Says so when this is not the player's own game, and leads back to that."""
    text: Child
    record = screen.session.record.get()
    if rival := screen.occasion.rival_in(record):
        text = [icon("send"), el("span", el("b", "To beat: "), summary(*rival))]
    elif screen.mode == "beat":
        text = [icon("send"), "The game from a link that was opened in another tab"]
    elif screen.mode == "daily":
        day = day_name(record.notes.get(DAY, ""))
        text = [icon("calendar-days"), el("span", el("b", "Daily puzzle "), day)]
    elif screen.mode == "replay":
        text = [icon("history"), el("b", "Replay")]
    elif screen.mode == "practice":
        text = [icon("history"), el("span", el("b", "Practice "), "sets no records")]
    else:
        return None
    return el("p.banner", text, el("a", "Your own game", href=Route(screen.game).address))


def _result_card(screen: "Screen") -> Child:
    from core.web.game.result_card import result_card

    return result_card(screen)


async def _show_history(screen: "Screen") -> None:
    from core.web.game.history import show_history

    await show_history(screen)
