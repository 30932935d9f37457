"""Which tiles a player could not tell apart."""

from collections.abc import Sequence

TOLERANCE = 10
"""How far two colour values, out of 255, may differ and still look the same across a gap."""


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
