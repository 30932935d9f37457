"""A small neural network that tells what a colour has yet to gain, in squares.

Its inputs are the square root of each feature's size, the pieces in hand, how long the colour waits
for its turn, and a constant. Of its rectified hidden units, the even ones add to the answer and the
odd ones take away. All units lie side by side in one integer, so an input costs one addition.
"""

from collections.abc import Iterable, Sequence
from math import sqrt

from games.blokus.pieces import PIECES
from games.blokus.solver.position import Hand

UNITS = 32
WEIGHT_SCALE = 1000  # a weight is a whole number of thousandths

Sums = int
"""The sum at each hidden unit."""

_INPUT_SCALE = 512
_BITS = 29  # for a unit, which holds sums of up to 500 either way
_HALF = 1 << _BITS - 1
_SIGNS = sum(_HALF << _BITS * unit for unit in range(UNITS))


class Network:
    def __init__(self, weights: Sequence[int], cells: int) -> None:
        """`weights` has those of the first input, for each unit, then those of the second, ..."""
        *inputs, self._waiting, constant = (
            sum(weight << _BITS * unit for unit, weight in enumerate(weights[at : at + UNITS]))
            for at in range(0, len(weights), UNITS)
        )
        # With half a unit's range added, its top bit says whether its sum is positive.
        self._constant = constant * _INPUT_SCALE + _SIGNS
        self._pieces = [row * _INPUT_SCALE for row in inputs[-len(PIECES) :]]
        roots = [round(sqrt(size) * _INPUT_SCALE) for size in range(cells + 1)]
        self._by_size = [[row * root for root in roots] for row in inputs[: -len(PIECES)]]

    def of_hand(self, hand: Hand, lateness: float) -> Sums:
        """`lateness` is 0 for the colour to move, and 1 for the one that has just moved."""
        held = sum(row for number, row in enumerate(self._pieces) if hand >> number & 1)
        return self._constant + held + self._waiting * round(lateness * _INPUT_SCALE)

    def of_sizes(self, sizes: Sequence[Iterable[int]]) -> Iterable[Sums]:
        """For each board, from each feature's sizes on all of them."""
        pairs = zip(self._by_size, sizes, strict=True)
        return map(sum, zip(*(map(table.__getitem__, each) for table, each in pairs), strict=True))


def answer(sums: Sums) -> float:
    """From the total of `of_hand` and `of_sizes`."""
    positive = sums & _SIGNS
    rectified = sums & positive - (positive >> _BITS - 1)
    # This remainder is the alternating sum of the units, as that by 11 is of a number's digits.
    return ((rectified + _HALF) % (2 * _HALF + 1) - _HALF) / (WEIGHT_SCALE * _INPUT_SCALE)
