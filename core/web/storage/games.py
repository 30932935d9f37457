"""This browser's saved games, and the work on them that goes on in the background."""

import asyncio
from functools import cache, partial
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from core.play.play import AnyPlay
from core.saved.autosave import Autosave, Moment, Place
from core.saved.first_visit import FirstVisit
from core.saved.games import SavedGames
from core.saved.slots import Slot
from core.saved.store import PREFIX
from core.web.runtime.browser import Js, now, window
from core.web.runtime.scope import Scope
from core.web.runtime.site import is_game, load_game
from core.web.storage.database import archive
from core.web.storage.local import store

SLICE_SECONDS = 0.008

first_visit = FirstVisit(store, archive)
_background = Scope()  # Leaving a screen must not cancel this work.
_settling: dict[str, bool] = {}  # by game: whether it must be done once more
_slice_end = 0.0


@cache
def saved_games(game: str) -> SavedGames:
    def follow_other_tabs(event: Js) -> None:
        if event.key == f"{PREFIX}{game}/statistics":
            settle_soon(game)

    _background.listen(window, "storage", follow_other_tabs)
    return SavedGames(game, store, archive, pause)


def settle_soon(game: str) -> None:
    async def settle() -> None:
        try:
            while _settling[game]:
                _settling[game] = False
                await saved_games(game).settle()
        finally:
            del _settling[game]

    if game not in _settling:
        _background.after(0, settle)
    _settling[game] = True


def autosave_at(play_class: type[AnyPlay], place: Place) -> Autosave:
    slot = Slot(store, play_class.game, place.slot)
    return Autosave(slot, play_class, place, moment, partial(settle_soon, play_class.game))


def moment() -> Moment:
    date = window.Date.new()
    day = f"{date.getFullYear()}-{date.getMonth() + 1:02}-{date.getDate():02}"
    return Moment(int(date.getTime()), day)


async def pause() -> None:
    """Lets the page draw and take input, if it has had to wait for a while."""
    global _slice_end
    if now() > _slice_end:
        await asyncio.sleep(0)
        _slice_end = now() + SLICE_SECONDS


async def game_module(game: str, name: str) -> Any:
    """None if the game has no such module, or if there is no such game."""
    if not is_game(game):
        return None
    await load_game(game)
    return import_module(path) if find_spec(path := f"games.{game}.{name}") else None
