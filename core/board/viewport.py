"""Where a grid lies on its canvas: fitted, or zoomed and panned.

Everything is in whole device pixels, so that cells have crisp edges and no seams.
"""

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

    @property
    def cell_height(self) -> int:
        return max(1, round(self.cell_width / self.cell_shape))

    @property
    def width(self) -> int:
        return min(self.room_width, self.columns * self.cell_width)

    @property
    def height(self) -> int:
        return min(self.room_height, self.rows * self.cell_height)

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

    def to_cells(self, x: float, y: float) -> tuple[float, float]:
        return (x - self.left) / self.cell_width, (y - self.top) / self.cell_height

    def panned(self, right: float, down: float) -> "Viewport":
        """Moved as far as it can go without showing anything beyond the grid."""
        least_left = self.width - self.columns * self.cell_width
        least_top = self.height - self.rows * self.cell_height
        return self._replace(
            left=max(least_left, min(0, round(self.left + right))),
            top=max(least_top, min(0, round(self.top + down))),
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
