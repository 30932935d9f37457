"""A picture and its cut. Pieces are numbered row by row, and a set of them is a bit mask.

Lengths are in thousandths of a cell's width, whatever the picture's size in pixels.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from games.jigsaw.cut import REACH, Cut, choose_grid
from games.jigsaw.geometry import Box, Point

WIDTH = 1000
HEIGHTS = range(250, 4001)
SEEDS = 10**9
COUNTS = (4, 6, 12, 24, 40, 60, 100, 150, 200, 300, 500, 750, 1000)
"""The sizes on offer. Bests are kept by these, since a picture's shape decides the exact count."""

Pieces = int


@dataclass(frozen=True)
class Puzzle:
    picture: str
    columns: int
    rows: int
    height: int  # of a cell
    seed: int  # of the cut, and of where the pieces lie at first
    rotation: bool = False

    @classmethod
    def of(
        cls, picture: str, size: tuple[int, int], pieces: int, seed: int, rotation: bool = False
    ) -> "Puzzle":
        columns, rows = choose_grid(*size, pieces)
        height = round(WIDTH * size[1] * columns / (size[0] * rows))
        return cls(picture, columns, rows, height, seed, rotation)

    @cached_property
    def count(self) -> int:
        return self.columns * self.rows

    @property
    def nominal_count(self) -> int:
        return min(COUNTS, key=lambda count: max(count / self.count, self.count / count))

    @cached_property
    def cut(self) -> Cut:
        return Cut(self.columns, self.rows, WIDTH, self.height, self.seed)

    @cached_property
    def frame(self) -> Box:
        """The picture's own place on the table."""
        return Box(0, 0, self.columns * WIDTH, self.rows * self.height)

    @cached_property
    def reach(self) -> int:
        return round(REACH * min(WIDTH, self.height))

    @property
    def span(self) -> int:
        """The room that a piece needs, whichever way it is turned."""
        return max(WIDTH, self.height) + 2 * self.reach

    @cached_property
    def border(self) -> Pieces:
        row = (1 << self.columns) - 1
        sides = self._first_column | self._first_column << self.columns - 1
        return sides | row | row << self.count - self.columns

    @cached_property
    def _first_column(self) -> Pieces:
        return sum(1 << piece for piece in range(0, self.count, self.columns))

    def middle(self, piece: int) -> Point:
        row, column = divmod(piece, self.columns)
        return complex((column + 0.5) * WIDTH, (row + 0.5) * self.height)

    def neighbours(self, pieces: Pieces) -> Pieces:
        """The other pieces that share an edge with any of these."""
        first = self._first_column
        beside = (pieces & ~first) >> 1 | pieces << 1 & ~first
        around = beside | pieces << self.columns | pieces >> self.columns
        return around & ~pieces & (1 << self.count) - 1

    def box(self, pieces: Pieces) -> Box:
        """Round their cells, in the picture."""
        top, bottom = lowest(pieces) // self.columns, (pieces.bit_length() - 1) // self.columns
        used = 0
        for row in range(top, bottom + 1):
            used |= pieces >> row * self.columns
        used &= (1 << self.columns) - 1
        left, right = lowest(used) * WIDTH, used.bit_length() * WIDTH
        return Box(left, top * self.height, right, (bottom + 1) * self.height)

    def within(self, box: Box) -> Pieces:
        """The pieces that may reach into a box of the picture."""
        left, top, right, bottom = box.grown(self.reach)
        first, last = max(0, int(left // WIDTH)), min(self.columns, int(right // WIDTH) + 1)
        rows = range(
            max(0, int(top // self.height)), min(self.rows, int(bottom // self.height) + 1)
        )
        run = (1 << last) - (1 << first) if first < last else 0
        return sum(run << row * self.columns for row in rows)


def lowest(pieces: Pieces) -> int:
    return (pieces & -pieces).bit_length() - 1


def each(pieces: Pieces) -> Iterator[int]:
    """
    >>> list(each(0b10110))
    [1, 2, 4]
    """
    while pieces:
        yield lowest(pieces)
        pieces &= pieces - 1
