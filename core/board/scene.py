"""What a view hands the board to draw, and which cells that makes dirty."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import groupby
from math import ceil, floor
from typing import NamedTuple

Look = Hashable
"""Any value that says how something is drawn. Equal looks are drawn alike.

Named tuples of different classes are equal if their fields are, so keep those apart.
"""

SPILL = 0.25
"""How far, in cells, a sprite may paint outside its box: room for a shadow or an outline."""


class Sprite(NamedTuple):
    """Something drawn above the cells. Its box is in cells and need not be on the grid."""

    look: Look
    x: float
    y: float
    width: float = 1
    height: float = 1


class Scene(NamedTuple):
    rows: Sequence[Sequence[Look]]  # a row may be a str, with a character for each look
    sprites: Sequence[Sprite] = ()
    cell_shape: float = 1  # a cell's width over its height


class Run(NamedTuple):
    """Cells side by side that have the same look."""

    look: Look
    x: int
    y: int
    length: int


def dirty_runs(old: Scene | None, new: Scene, columns: range, rows: range) -> Iterator[Run]:
    """The visible cells to paint again: those that changed and those under a sprite.

    >>> list(dirty_runs(Scene(["aaaa"]), Scene(["abba"]), range(4), range(1)))
    [Run(look='b', x=1, y=0, length=2)]
    """
    covered = _covered_spans([*old.sprites, *new.sprites], rows) if old else {}
    for y in rows:
        row = new.rows[y]
        if old is None:
            first, last = columns.start, columns.stop
        else:
            first, last = covered.get(y, (columns.stop, columns.start))
            if (before := old.rows[y]) is not row and before != row:
                changed = [x for x in columns if before[x] != row[x]]
                if changed:
                    first, last = min(first, changed[0]), max(last, changed[-1] + 1)
        x = max(first, columns.start)
        for look, cells in groupby(row[x : max(x, min(last, columns.stop))]):
            length = len(list(cells))
            yield Run(look, x, y, length)
            x += length


def _covered_spans(sprites: Sequence[Sprite], rows: range) -> dict[int, tuple[int, int]]:
    spans: dict[int, tuple[int, int]] = {}
    for _, x, y, width, height in sprites:
        left, right = floor(x - SPILL), ceil(x + width + SPILL)
        for row in range(max(rows.start, floor(y - SPILL)), ceil(y + height + SPILL)):
            first, last = spans.get(row, (left, right))
            spans[row] = min(first, left), max(last, right)
    return spans
