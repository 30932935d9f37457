"""A picture that is decoded and ready to draw from."""

from dataclasses import dataclass

from core.i18n import gettext, translate
from core.pictures import suitability
from core.pictures.gallery import GalleryPicture, square_round
from core.web.pictures.readback import jpeg_url, reads_back, scaled
from core.web.runtime.browser import Js, new_canvas, window


@dataclass(frozen=True, eq=False)
class Picture:
    name: str
    image: Js  # a canvas or an ImageBitmap
    width: int
    height: int
    url: str  # of the same picture, for an img
    entry: GalleryPicture | None = None  # None for a player's own photo
    part_of_url: str | None = None  # as a CSS position, if `url` has more than the picture

    @property
    def title(self) -> str:
        return translate(self.entry.title) if self.entry else gettext("Your photo")

    def square(self) -> "Picture":
        """The largest square round its subject."""
        subject = self.entry.subject if self.entry else (0.5, 0.5)
        left, top, side, _ = square_round(subject, self.width, self.height)
        canvas = new_canvas(side, side)
        canvas.getContext("2d").drawImage(self.image, -left, -top)
        if reads_back():
            return Picture(self.name, canvas, side, side, jpeg_url(canvas), self.entry)
        along = (left + top) / max(1, abs(self.width - self.height))
        return Picture(self.name, canvas, side, side, self.url, self.entry, f"{along:%} {along:%}")

    def cells(self, columns: int, rows: int) -> list[bytes]:
        """A few RGBA pixels of each cell of a grid. Empty if the browser scrambles read-back."""
        if not reads_back():
            return []
        size = columns * suitability.SAMPLE_SIDE, rows * suitability.SAMPLE_SIDE
        pixels = scaled(self.image, *size).getContext("2d").getImageData(0, 0, *size)
        return suitability.cells_of(pixels.data.to_bytes(), columns, rows)

    def warning(self, columns: int, rows: int) -> str | None:
        """A sentence, if it is too small or too blank to be cut so."""
        cells = self.cells(columns, rows)
        return suitability.warning(self.width, self.height, columns, rows, cells)


async def blob_at(url: str) -> Js:
    return await (await window.fetch(url)).blob()


async def picture_at(name: str, url: str, entry: GalleryPicture | None = None) -> Picture:
    """As a bitmap, since an img would be decoded again, on this thread, when it is first drawn."""
    bitmap = await window.parlour.bitmapAt(url)
    return Picture(name, bitmap, bitmap.width, bitmap.height, url, entry)
