"""The site's own pictures."""

from core.errors import InputError, MalformedError
from core.i18n import gettext, translate
from core.pictures.gallery import GalleryPicture, read_gallery
from core.pictures.names import GIFT
from core.web.dom.files import fetch_bytes
from core.web.pictures.picture import Picture, picture_at
from core.web.runtime.browser import BrowserError
from core.web.runtime.scope import Scope
from core.web.runtime.site import asset_url

GALLERY: dict[str, GalleryPicture] = {}
"""Filled by the first `await gallery()`."""


async def gallery() -> dict[str, GalleryPicture]:
    if not GALLERY:
        GALLERY.update(read_gallery(await fetch_bytes(asset_url("gallery/gallery.json"))))
    return GALLERY


def title_of(name: str) -> str:
    if name in GALLERY:
        return translate(GALLERY[name].title)
    # Translators: The name of a picture that came as a jigsaw gift.
    return gettext("A gift") if name.startswith(GIFT) else gettext("Your photo")


def thumbnail_url(entry: GalleryPicture) -> str:
    return asset_url(f"gallery/thumbnails/{entry.file}")


async def borrowed_picture(name: str, scope: Scope) -> Picture:
    """Its pixels are freed when the scope closes."""
    picture = await gallery_picture(name)
    scope.own(lambda: picture.image.close())
    return picture


async def gallery_picture(name: str) -> Picture:
    entry = (await gallery()).get(name)
    if entry is None:
        raise MalformedError(gettext("The gallery has no picture called “{name}”.", name=name))
    try:
        return await picture_at(name, asset_url(f"gallery/{entry.file}"), entry)
    except BrowserError as error:
        raise InputError(
            gettext("The picture “{title}” did not load. Try again.", title=title_of(name))
        ) from error
