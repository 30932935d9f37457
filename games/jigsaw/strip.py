"""The strip in which loose pieces wait on a small screen. Lengths are in CSS pixels."""

from math import ceil
from typing import NamedTuple

from games.jigsaw.geometry import Box, Point

ROOMY = 480  # a board with both sides this long needs no strip
CELL, BIG_CELL, FEW_PIECES = 65, 104, 12


class Strip(NamedTuple):
    box: Box
    along: Point  # the way that it runs: 1 under the table, 1j beside it
    lanes: int
    cell: float

    @classmethod
    def of(cls, size: Point, pieces: int) -> "Strip | None":
        width, height = size.real, size.imag
        if min(width, height) >= ROOMY:
            return None
        beside = width > 1.12 * height
        length, depth = (height, width) if beside else (width, height)
        wanted = min(BIG_CELL, max(CELL, depth / 4)) if pieces <= FEW_PIECES else CELL
        lanes = 2 if depth - 2 * wanted >= (5.5 if beside else 4) * CELL else 1
        # Half a piece at the end shows that there are more.
        cells = max(1, round(length / wanted - 0.5) + 0.5)
        cell = max(length, CELL) / (int(cells) if pieces <= int(cells) * lanes else cells)
        cell = min(cell, 1.1 * wanted)
        start = max(1, round(depth - lanes * cell))
        box = Box(start, 0, width, height) if beside else Box(0, start, width, height)
        return cls(box, 1j if beside else 1, lanes, cell)

    @property
    def length(self) -> float:
        return self.split(self.box.end)[0]

    def split(self, vector: Point) -> tuple[float, float]:
        """Its part along the strip, and its part away from the table."""
        return (vector.real, vector.imag) if self.along == 1 else (vector.imag, vector.real)

    def depth(self, point: Point) -> float:
        """How far a point is into the strip. On the table it is negative."""
        return self.split(point - self.box.start)[1]

    def middle(self, index: int, scroll: float) -> Point:
        step, lane = divmod(index, self.lanes)
        along, across = (step + 0.5) * self.cell - scroll, (lane + 0.5) * self.cell
        return self.box.start + (complex(along, across) if self.along == 1 else across + along * 1j)

    def index_at(self, point: Point, scroll: float) -> int:
        along, across = self.split(self.box.nearest(point) - self.box.start)
        lane = min(int(across // self.cell), self.lanes - 1)
        return int((along + scroll) // self.cell) * self.lanes + lane

    def visible(self, scroll: float) -> slice:
        first, last = int(scroll // self.cell), ceil((scroll + self.length) / self.cell)
        return slice(first * self.lanes, last * self.lanes)

    def most_scroll(self, count: int) -> float:
        return max(0, ceil(count / self.lanes) * self.cell - self.length)
