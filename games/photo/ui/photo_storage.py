"""A small copy of the current photo, in localStorage, for where IndexedDB is blocked.

It is written before the game that names it, and removed only after the game that replaces that one
has been saved.
"""

from collections.abc import Callable

from core.pictures.names import is_own
from core.saved.slots import Slot
from core.web.pictures.photos import SMALL_COPIES
from core.web.pictures.picture import Picture, blob_at
from core.web.pictures.readback import jpeg_url, reads_back, scaled
from core.web.storage.local import store

LONGEST = 600_000 - 100  # characters, less the envelope


async def keep(picture: Picture) -> None:
    key = SMALL_COPIES + picture.name
    if is_own(picture.name) and store.text(key) is None:
        url = await _small_copy(picture)
        if len(url) <= LONGEST:
            store.write(key, url)


async def keep_current(save_game: Callable[[], None], picture: Picture) -> None:
    await keep(picture)
    (slot := Slot(store, "photo")).get()
    key = slot.stored_key
    _keep_only(picture.name, key)
    if not store.is_saved(key):  # It may only have been waiting behind a dropped photo.
        save_game()
        _keep_only(picture.name, key)


def _keep_only(name: str, game_key: str) -> None:
    """Clear localStorage of the photos that the saved game no longer needs."""
    for key in store.keys(SMALL_COPIES):
        if key != SMALL_COPIES + name and (store.is_saved(game_key) or not store.is_saved(key)):
            store.remove(key)


async def _small_copy(picture: Picture) -> str:
    url, scale = picture.url, 1.0
    if len(url) > LONGEST and not reads_back():
        from core.web.pictures.opening import open_to_keep

        return (await open_to_keep(await blob_at(url), lambda _: None, LONGEST * 3 // 4 - 100))[1]
    while len(url) > LONGEST:
        scale *= (LONGEST / len(url)) ** 0.5 * 0.93
        size = round(picture.width * scale), round(picture.height * scale)
        url = jpeg_url(scaled(picture.image, *size))
    return url
