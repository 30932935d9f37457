"""The player's own photos, kept in IndexedDB until they are deleted. They go nowhere else."""

from collections.abc import Callable
from contextlib import suppress

from core.errors import MalformedError
from core.expect import expect
from core.i18n import gettext
from core.observable import Writable
from core.pictures import names
from core.pictures.errors import PictureError
from core.saved.keys import PHOTOS, THUMBNAILS
from core.saved.store import PREFIX, StorageError
from core.web.dom import notices
from core.web.pictures.picture import Picture, blob_at, picture_at
from core.web.pictures.readback import jpeg_url, reads_back, scaled
from core.web.runtime.browser import BrowserError, Js, window
from core.web.runtime.scope import Scope
from core.web.storage import database
from core.web.storage.local import store

SMALL_COPIES = "photo/picture/"  # in localStorage, for where IndexedDB is blocked
JPEG = "data:image/jpeg;base64,"
THUMBNAIL_SIDE = 200

added: Writable[frozenset[str]] = Writable(frozenset())
removed: Writable[frozenset[str]] = Writable(frozenset())
"""The names that have come and gone during this visit. Other tabs tell of those that go."""
_unsaved: dict[str, str] = {}
_other_tabs = window.BroadcastChannel.new(PREFIX + PHOTOS)
Scope().listen(_other_tabs, "message", lambda event: removed.set(lambda gone: gone | {event.data}))


async def open_photo(
    file: Js, on_progress: Callable[[str], object], *, gift: bool = False
) -> Picture:
    """A file or a Blob as a new photo, not yet kept. A PictureError says why it cannot be one."""
    from core.web.pictures.opening import open_to_keep

    image, url = await open_to_keep(file, on_progress)
    return Picture(names.new_name(gift=gift), image, image.width, image.height, url)


async def keep(picture: Picture) -> None:
    """Await this before saving a game that names it. Without storage, it lasts for the visit."""
    try:
        await database.write(PHOTOS + picture.name, picture.url)
    except StorageError:
        _unsaved[picture.name] = picture.url
        notices.tell(
            gettext("This browser's storage is full or blocked, so My photos cannot keep this one.")
        )
    removed.set(lambda gone: gone - {picture.name})  # A gift comes again under the same name.
    added.set(lambda others: others | {picture.name})


async def remove(name: str) -> None:
    """Only the photo. `my_photos.delete_photo` asks first, and takes its games too."""
    if _unsaved.pop(name, None) is None and await database.keys(PHOTOS + name):
        await database.remove(PHOTOS + name, THUMBNAILS + name)
    store.remove(SMALL_COPIES + name)
    removed.set(lambda others: others | {name})
    _other_tabs.postMessage(name)


async def all_names() -> list[str]:
    """Gifts included."""
    keys = [*await database.keys(PHOTOS), *store.keys(SMALL_COPIES), *_unsaved]
    return names.newest_first(key.rpartition("/")[2] for key in keys)


async def load(name: str) -> Picture:
    url = _unsaved.get(name) or await database.read(PHOTOS + name, _read_url)
    if picture := await _decoded(name, url):
        return picture
    if picture := await _decoded(name, store.read(SMALL_COPIES + name, _read_url)):
        return picture
    store.set_aside(SMALL_COPIES + name, gettext("It is damaged."))
    raise MalformedError(gettext("The photo is not in this browser, or it is damaged."))


async def thumbnail(name: str) -> str:
    """The address of a small preview, which is made and kept when it is first wanted."""
    if url := await database.read(THUMBNAILS + name, _read_url):
        return url
    picture = await load(name)
    if not reads_back():
        return picture.url
    scale = min(1, THUMBNAIL_SIDE / min(picture.width, picture.height))
    url = jpeg_url(
        scaled(picture.image, round(picture.width * scale), round(picture.height * scale))
    )
    if await database.keys(PHOTOS + name):  # It may have been deleted meanwhile.
        with suppress(StorageError):
            await database.write(THUMBNAILS + name, url)
    return url


async def _decoded(name: str, url: str | None) -> Picture | None:
    with suppress(BrowserError, PictureError):
        if url and url.startswith(JPEG):
            return await picture_at(name, url)
        if url:  # It was kept as it came: see `opening.open_to_keep`.
            from core.web.pictures.opening import open_picture

            canvas = await open_picture(await blob_at(url), lambda _: None)
            return Picture(name, canvas, canvas.width, canvas.height, url)
    return None


def _read_url(data: object) -> str:
    url = expect(data, str)
    if not url.startswith("data:image/"):
        raise MalformedError(gettext("It is not a picture."))
    return url
