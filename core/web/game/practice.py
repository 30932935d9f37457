"""Going on from a replay in a practice game, which sets no record."""

from dataclasses import replace

from core.play.occasion import Occasion
from core.play.play import AnyPlay
from core.play.record import Record
from core.routes import Route
from core.saved.autosave import Place
from core.web.dom.page import Page
from core.web.storage.games import autosave_at, moment, saved_games

PRACTICE = Place(Occasion.PRACTICE.value, Occasion.PRACTICE)


async def practise(page: Page, replayed: AnyPlay, record: Record) -> None:
    """To try out the board of a game that is still to be won is help for that game."""
    games = saved_games(replayed.game)
    if summary := await games.still_to_win(replayed.session.record.get().key):
        await games.note_help(summary, moment().time)
    autosave_at(type(replayed), PRACTICE).begin(replace(record, assisted=True))
    page.go(Route(replayed.game, Occasion.PRACTICE))
