"""What the searches have in common, so that they can take turns and meet each other."""

from abc import ABC, abstractmethod
from collections.abc import Generator
from typing import TypeVar

from games.sokoban.solver.directions import Direction
from games.sokoban.solver.tree import Node, Tree

Result = TypeVar("Result")
Chore = Generator[int, None, Result]
"""A job that a search does between positions. It pauses now and then, with the work it has done."""

Exploration = Generator[Node | int, None, None]
"""Each new position, and the pauses of chores in between."""


class Search(ABC):
    def __init__(self, direction: Direction, share: float = 1) -> None:
        self.direction = direction
        self.share = share
        """How much of the work it gets, beside other searches."""
        self.tree = Tree()
        self.work = 0
        """Roughly the microseconds spent, but counted, so that every run goes the same way."""

    @abstractmethod
    def explore(self) -> Exploration:
        """Ends when no position is left that could lead to a solution."""

    @abstractmethod
    def waiting(self) -> int:
        """The moves in its queue."""

    def entries(self) -> int:
        """A measure of its memory."""
        return self.tree.size + self.waiting()
