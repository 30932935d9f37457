"""The two ways to search: pushing from the start, and pulling from the finish."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from itertools import combinations, islice

from games.sokoban.deadlock import Judge
from games.sokoban.maze import Maze, Position, Square, Squares, each
from games.sokoban.solver.corrals import urgent_boxes

MOST_FINISHES = 64

Step = tuple[Square, Square, Square]
"""A push or a pull: where the box was, where it is, and where that leaves the hero."""


class Direction(ABC):
    """Where a search starts, where it is heading, and which steps are worth taking."""

    pulling: bool
    targets: Squares
    live: Squares
    """The squares from which a box can still get to a target."""
    roots: list[Position]
    exhaustive = True
    """Whether running out of positions proves that there is no solution."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze

    @abstractmethod
    def steps(self, boxes: Squares, reach: Squares, movers: Squares) -> Iterator[Step]:
        """Each way to move one of the movers by one square."""

    @abstractmethod
    def movers(self, boxes: Squares, reach: Squares, moved: Square) -> Squares:
        """The boxes worth moving next, after this one. None if the position is lost."""


class Forward(Direction):
    pulling = False

    def __init__(self, maze: Maze, *, needs_push: bool) -> None:
        super().__init__(maze)
        self.judge = Judge(maze)
        self.targets, self.live = maze.goals, self.judge.live
        boxes, reach = maze.position(maze.boxes, maze.hero)
        self.roots = [(boxes, reach)]
        if needs_push and not boxes & ~maze.goals:
            self.roots = [
                maze.position(boxes ^ source ^ target, hero)
                for source, target, hero in self.steps(boxes, reach, boxes)
            ]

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

    def movers(self, boxes: Squares, reach: Squares, moved: Square) -> Squares:
        judge = self.judge
        fixed = judge.frozen(boxes)
        if fixed & ~self.targets:
            return 0
        if moved & ~fixed and judge.crowded(boxes, moved, fixed):
            return 0
        return urgent_boxes(judge, boxes, reach)


class Backward(Direction):
    pulling = True

    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        self.targets = maze.boxes
        self.live = maze.spread(maze.boxes, maze.floor, pulling=False)
        # Spare portals make many finishes. Past a few, the rest are left to the forward search.
        choices = combinations(each(maze.goals & self.live), maze.boxes.bit_count())
        finishes = (
            (boxes, area) for boxes in map(sum, choices) for area in maze.areas(maze.floor ^ boxes)
        )
        self.roots = list(islice(finishes, MOST_FINISHES))
        self.exhaustive = len(self.roots) < MOST_FINISHES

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

    def movers(self, boxes: Squares, reach: Squares, moved: Square) -> Squares:
        return boxes
