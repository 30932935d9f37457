"""The last finished games: keeping them, and listing them."""

from contextlib import suppress
from typing import TYPE_CHECKING, Any

from core.errors import InputError
from core.play.record import Record
from core.routes import Route
from core.saved.history import KEPT, PastGame, history_prefix, read_past_game, write_past_game
from core.saved.store import StorageError
from core.web.dom.components import Component, el
from core.web.dom.keyboard import Action
from core.web.dom.widgets import button, icon
from core.web.runtime.browser import local_time
from core.web.runtime.scope import Scope
from core.web.storage import database
from core.words import day_name

if TYPE_CHECKING:
    from core.web.game.screen import GameScreen

_latest: dict[str, Record] = {}
"""By game, so that the game just finished can be watched even where nothing can be stored."""


def offer_for_replay(record: Record) -> Route:
    _latest[record.game] = record.without_undone()
    return Route(record.game, "replay", record.id)


def remember(record: Record, summary: str, *, finished: bool = True) -> None:
    past = PastGame(local_time(), summary, record.without_undone(), finished)
    Scope().spawn(_keep(past))  # Leaving the screen must not cancel this.


async def _keep(past: PastGame) -> None:
    prefix = history_prefix(past.record.game)
    with suppress(StorageError):  # Then only the replay is lost.
        await database.write(prefix + past.record.id, write_past_game(past))
        if len(await database.keys(prefix)) > KEPT:
            games = await database.read_all(prefix, read_past_game)
            alike = [
                (game.ended, key) for key, game in games.items() if game.finished == past.finished
            ]
            await database.remove(*(key for _, key in sorted(alike)[:-KEPT]))


async def recall(game: str, game_id: str) -> Record:
    if (latest := _latest.get(game)) and latest.id == game_id:
        return latest
    if past := await database.read(history_prefix(game) + game_id, read_past_game):
        return past.record
    raise InputError(
        f"That game is not among the last {KEPT} finished in this browser. "
        "To show a game to someone else, send it with “Beat my game”."
    )


async def show_history(screen: "GameScreen[Any, Any, Any]") -> None:
    def row(past: PastGame) -> Component:
        send = Action("Send as a link", [], lambda: screen.send(past.record), "send")
        address = Route(screen.game, "replay", past.record.id).address
        when = el("small", f"{day_name(past.ended)}, {past.ended[11:16]}")
        watch = el("a", icon("play"), el("span", past.summary, when), href=address)
        return el("li", watch, button(send, "round quiet") if past.finished else None)

    games = await database.read_all(history_prefix(screen.game), read_past_game)
    rows = [row(past) for past in sorted(games.values(), key=lambda past: past.ended, reverse=True)]
    empty = el(
        "p.soft", f"The last {KEPT} games that you finish will be here to watch and to send."
    )
    screen.page.dialog("Past games", el("ul.list", rows) if rows else empty)
