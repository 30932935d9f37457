"""The two ways to search: pushing from the start, and pulling from the finish."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from itertools import combinations, islice

from games.sokoban.bitboards import Maze, Square, Squares, each
from games.sokoban.deadlock import DeadlockChecker
from games.sokoban.solver.corrals import CorralSearch, urgent_boxes
from games.sokoban.solver.tree import Node

MOST_FINISHES = 64
MOST_CORRALS = 16

Step = tuple[Square, Square, Square]
"""A push or a pull: where the box was, where it is, and where that leaves the hero."""


class Direction(ABC):
    """Where a search starts, where it is heading, and which steps are worth taking."""

    pulling: bool
    targets: Squares
    live: Squares
    """The squares from which a box can still get to a target."""
    exhaustive = True
    """Whether running out of positions proves that there is no solution."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze

    @abstractmethod
    def roots(self) -> Iterator[Node]:
        """The positions to start from."""

    @abstractmethod
    def steps(self, boxes: Squares, reach: Squares, movers: Squares) -> Iterator[Step]:
        """Each way to move one of the movers by one square."""

    @abstractmethod
    def movers(self, node: Node) -> Squares:
        """The boxes worth moving next. There are none if the position is lost."""


class Forward(Direction):
    pulling = False

    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        self.checker = DeadlockChecker(maze)
        self.corral_search = CorralSearch(self.checker)
        self.targets, self.live = maze.goals, self.checker.live

    def roots(self) -> Iterator[Node]:
        """A map that starts solved needs a push, so there the search starts one push later."""
        maze = self.maze
        start = Node(*maze.position(maze.boxes, maze.hero), 0, None)
        if maze.boxes & ~maze.goals:
            yield start
            return
        for source, target, hero in self.steps(start.boxes, start.reach, start.boxes):
            yield Node(*maze.position(start.boxes ^ source ^ target, hero), target, start)

    def steps(self, boxes: Squares, reach: Squares, movers: Squares) -> Iterator[Step]:
        room = self.live & ~boxes
        for step in (1, self.maze.row):
            able = movers & reach << step & room >> step
            while able:
                box = able & -able
                able ^= box
                yield box, box << step, box
            able = movers & reach >> step & room << step
            while able:
                box = able & -able
                able ^= box
                yield box, box >> step, box

    def movers(self, node: Node) -> Squares:
        if self.stuck(node):
            return 0
        areas = islice(self.maze.areas(self.maze.floor ^ node.boxes ^ node.reach), MOST_CORRALS)
        return urgent_boxes(self.checker, (node.boxes, node.reach), list(areas))

    def stuck(self, node: Node) -> bool:
        """The quick tests for a lost position."""
        fixed = self.checker.frozen(node.boxes)
        return bool(fixed & ~self.targets or self.checker.crowded(node.boxes, node.moved, fixed))


class Backward(Direction):
    pulling = True

    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        self.targets = maze.boxes
        self.live = maze.spread(maze.boxes, maze.floor, pulling=False)

    def roots(self) -> Iterator[Node]:
        """Spare portals make many finishes. Past a few, the rest are left to the other searches."""
        maze = self.maze
        choices = combinations(each(maze.goals & self.live), maze.boxes.bit_count())
        finishes = (
            Node(boxes, area, 0, None)
            for boxes in map(sum, choices)
            for area in maze.areas(maze.floor ^ boxes)
        )
        yield from islice(finishes, MOST_FINISHES)
        self.exhaustive = next(finishes, None) is None

    def steps(self, boxes: Squares, reach: Squares, movers: Squares) -> Iterator[Step]:
        room = self.live & reach
        for step in (1, self.maze.row):
            able = movers << step & room & reach >> step
            while able:
                target = able & -able
                able ^= target
                yield target >> step, target, target << step
            able = movers >> step & room & reach << step
            while able:
                target = able & -able
                able ^= target
                yield target << step, target, target >> step

    def movers(self, node: Node) -> Squares:
        return node.boxes
