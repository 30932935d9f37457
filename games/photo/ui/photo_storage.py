"""Where the player's own photos are kept. They go nowhere else.

The current photo is in localStorage, beside its game. Every photo that a past game or a replaced
game still needs is in IndexedDB. A photo is written before the game that names it, and removed
only after the game that replaces it has been saved.
"""

from collections.abc import Callable
from contextlib import suppress

from core.errors import MalformedError
from core.expect import expect
from core.i18n import gettext
from core.play.record import new_id
from core.saved.slots import Slot
from core.saved.store import ASIDE, StorageError
from core.web.runtime.browser import BrowserError, Js, new_canvas
from core.web.runtime.scope import Scope
from core.web.storage import database
from core.web.storage.local import store
from games.photo.play import OWN_PHOTO
from games.tiles.ui.picture import Picture, gallery_picture, picture_at

KEYS = "photo/picture/"
LONGEST_JPEG = 600_000  # characters
SMALL = 100_000  # pixels; the board enlarges such a picture, and any flaw of its JPEG with it
REMEMBERED = 20

_recent: dict[str, str] = {}
"""Data URLs by name, for undo to go back to a photo that is no longer stored."""


def compress(canvas: Js) -> Picture:
    """A picture with a JPEG that is small enough to store. It plays at its full size."""
    source, quality = canvas, 1 if canvas.width * canvas.height <= SMALL else 0.8
    while len(url := source.toDataURL("image/jpeg", quality)) > LONGEST_JPEG - 100:
        scale = (LONGEST_JPEG / len(url)) ** 0.5 * 0.93
        source = new_canvas(round(source.width * scale), round(source.height * scale))
        pen = source.getContext("2d")
        pen.imageSmoothingQuality = "high"
        pen.drawImage(canvas, 0, 0, source.width, source.height)
    return Picture(OWN_PHOTO + new_id(), canvas, canvas.width, canvas.height, url)


def keep(picture: Picture) -> None:
    if not picture.name.startswith(OWN_PHOTO):
        return
    _recent[picture.name] = picture.url
    for name in list(_recent)[:-REMEMBERED]:
        del _recent[name]
    if store.text(KEYS + picture.name) is None:
        store.write(KEYS + picture.name, picture.url)
        Scope().spawn(_archive(picture))


def keep_current(save_game: Callable[[], None], picture: Picture) -> None:
    key = Slot(store, "photo").key
    keep(picture)
    _keep_only(picture.name, key)
    if not store.is_saved(key):  # It may only have been waiting behind a dropped photo.
        save_game()
        _keep_only(picture.name, key)


def _keep_only(name: str, game_key: str) -> None:
    """Clear localStorage of the photos that the saved game no longer needs."""
    for key in store.keys(KEYS):
        if key != KEYS + name and (store.is_saved(game_key) or not store.is_saved(key)):
            store.remove(key)


async def load(name: str) -> Picture:
    if not name.startswith(OWN_PHOTO):
        return await gallery_picture(name, square=False)
    key = KEYS + name
    url = _recent.get(name) or store.read(key, _read_jpeg) or await database.read(key, _read_jpeg)
    with suppress(BrowserError):
        if url:
            return await picture_at(name, url)
    store.set_aside(key, gettext("It is damaged."))
    raise MalformedError(
        gettext("The photo of this game is not in this browser, or it is damaged.")
    )


def _read_jpeg(data: object) -> str:
    url = expect(data, str)
    if not url.startswith("data:image/jpeg;base64,"):
        raise MalformedError(gettext("It is not a JPEG."))
    return url


async def _archive(picture: Picture) -> None:
    with suppress(StorageError):  # Then only replays of this photo are lost.
        await database.write(KEYS + picture.name, picture.url)
        archived = await database.keys(KEYS)
        games = list((await database.texts("photo/history/")).values())
        keys = [*store.keys("photo/"), *store.keys(ASIDE + "photo/")]
        games += [store.text(key) or "" for key in keys if KEYS not in key]
        needed = " ".join([picture.name, *keys, *games])
        await database.remove(*(key for key in archived if key.removeprefix(KEYS) not in needed))
