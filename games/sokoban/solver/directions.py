"""The two ways to search: pushing from the start, and pulling from the finish."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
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
    sources: Squares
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
    def movable(self, boxes: Squares, reach: Squares, room: Squares) -> Squares:
        """Those of the boxes that one step could take into the room."""

    @abstractmethod
    def runs(self, ends: Squares, free: Squares) -> Squares:
        """The free squares from which a box could get to an end, if the hero could get anywhere."""

    # The tests for lost positions and needless moves pay only for pushes.

    def frozen(self, boxes: Squares) -> Squares:
        return 0

    def stuck(self, node: Node) -> bool:
        """The quick tests for a lost position."""
        return False

    def shut_for_good(self, node: Node, corrals: list[Squares]) -> tuple[bool, int]:
        """Whether the last move has closed a corral for ever, and the work that it took to tell."""
        return False, 0

    def movers(self, node: Node, corrals: Iterable[Squares]) -> Squares:
        """The boxes worth moving next."""
        return node.boxes


class Forward(Direction):
    pulling = False

    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        self.checker = DeadlockChecker(maze)
        self._corral_search = CorralSearch(self.checker)
        self.sources, self.targets, self.live = maze.boxes, maze.goals, self.checker.live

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

    def movable(self, boxes: Squares, reach: Squares, room: Squares) -> Squares:
        row = self.maze.row
        across = reach << 1 & room >> 1 | reach >> 1 & room << 1
        return boxes & (across | reach << row & room >> row | reach >> row & room << row)

    def runs(self, ends: Squares, free: Squares) -> Squares:
        row = self.maze.row
        w, n, e, s = free & free << 1, free & free << row, free & free >> 1, free & free >> row
        while True:
            more = ends | ends << 1 & e | ends >> 1 & w
            more |= more << row & s | more >> row & n
            if more == ends:
                return ends
            ends = more

    def frozen(self, boxes: Squares) -> Squares:
        return self.checker.frozen(boxes)

    def stuck(self, node: Node) -> bool:
        fixed = self.checker.frozen(node.boxes)
        return bool(fixed & ~self.targets or self.checker.crowded(node.boxes, node.moved, fixed))

    def shut_for_good(self, node: Node, corrals: list[Squares]) -> tuple[bool, int]:
        search, near = self._corral_search, self.maze.around(node.moved)
        before, position = search.pushes_tried, (node.boxes, node.reach)
        lost = any(search.hopeless(position, corral) for corral in corrals if corral & near)
        return lost, 12 * len(corrals) + 8 * (search.pushes_tried - before)

    def movers(self, node: Node, corrals: Iterable[Squares]) -> Squares:
        return urgent_boxes(self.checker, (node.boxes, node.reach), islice(corrals, MOST_CORRALS))


class Backward(Direction):
    pulling = True

    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        self.sources, self.targets = maze.goals, maze.boxes
        self.live = maze.spread(maze.boxes, maze.floor, pulling=False)

    def roots(self) -> Iterator[Node]:
        """Spare portals make many finishes. Past a few, the rest are left to the other searches."""
        maze = self.maze
        goals = map(maze.kept, each(maze.goals & self.live))
        choices = combinations(goals, maze.boxes.bit_count())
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

    def movable(self, boxes: Squares, reach: Squares, room: Squares) -> Squares:
        row, room = self.maze.row, room & reach
        across = (room & reach << 1) << 1 | (room & reach >> 1) >> 1
        return boxes & (across | (room & reach << row) << row | (room & reach >> row) >> row)

    def runs(self, ends: Squares, free: Squares) -> Squares:
        row = self.maze.row
        w, n, e, s = free << 1, free << row, free >> 1, free >> row
        while True:
            more = ends | ((ends & w) << 1 | (ends & e) >> 1) & free
            more |= ((more & n) << row | (more & s) >> row) & free
            if more == ends:
                return ends
            ends = more
