"""What the searches have in common, so that they can take turns and meet each other."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Iterator
from typing import TypeVar

from games.sokoban.solver.directions import Direction
from games.sokoban.solver.tree import Node, Tree

Result = TypeVar("Result")
Chore = Generator[None, None, Result]
"""A job that has no progress to report, so that a search can do it between positions."""


class Search(ABC):
    def __init__(self, direction: Direction) -> None:
        self.direction = direction
        self.tree = Tree()
        self.waiting = 0
        """Moves that are queued. With the tree, they are the search's memory."""
        self.work = 0
        """Roughly the microseconds spent, but counted, so that every run goes the same way."""

    @abstractmethod
    def explore(self) -> Iterator[Node | None]:
        """Each new position, and None now and then in between. Ends when there are no more."""
