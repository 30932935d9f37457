"""The spots round the frame where loose pieces lie without touching.

A game starts on these, so like the cut they must never change.
"""

from collections.abc import Sequence
from math import isqrt

from games.jigsaw.geometry import Box, Point
from games.jigsaw.puzzle import WIDTH, Puzzle

ACROSS, DOWN = 4, 3  # the shape that the spots fill: about that of a window


def spots(puzzle: Puzzle, count: int, taken: Sequence[Box] = ()) -> list[Point]:
    """The nearest that are clear of the frame and of `taken`, clockwise from the left."""
    across, down = WIDTH + 2 * puzzle.reach, puzzle.height + 2 * puzzle.reach
    if puzzle.rotation:
        across = down = puzzle.span
    middle = puzzle.frame.middle

    def under(box: Box) -> set[tuple[int, int]]:
        left, right = ((side - middle.real) / across for side in (box.left, box.right))
        top, bottom = ((side - middle.imag) / down for side in (box.top, box.bottom))
        columns = range(int((left - shift_x) // 1), int(-((shift_x - right) // 1)))
        rows = range(int((top - shift_y) // 1), int(-((shift_y - bottom) // 1)))
        return {(x, y) for x in columns for y in rows}

    # The frame displaces a whole number of spots each way, and lies in the middle of those.
    shift_x = -(-(puzzle.frame.width + 2) // across) % 2 / 2
    shift_y = -(-(puzzle.frame.height + 2) // down) % 2 / 2
    covered = under(puzzle.frame.grown(1)).union(*map(under, taken))
    rings = isqrt(count + len(covered)) * 3 // 4 + 2
    offsets = [
        complex((x + shift_x + 0.5) * across, (y + shift_y + 0.5) * down)
        for x in range(-rings, rings)
        for y in range(-rings, rings)
        if (x, y) not in covered
    ]
    offsets.sort(key=_distance)
    return [middle + offset for offset in sorted(offsets[:count], key=bearing)]


def bearing(offset: Point) -> float:
    """Grows clockwise from the left, like an angle. Unlike `atan2`, it is the same everywhere."""
    slope = offset.imag / (abs(offset.real) + abs(offset.imag) or 1)
    return -slope % 4 if offset.real < 0 else 2 + slope


def _distance(offset: Point) -> tuple[float, float]:
    x, y = abs(offset.real) * DOWN, abs(offset.imag) * ACROSS
    return (x, y) if x > y else (y, x)
