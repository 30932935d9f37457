"""The queue of the search by features: one heap for each combination of features."""

from heapq import heappop, heappush
from itertools import count
from math import log2
from typing import Generic, TypeVar

Task = TypeVar("Task")

Features = tuple[int, int, int]
"""How far the packing has got, the corrals, and the clutter."""


class Frontier(Generic[Task]):
    """Shares the work out, so that no dead end gets it all, and better features get more.

    Each point of features multiplies a heap's share by `2 ** greed`. A heap that is new has had
    nothing yet, so it runs alone until it has caught up.
    """

    def __init__(self, greed: float) -> None:
        self._greed = greed
        self._heaps: dict[Features, list[tuple[int, int, int, Task]]] = {}
        self._spent: dict[Features, int] = {}
        self._turns: list[tuple[float, Features]] = []
        self._order = count()
        self.size = 0

    def add(self, features: Features, weight: int, tie_break: int, task: Task) -> None:
        heap = self._heaps.setdefault(features, [])
        if not heap:
            self._book_turn(features)
        heappush(heap, (weight, tie_break, next(self._order), task))
        self.size += 1

    def take(self) -> tuple[Features, int, Task]:
        """The lightest task, with its weight, from the heap whose turn it is."""
        _, features = heappop(self._turns)
        heap = self._heaps[features]
        weight, _, _, task = heappop(heap)
        if heap:
            self._book_turn(features)
        self.size -= 1
        return features, weight, task

    def charge(self, features: Features, work: int) -> None:
        self._spent[features] = self._spent.get(features, 0) + work

    def clear(self) -> None:
        self._heaps.clear()
        self._spent.clear()
        self._turns.clear()
        self.size = 0

    def _book_turn(self, features: Features) -> None:
        packed, corrals, clutter = features
        served = log2(1_000 + self._spent.get(features, 0))
        heappush(self._turns, (served + self._greed * (corrals + clutter - packed), features))
