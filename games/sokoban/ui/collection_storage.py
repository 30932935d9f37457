"""Where collections come from: the site's files, and the browser's archive for the player's own."""

from contextlib import suppress

from core.errors import InputError
from core.i18n import gettext
from core.play.record import Record, digest
from core.routes import Route
from core.saved.autosave import Place
from core.saved.store import StorageError
from core.web.dom import notices
from core.web.dom.files import fetch_bytes
from core.web.dom.page import Page
from core.web.runtime.site import asset_url
from core.web.storage import database
from core.web.storage.games import autosave_at, saved_games
from games.sokoban.maps import collections
from games.sokoban.maps.collections import PREFIX, Collection
from games.sokoban.maps.names import FIRST, PASTED, SHIPPED, collection_title
from games.sokoban.maps.par import Par, par_path, read_pars
from games.sokoban.play import SokobanPlay, Variant
from games.sokoban.saved.progress import GAME, LEVEL, Progress, level_notes

_loaded = {FIRST: collections.lessons_collection()}
_pars: dict[str, dict[int, Par]] = {}


class MissingCollectionError(InputError):
    """An imported collection that has since been removed."""


async def imported_names() -> list[str]:
    stored = [key.removeprefix(PREFIX) for key in await database.keys(PREFIX)]
    return sorted({*stored, *_loaded} - SHIPPED.keys(), key=collection_title)


async def load(name: str) -> Collection:
    if name in _loaded:
        return _loaded[name]
    if name in SHIPPED:
        text = (await fetch_bytes(asset_url(f"{GAME}/{name}.txt"))).decode()
        collection = collections.read_shipped(name, text)
    elif items := await database.read(PREFIX + name, collections.read_items):
        collection = Collection(name, collection_title(name), items)
    else:
        raise MissingCollectionError(
            gettext("“{title}” is no longer in this browser.", title=collection_title(name))
        )
    return _loaded.setdefault(name, collection)


async def pars(name: str) -> dict[int, Par]:
    """By the level's index. The game goes on without them if they cannot be fetched."""
    if name in SHIPPED and name not in _pars:
        with suppress(InputError):
            _pars[name] = read_pars((await fetch_bytes(asset_url(par_path(name)))).decode())
    return _pars.get(name, {})


async def keep(collection: Collection) -> Collection:
    """Levels that come again keep their solutions, and their name if they are pasted."""
    name, items = collection.name, collection.items
    boards, _, title = name.partition("/")
    if title.startswith(PASTED) and (same := await database.keys(f"{PREFIX}{boards}/{PASTED}")):
        name = same[0].removeprefix(PREFIX)
    if earlier := await database.read(PREFIX + name, collections.read_items):
        items = collections.with_solutions_of(items, earlier)
    _loaded[name] = collection = Collection(name, collection_title(name), items)
    try:
        await database.write(PREFIX + name, items)
    except StorageError as error:
        notices.tell(
            gettext("{reason} These levels will be here until you leave the page.", reason=error)
        )
    return collection


async def remove(name: str) -> None:
    _loaded.pop(name, None)
    await database.remove(PREFIX + name)


async def select(collection: Collection, index: int) -> None:
    setup = collection.items[index].setup
    autosave = autosave_at(SokobanPlay, Place(LEVEL + digest(setup), variant=Variant.LEVEL))
    fresh = Record(GAME, setup, notes=level_notes(collection, index))
    await Progress(saved_games(GAME)).select_level(autosave, fresh)


async def play(page: Page, collection: Collection, index: int) -> None:
    await select(collection, index)
    page.go(Route(GAME))
