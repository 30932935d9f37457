"""An order in which the portals can be filled, found by emptying them.

Boxes are pulled off the portals, and each one vanishes when it gets to a square where a box
starts. When none can get that far, one is parked somewhere to let another out.
"""

from collections.abc import Callable
from heapq import heappop, heappush
from itertools import accumulate, count
from typing import NamedTuple

from games.sokoban.bitboards import Maze, Position, Square, Squares, each
from games.sokoban.solver.box_moves import box_moves
from games.sokoban.solver.distances import measure
from games.sokoban.solver.search import Chore

MOST_BOX_MOVES = 1_000


class Stage(NamedTuple):
    boxes: Squares
    """The squares to have covered."""
    supply: Squares
    """Where a further box can come from, to make the next stage."""


class Draft(NamedTuple):
    position: Position
    starts: Squares
    """The starting squares on which no box has vanished yet."""
    stages: tuple[Stage, ...]
    """From the position to the finish."""


class Packer:
    """With `snug`, boxes that stick out leave first, so that the rest keep close to the walls.
    Without it, the boxes nearest to the starting squares do."""

    def __init__(self, maze: Maze, *, snug: bool) -> None:
        self.maze = maze
        self._snug = snug
        self._live = maze.spread(maze.boxes, maze.floor, pulling=False)
        self._from_start = measure(maze, maze.boxes & ~maze.goals, pulling=True)
        self._to_goal = measure(maze, maze.goals, pulling=False)
        self._ranges: dict[Square, Squares] = {}
        self._queue: list[tuple[int, int, int, int, Draft]] = []
        self._order = count()
        self._box_moves = 0

    def plan(self) -> Chore[list[Stage]]:
        """Stages from no box packed to all of them."""
        maze = self.maze
        for start in each(maze.boxes):
            self._ranges[start] = maze.spread(start, maze.floor, pulling=False)
            yield None
        goals = sum(sorted(each(maze.goals), key=self._depth)[: maze.boxes.bit_count()])
        best: tuple[Stage, ...] = (Stage(goals, 0),)
        for area in maze.areas(maze.floor ^ goals):
            self._offer(Draft((goals, area), maze.boxes, best), parked=0)
        seen: set[Position] = set()
        while self._queue and self._box_moves < MOST_BOX_MOVES:
            left, parked, _, _, draft = heappop(self._queue)
            if draft.position not in seen:
                seen.add(draft.position)
                if left < best[0].boxes.bit_count():
                    best = draft.stages
                if draft.position[0] == draft.starts:
                    best = draft.stages
                    break
                yield from self._unpack(draft, parked)
        # Whatever could not be pulled out is packed first, the deepest square before the others.
        deepest = sorted(each(best[0].boxes), key=self._depth, reverse=True)
        first = [Stage(boxes, maze.floor) for boxes in accumulate(deepest, initial=0)]
        return [*first[:-1], *best]

    def _unpack(self, draft: Draft, parked: int) -> Chore[None]:
        maze, (position, starts, stages) = self.maze, draft
        boxes, reach = position
        parkings = []
        for box in sorted(each(boxes & maze.beside(reach)), key=self._turn(boxes, starts)):
            trips = box_moves(maze, position, box, self._live, pulling=True)
            self._box_moves += 1
            yield None
            left, supply = boxes ^ box, trips.ends | box
            if supply & starts:
                start = min(each(supply & starts), key=self._choosiness(boxes))
                stages = (Stage(left, supply), *stages)
                self._offer(Draft((left, trips.area), starts ^ start, stages), parked=0)
                return
            parkings += [(left | end, trips.area ^ end, 1) for end in each(trips.clear)]
            parkings += [(left | end, side, 2) for end, side in trips.blocking]
        for moved, side, cost in parkings:
            self._offer(Draft((moved, side), starts, (Stage(moved, 0), *stages)), parked + cost)

    def _offer(self, draft: Draft, parked: int) -> None:
        boxes, reach = draft.position
        rank = boxes.bit_count(), parked, -reach.bit_count(), next(self._order)
        heappush(self._queue, (*rank, draft))

    def _depth(self, square: Square) -> int:
        return self._from_start[square.bit_length()]

    def _turn(self, boxes: Squares, starts: Squares) -> Callable[[Square], tuple[bool, int, int]]:
        """The order in which boxes try to leave. One that may stay where it is goes last."""
        free = self.maze.floor ^ boxes if self._snug else 0
        return lambda box: (
            bool(box & starts),
            -(self.maze.around(box) & free).bit_count(),
            self._depth(box),
        )

    def _choosiness(self, boxes: Squares) -> Callable[[Square], tuple[int, int]]:
        """Use up first the starting square that the fewest other boxes could get to."""
        return lambda start: (
            (self._ranges[start] & boxes).bit_count(),
            -self._to_goal[start.bit_length()],
        )
