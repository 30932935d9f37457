"""Jigsaw for programs. docs/api.md describes it."""

from numbers import Integral, Real

from core.arguments import check_type
from core.errors import InputError
from core.i18n import gettext
from games.jigsaw.cut import Cut, choose_grid

SHORTEST, LONGEST = 1e-9, 1e9  # far from where the arithmetic overflows


def cut(width: float, height: float, pieces: int, seed: int) -> list[list[tuple[float, float]]]:
    """Each piece's outline as a polygon in the picture's pixels, row by row from the top left.

    >>> outlines = cut(1500, 1000, 100, seed=1)
    >>> len(outlines), outlines[0][0]
    (96, (0.0, 0.0))
    """
    if not all(isinstance(side, Real) and SHORTEST <= side <= LONGEST for side in (width, height)):
        raise InputError(
            gettext("A picture’s width and height must be more than zero, and at most a billion.")
        )
    check_type(int, Integral, pieces=pieces)
    columns, rows = choose_grid(width, height, pieces)
    shapes = Cut(columns, rows, width / columns, height / rows, seed)
    return [
        [(min(point.real, width), min(point.imag, height)) for point in shapes.polygon(piece)]
        for piece in range(columns * rows)
    ]
