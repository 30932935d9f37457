"""Where a grid lies on its canvas: fitted, or zoomed and panned.

Everything is in whole device pixels, so that cells have crisp edges and no seams.
"""

from math import ceil
from typing import NamedTuple


class Viewport(NamedTuple):
    columns: int
    rows: int
    room_width: int
    room_height: int
    cell_shape: float = 1
    cell_width: int = 1
    left: int = 0  # the grid's offset on the canvas: zero or less
    top: int = 0
    bar: int = 0  # the room that a scroll bar takes, when there is one

    @property
    def cell_height(self) -> int:
        return max(1, round(self.cell_width / self.cell_shape))

    @property
    def grid_width(self) -> int:
        return self.columns * self.cell_width

    @property
    def grid_height(self) -> int:
        return self.rows * self.cell_height

    @property
    def scrolls(self) -> tuple[bool, bool]:
        """Whether it needs a scroll bar across, and one down. Each takes room from the other."""
        spare_width = self.room_width - self.grid_width
        spare_height = self.room_height - self.grid_height
        needed = self.bar if min(spare_width, spare_height) < 0 else 0
        return spare_width < needed, spare_height < needed

    @property
    def width(self) -> int:
        return min(max(1, self.room_width - self.bar * self.scrolls[1]), self.grid_width)

    @property
    def height(self) -> int:
        return min(max(1, self.room_height - self.bar * self.scrolls[0]), self.grid_height)

    @property
    def fitting_cell_width(self) -> int:
        """The largest at which the whole grid is in view."""
        by_height = int(self.room_height // self.rows * self.cell_shape)
        return max(1, min(self.room_width // self.columns, by_height))

    @property
    def overflows(self) -> bool:
        return self.cell_width > self.fitting_cell_width

    def visible(self) -> tuple[range, range]:
        """The columns and the rows of which any part shows."""
        width, height = self.cell_width, self.cell_height
        return (
            range(-self.left // width, -((self.left - self.width) // width)),
            range(-self.top // height, -((self.top - self.height) // height)),
        )

    def span(self, axis: int) -> tuple[float, float]:
        """The part of the grid's width (axis 0) or height (axis 1) that shows, from 0 to 1."""
        if axis:
            return -self.top / self.grid_height, (self.height - self.top) / self.grid_height
        return -self.left / self.grid_width, (self.width - self.left) / self.grid_width

    def beyond(self, axis: int) -> tuple[int, int]:
        """How many columns, or rows, are not wholly in view: before the view, and after it."""
        size = self.cell_height if axis else self.cell_width
        before = -self.top if axis else -self.left
        hidden = self.grid_height - self.height if axis else self.grid_width - self.width
        return ceil(before / size), ceil((hidden - before) / size)

    def to_cells(self, x: float, y: float) -> tuple[float, float]:
        return (x - self.left) / self.cell_width, (y - self.top) / self.cell_height

    def panned(self, right: float, down: float) -> "Viewport":
        """Moved as far as it can go without showing anything beyond the grid."""
        least_left = self.width - self.grid_width
        least_top = self.height - self.grid_height
        return self._replace(
            left=max(least_left, min(0, round(self.left + right))),
            top=max(least_top, min(0, round(self.top + down))),
        )

    def panned_like(self, old: "Viewport") -> "Viewport":
        """As far along each way as another view of the grid was: an edge in view stays in view."""
        across = old.left / max(1, old.grid_width - old.width)
        down = old.top / max(1, old.grid_height - old.height)
        return self._replace(left=0, top=0).panned(
            across * (self.grid_width - self.width), down * (self.grid_height - self.height)
        )

    def zoomed(self, cell_width: int, x: float, y: float) -> "Viewport":
        """With another cell size, and the canvas point (x, y) staying over the same spot."""
        column, row = self.to_cells(x, y)
        view = self._replace(cell_width=max(1, cell_width), left=0, top=0)
        # The canvas is centred, so it grows on both sides.
        x += (view.width - self.width) / 2
        y += (view.height - self.height) / 2
        return view.panned(x - column * view.cell_width, y - row * view.cell_height)

    def showing(self, cell: tuple[float, float], margin: int = 1) -> "Viewport":
        """Panned just enough to show a cell, or a sprite between cells, and `margin` round it."""

        def shift(index: float, size: int, offset: int, room: int) -> float:
            spare = min(margin * size, max(0, room - size) / 2)
            start = offset + index * size
            return max(0, spare - start) + min(0, room - spare - start - size)

        return self.panned(
            shift(cell[0], self.cell_width, self.left, self.width),
            shift(cell[1], self.cell_height, self.top, self.height),
        )
