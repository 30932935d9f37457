"""Sending a finished game, and a daily's result."""

from collections.abc import Mapping
from dataclasses import replace

from core.errors import InputError
from core.i18n import gettext
from core.play.occasion import Occasion, own_notes
from core.play.play import AnyPlay
from core.play.record import Record
from core.routes import Route
from core.saved.daily import as_text
from core.saved.links import write_link
from core.web.dom.share import copy, share_link
from core.web.runtime.browser import today
from core.web.runtime.scope import Scope
from core.web.runtime.site import game_titles
from core.web.storage.games import saved_games


async def send_game(scope: Scope, play_class: type[AnyPlay], record: Record) -> None:
    if reason := play_class.why_not_sent(record):
        raise InputError(reason)
    payload = write_link(replace(record, notes=own_notes(record)))
    # Translators: The title of a link that dares a friend to beat a result in this game.
    title = gettext("Beat my {game}", game=game_titles()[record.game])
    await share_link(scope, title, Route(record.game, Occasion.LINK, argument=payload))


async def copy_dailies(scope: Scope, day: str, titles: Mapping[str, str]) -> None:
    """The results of these games. The streak is that of all."""
    for game in game_titles():
        if not saved_games(game).statistics.get().whole:
            await saved_games(game).settle()
    dailies = {game: saved_games(game).statistics.get().dailies for game in game_titles()}
    await copy(scope, as_text(dailies, day, today(), titles))
