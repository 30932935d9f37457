"""The presses in the top row decide all the others, so there are only 32 ways to try."""

from itertools import combinations

from core.play.rules import Cell

from .rules import CELLS, SIDE, Lights, switched_by


def solve(lights: Lights) -> list[Cell] | None:
    """The fewest presses that put the lights out, in any order. None if there is no way.

    >>> solve(switched_by((1, 2))), solve(frozenset([(0, 0)]))
    ([(1, 2)], None)
    """
    tops = (top for count in range(SIDE + 1) for top in combinations(CELLS[:SIDE], count))
    ways = (_chase(lights, top) for top in tops)
    return min((way for way in ways if way is not None), key=len, default=None)


def _chase(lights: Lights, top: tuple[Cell, ...]) -> list[Cell] | None:
    """Press `top`, and then under each light that is still on."""
    presses = []
    for x, y in CELLS:
        if (x, y) in top or (x, y - 1) in lights:
            presses.append((x, y))
            lights ^= switched_by((x, y))
    return None if lights else presses
