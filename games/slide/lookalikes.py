"""Which tiles of a picture need their numbers."""

from collections.abc import Sequence
from itertools import combinations

from games.slide.position import GAP, Position
from games.tiles.lookalikes import FAINT, TOLERANCE, mean_difference


def twins(cells: Sequence[bytes]) -> frozenset[int]:
    """The tiles that look like another. `cells` holds a few RGBA pixels of each place."""
    light = [sum(cell) / (len(cell) * 3 / 4) for cell in cells]
    return frozenset(
        place + 1
        for one, other in combinations(range(len(cells) - 1), 2)
        if abs(light[one] - light[other]) < TOLERANCE  # Quick, and true of any two that are alike.
        and mean_difference(cells[one], cells[other]) < TOLERANCE
        for place in (one, other)
    )


def overlooked(position: Position, cells: Sequence[bytes]) -> frozenset[int]:
    """The tiles that are not home, once the picture could pass for finished."""
    wrong = {tile: at for at, tile in enumerate(position.tiles) if tile not in (GAP, at + 1)}
    passes = all(mean_difference(cells[tile - 1], cells[at]) < FAINT for tile, at in wrong.items())
    return frozenset(wrong if passes else ())
