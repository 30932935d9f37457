"""A queue that is split into heaps by features, so that no dead end gets all of the work."""

from collections.abc import Callable, Hashable
from heapq import heappop, heappush
from itertools import count
from math import log2
from typing import Generic, TypeVar

Features = TypeVar("Features", bound=Hashable)
Task = TypeVar("Task")

HEAD_START = 80
"""The work that a new heap counts as having had."""


class Heap(Generic[Task]):
    __slots__ = ("offered", "rank", "spent", "tasks")

    def __init__(self, rank: float) -> None:
        self.rank = rank
        self.spent = HEAD_START
        self.tasks: list[tuple[float, int, Task]] = []
        self.offered: dict[int, int] = {}


class Frontier(Generic[Features, Task]):
    """Each point of rank halves a heap's share. A new heap runs alone until it has caught up.

    Within a heap, a move weighs more each time that it is offered again. So the search tries new
    things, and does not play the same few moves in every order.
    """

    def __init__(self, rank: Callable[[Features], float]) -> None:
        self._rank = rank
        self._heaps: dict[Features, Heap[Task]] = {}
        self._turns: list[tuple[float, int, Heap[Task]]] = []
        self._newest_first = count(step=-1)
        self._taken: Heap[Task] | None = None
        self.size = 0

    def add(self, features: Features, weight: float, task: Task, move: int = 0) -> None:
        """Tasks that make the same move have the same number, which is not 0."""
        heap = self._heaps.get(features)
        if heap is None:
            heap = self._heaps[features] = Heap(self._rank(features))
        if not heap.tasks and heap is not self._taken:
            self._book_turn(heap)
        if move:
            heap.offered[move] = times = heap.offered.get(move, 0) + 1
            weight += log2(times)
        heappush(heap.tasks, (weight, next(self._newest_first), task))
        self.size += 1

    def take(self, work: int) -> Task:
        """The lightest task of the heap whose turn it is. The last task took so much work."""
        if heap := self._taken:
            heap.spent += work
            if heap.tasks:
                self._book_turn(heap)
        self._taken = heap = heappop(self._turns)[2]
        self.size -= 1
        return heappop(heap.tasks)[2]

    def _book_turn(self, heap: Heap[Task]) -> None:
        heappush(self._turns, (log2(heap.spent) + heap.rank, next(self._newest_first), heap))
