"""The shapes of the pieces.

A saved game holds only its grid and its seed, so `Cut` must give the same shapes for ever.
"""

from collections.abc import Callable, Sequence
from typing import TypeVar

from core.dice import Dice
from core.errors import InputError
from core.i18n import ngettext
from games.jigsaw.geometry import Point

FEWEST, MOST = 4, 1000
STEPS = 10  # the straight lines that stand for one curve in a polygon
REACH = 0.28
"""How far a piece can stick out of its cell, as a part of the cell's shorter side."""

Edge = tuple[Point, ...]
"""A chain of cubic Bézier curves: a start, and then two handles and an end for each."""
Item = TypeVar("Item")


def choose_grid(width: float, height: float, pieces: int) -> tuple[int, int]:
    """The columns and rows that best give about that many pieces, near square.

    >>> choose_grid(1500, 1000, 100), choose_grid(1000, 1000, 5)
    ((12, 8), (2, 2))
    """
    if not FEWEST <= pieces <= MOST:
        raise InputError(
            ngettext(
                "A jigsaw has from {fewest} to {count} piece.",
                "A jigsaw has from {fewest} to {count} pieces.",
                MOST,
                fewest=FEWEST,
            )
        )

    def badness(grid: tuple[int, int]) -> float:
        shape, count = width * grid[1] / (height * grid[0]), grid[0] * grid[1] / pieces
        miss = max(count, 1 / count)
        return max(shape, 1 / shape) * miss * miss

    slack = max(1, pieces * 15 // 100)
    fewest, most = max(FEWEST, pieces - slack), min(MOST, pieces + slack)
    grids = (
        (columns, rows)
        for rows in range(1, most + 1)
        for columns in range(-(-fewest // rows), most // rows + 1)
    )
    return min(grids, key=badness)


class Cut:
    """The edges of a grid of cells of one size. Neighbours share an edge, so they fit exactly."""

    def __init__(self, columns: int, rows: int, width: float, height: float, seed: int) -> None:
        self.columns = columns
        dice, size = Dice(f"jigsaw cut {seed}"), min(width, height)

        def corner(x: int, y: int) -> Point:
            across, down = ((dice.fraction() - 0.5) * 0.05 * size for _ in range(2))
            return complex(
                x * width + across * (0 < x < columns), y * height + down * (0 < y < rows)
            )

        def edge(start: Point, end: Point, inner: bool) -> Edge:
            return _knobbed(start, end, size, dice) if inner else (start, start, end, end)

        corners = [[corner(x, y) for x in range(columns + 1)] for y in range(rows + 1)]
        self.across = [
            edge(corners[y][x], corners[y][x + 1], 0 < y < rows)
            for y in range(rows + 1)
            for x in range(columns)
        ]
        self.down = [
            edge(corners[y][x], corners[y + 1][x], 0 < x < columns)
            for y in range(rows)
            for x in range(columns + 1)
        ]

    def outline(self, piece: int, drawn: Callable[[Edge], Sequence[Item]]) -> list[Item]:
        """Clockwise round a piece, and back to the start. `drawn` gives an edge's points."""
        left = piece + piece // self.columns
        top, bottom = drawn(self.across[piece]), drawn(self.across[piece + self.columns])
        right = drawn(self.down[left + 1])
        return [*top, *right[1:], *bottom[-2::-1], *drawn(self.down[left])[-2::-1]]

    def polygon(self, piece: int) -> list[Point]:
        return self.outline(piece, _flattened)[:-1]


def _knobbed(start: Point, end: Point, size: float, dice: Dice) -> Edge:
    """Three curves: a shoulder, the knob's head, and the other shoulder."""
    draw, span = dice.fraction, end - start
    along = span * (size / abs(span))
    out = along * (1j if draw() < 0.5 else -1j)
    middle = start + span / 2 + along * (draw() - 0.5) * 0.14
    neck = along * (0.086 + 0.016 * draw())
    head = along * (0.255 + 0.05 * draw())
    rise = out * (0.275 + 0.035 * draw()) + along * (draw() - 0.5) * 0.1
    tilt = out * (draw() - 0.5) * 0.04
    first, last = middle + out * 0.065 - neck, middle + out * 0.065 + neck
    before, after = middle + rise - head + tilt, middle + rise + head - tilt
    return (
        start,
        start + span * 0.2 + out * (draw() - 0.65) * 0.1,
        first + (first - before) * 0.6,
        first,
        before,
        after,
        last,
        last + (last - after) * 0.6,
        end - span * 0.2 + out * (draw() - 0.65) * 0.1,
        end,
    )


def _flattened(edge: Edge) -> list[Point]:
    if len(edge) == 4:  # the picture's border
        return [edge[0], edge[-1]]
    points = []
    for at in range(0, len(edge) - 1, 3):
        a, b, c, d = edge[at : at + 4]
        for step in range(STEPS):
            t, s = step / STEPS, 1 - step / STEPS
            points.append(s * s * s * a + 3 * s * t * (s * b + t * c) + t * t * t * d)
    return [*points, edge[-1]]
