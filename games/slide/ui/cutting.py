"""A picture cut for a board: the one place where its pixels are looked at."""

from collections.abc import Container
from typing import NamedTuple

from core.web.pictures.picture import Picture
from core.web.pictures.readback import jpeg_url, reads_back
from core.web.runtime.browser import new_canvas
from games.slide import lookalikes, view
from games.slide.position import Position, Size


class Cut(NamedTuple):
    picture: Picture  # trimmed to the board's shape
    size: Size
    cell_shape: float
    cells: list[bytes]
    twins: frozenset[int]

    def in_doubt(self, position: Position) -> Container[int]:
        """The tiles that need numbers. That is all, where a browser will not show the pixels."""
        if not self.cells:
            return self.size.places
        return self.twins | lookalikes.overlooked(position, self.cells)


def cut(picture: Picture, size: Size) -> Cut:
    cell_shape = view.cell_shape(size, picture.width, picture.height)
    trimmed = _trimmed(picture, cell_shape * size.columns / size.rows)
    cells = trimmed.cells(*size)
    return Cut(trimmed, size, cell_shape, cells, lookalikes.twins(cells))


def _trimmed(picture: Picture, shape: float) -> Picture:
    """Round its subject."""
    width = max(1, min(picture.width, round(picture.height * shape)))
    height = max(1, min(picture.height, round(picture.width / shape)))
    x, y = picture.entry.subject if picture.entry else (0.5, 0.5)
    left = max(0, min(x * picture.width - width / 2, picture.width - width))
    top = max(0, min(y * picture.height - height / 2, picture.height - height))
    canvas = new_canvas(width, height)
    canvas.getContext("2d").drawImage(picture.image, -round(left), -round(top))
    url = jpeg_url(canvas) if reads_back() else picture.url
    return Picture(picture.name, canvas, width, height, url, picture.entry)
