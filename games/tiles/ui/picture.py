"""A picture in the browser: loading it, and looking at its tiles."""

from dataclasses import dataclass

from core.dice import Dice
from core.errors import InputError, MalformedError
from core.i18n import gettext
from core.pictures.gallery import GalleryPicture, read_gallery
from core.web.dom.files import fetch_bytes
from core.web.runtime.browser import BrowserError, Js, new_canvas, window
from core.web.runtime.site import asset_url
from games.tiles.lookalikes import kinds_of
from games.tiles.rules import Puzzle
from games.tiles.shuffle import shuffled

SAMPLE_WIDTH = 144  # pixels across the whole picture at which tiles are compared
SAMPLE_INSET = 0.03  # the rim of a tile lies under the gap, and has its neighbour's colour in it

GALLERY: dict[str, GalleryPicture] = {}
"""Filled by the first `await gallery()`."""


@dataclass(frozen=True, eq=False)
class Picture:
    """Decoded and ready to draw from."""

    name: str
    image: Js  # a canvas or an ImageBitmap
    width: int
    height: int
    url: str  # of the same picture, for an img

    def kinds(self, columns: int, rows: int) -> tuple[int, ...]:
        """Each tile is drawn small, one under the other, so its pixels come back side by side."""
        side, tiles = SAMPLE_WIDTH // max(columns, rows), columns * rows
        width, height = self.width / columns, self.height / rows
        pen = new_canvas(side, side * tiles).getContext("2d", willReadFrequently=True)
        pen.imageSmoothingQuality = "high"
        size = (width * (1 - 2 * SAMPLE_INSET), height * (1 - 2 * SAMPLE_INSET))
        for tile in range(tiles):
            corner = (
                (tile % columns + SAMPLE_INSET) * width,
                (tile // columns + SAMPLE_INSET) * height,
            )
            pen.drawImage(self.image, *corner, *size, 0, tile * side, side, side)
        pixels = pen.getImageData(0, 0, side, side * tiles).data.to_bytes()
        length = len(pixels) // tiles
        return kinds_of([pixels[at : at + length] for at in range(0, len(pixels), length)])

    def cut(self, columns: int, rows: int) -> Puzzle:
        return shuffled(self.name, columns, rows, self.kinds(columns, rows), Dice())


async def gallery() -> dict[str, GalleryPicture]:
    if not GALLERY:
        GALLERY.update(read_gallery(await fetch_bytes(asset_url("gallery/gallery.json"))))
    return GALLERY


def gallery_url(entry: GalleryPicture) -> str:
    return asset_url(f"gallery/{entry.file}")


async def gallery_picture(name: str, *, square: bool) -> Picture:
    entry = (await gallery()).get(name)
    if entry is None:
        raise MalformedError(gettext("The gallery has no picture called “{name}”.", name=name))
    try:
        whole = await picture_at(name, gallery_url(entry))
    except BrowserError as error:
        raise InputError(
            gettext("The picture “{title}” did not load. Try again.", title=entry.title)
        ) from error
    if not square:
        return whole
    box = entry.square(whole.width, whole.height)
    canvas = new_canvas(*box[2:])
    canvas.getContext("2d").drawImage(whole.image, *box, 0, 0, *box[2:])
    whole.image.close()
    return Picture(name, canvas, *box[2:], canvas.toDataURL("image/jpeg", 0.9))


async def picture_at(name: str, url: str) -> Picture:
    """As a bitmap, since an img would be decoded again, on this thread, when it is first drawn."""
    bitmap = await window.createImageBitmap(await (await window.fetch(url)).blob())
    return Picture(name, bitmap, bitmap.width, bitmap.height, url)
