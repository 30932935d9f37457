"""Which tiles a player could not tell apart."""

from collections.abc import Sequence

from core.pictures.names import is_own
from games.tiles.rules import Tiles

TOLERANCE = 10
"""How far two colour values, out of 255, may differ and still look the same across a gap."""
FAINT = 25
"""With a mean difference below this, a tile in the wrong place is easily overlooked."""


class Kind:
    """Tiles of which every two look alike. Keeping the range stops a gradient from chaining."""

    def __init__(self, first: int, sample: bytes) -> None:
        self.first = first
        self._lowest = self._highest = sample

    def admit(self, sample: bytes) -> bool:
        if sample == self._lowest == self._highest:
            return True
        for value, lowest, highest in zip(sample, self._lowest, self._highest, strict=True):
            if not highest - TOLERANCE <= value <= lowest + TOLERANCE:
                return False
        self._lowest = bytes(map(min, sample, self._lowest))
        self._highest = bytes(map(max, sample, self._highest))
        return True


def kinds_of(samples: Sequence[bytes]) -> tuple[int, ...]:
    """For each tile's pixels, the first tile of its kind.

    >>> kinds_of([bytes([grey]) for grey in (0, 8, 16, 24, 1)])
    (0, 0, 2, 2, 0)
    """
    kinds: list[Kind] = []
    firsts = []
    for tile, sample in enumerate(samples):
        kind = next((kind for kind in kinds if kind.admit(sample)), None)
        if kind is None:
            kinds.append(kind := Kind(tile, sample))
        firsts.append(kind.first)
    return tuple(firsts)


def overlooked(tiles: Tiles, cells: Sequence[bytes]) -> frozenset[int]:
    """The places of the tiles that are not home, once the picture could pass for finished.

    `cells` holds a few RGBA pixels of each tile. Where a browser gives none, it could pass when
    half is home, and a player's own photo, which may be nearly blank, at any time.
    """
    wrong = tiles.misplaced()
    if cells:
        passes = all(mean_difference(cells[at], cells[tiles.order[at]]) < FAINT for at in wrong)
    else:
        passes = is_own(tiles.puzzle.picture) or 2 * len(wrong) <= len(tiles.order)
    return frozenset(wrong if passes else ())


def mean_difference(first: bytes, second: bytes) -> float:
    return sum(abs(a - b) for a, b in zip(first, second, strict=True)) / (len(first) * 3 / 4)
