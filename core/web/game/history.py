"""The last finished games: keeping them, and listing them."""

from contextlib import suppress
from dataclasses import replace

from core.errors import InputError
from core.i18n import gettext
from core.play.occasion import DAY, Occasion, own_notes
from core.play.play import AnyPlay
from core.play.record import Record
from core.play.results import summary
from core.routes import Route
from core.saved.daily import Dailies
from core.saved.history import KEPT, PastGame, history_prefix, read_past_game, write_past_game
from core.saved.links import write_link
from core.saved.store import StorageError
from core.web.dom.components import Component, el
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.share import share_link
from core.web.dom.widgets import button, icon
from core.web.runtime.browser import local_time
from core.web.runtime.scope import Scope
from core.web.storage import database
from core.web.storage.local import store
from core.words import day_name

_latest: dict[str, Record] = {}
"""By game, so that the game just finished can be watched even where nothing can be stored."""


def offer_for_replay(record: Record) -> Route:
    _latest[record.game] = record.without_undone()
    return Route(record.game, Occasion.REPLAY, argument=record.id)


async def send(page: Page, play: AnyPlay, record: Record) -> None:
    if reason := play.why_not_sent(record):
        raise InputError(reason)
    payload = write_link(replace(record, notes=own_notes(record)))
    title = gettext("Beat my {game}", game=page.title)
    await share_link(page.scope, title, Route(play.game, Occasion.LINK, argument=payload))


def keep_finished(play: AnyPlay) -> None:
    record = play.session.record.get()
    text = summary(record, play.result)
    if play.result.success and DAY in record.notes:
        Dailies(store).mark_done(record.notes[DAY], play.game, record.id, text)
    remember(record, text)


def remember(record: Record, text: str, *, finished: bool = True) -> None:
    past = PastGame(local_time(), text, record.without_undone(), finished)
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
        gettext(
            "That game is not among the last {kept} finished in this browser. "
            "To show a game to someone else, send it with “Beat my game”.",
            kept=KEPT,
        )
    )


async def show_history(page: Page, play: AnyPlay) -> None:
    def row(past: PastGame) -> Component:
        sender = Action(
            gettext("Send as a link"), [], lambda: send(page, play, past.record), "send"
        )
        address = Route(play.game, Occasion.REPLAY, argument=past.record.id).address
        when = el("small", f"{day_name(past.ended)}, {past.ended[11:16]}")
        watch = el("a", icon("play"), el("span", past.summary, when), href=address)
        return el("li", watch, button(sender, "round quiet") if past.finished else None)

    games = await database.read_all(history_prefix(play.game), read_past_game)
    rows = [row(past) for past in sorted(games.values(), key=lambda past: past.ended, reverse=True)]
    empty = el(
        "p.soft",
        gettext(
            "The last {kept} games that you finish will be here to watch and to send.", kept=KEPT
        ),
    )
    page.dialog(gettext("Past games"), el("ul.list", rows) if rows else empty)
