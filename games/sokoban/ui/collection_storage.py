"""Where shelves come from: the site's files, and the browser's archive for the player's own."""

from core.errors import InputError
from core.routes import Route
from core.saved.store import StorageError
from core.web.dom import notices
from core.web.dom.files import fetch_bytes
from core.web.dom.page import Page
from core.web.runtime.site import asset_url
from core.web.storage import database
from core.web.storage.local import store
from games.sokoban import collections
from games.sokoban.collections import FIRST, SHIPPED, Shelf
from games.sokoban.progress import GAME, Progress

PREFIX = f"{GAME}/shelf/"
_loaded = {FIRST: collections.lessons_shelf()}


class MissingShelfError(InputError):
    """An imported collection that has since been removed."""


async def imported_names() -> list[str]:
    stored = [key.removeprefix(PREFIX) for key in await database.keys(PREFIX)]
    return sorted({*stored, *_loaded} - SHIPPED.keys(), key=collections.shelf_title)


async def load(name: str) -> Shelf:
    if name in _loaded:
        return _loaded[name]
    if name in SHIPPED:
        text = (await fetch_bytes(asset_url(f"{GAME}/{name}.txt"))).decode()
        shelf = collections.read_shipped(name, text)
    elif items := await database.read(PREFIX + name, collections.read_items):
        shelf = Shelf(name, collections.shelf_title(name), items)
    else:
        raise MissingShelfError(f"“{collections.shelf_title(name)}” is no longer in this browser.")
    return _loaded.setdefault(name, shelf)


async def keep(shelf: Shelf) -> None:
    _loaded[shelf.name] = shelf
    try:
        await database.write(PREFIX + shelf.name, shelf.items)
    except StorageError as error:
        notices.tell(f"{error} These levels will be here until you leave the page.")


async def remove(name: str) -> None:
    _loaded.pop(name, None)
    await database.remove(PREFIX + name)


def play(page: Page, shelf: Shelf, index: int) -> None:
    Progress(store).take_up_level(shelf, index)
    page.go(Route(GAME))
