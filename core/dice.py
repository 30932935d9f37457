"""Randomness that a seed reproduces on every Python version.

Python promises a stable sequence only for `Random.random`, not for `shuffle` or `randrange`.
A daily puzzle must never change, so everything here is built on that one method.
"""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

Item = TypeVar("Item")


class Dice:
    """A source of chance. Without a seed it is unpredictable.

    >>> Dice("2026-12-25").shuffled(range(4)) == Dice("2026-12-25").shuffled(range(4))
    True
    """

    def __init__(self, seed: int | str | None = None) -> None:
        self.fraction = random.Random(seed).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def choice(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        """The items in an order drawn uniformly from all orders (Fisher and Yates)."""
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order
