"""An order in which a search's targets can be filled, found by emptying them.

Boxes leave the targets against the search's direction, and each one vanishes when it gets to a
source. When none can get that far, one is parked somewhere to let another out.
"""

from collections.abc import Callable
from itertools import accumulate
from math import log2
from typing import NamedTuple

from games.sokoban.bitboards import Position, Square, Squares, each
from games.sokoban.solver.directions import Direction
from games.sokoban.solver.distances import measure
from games.sokoban.solver.frontier import Frontier
from games.sokoban.solver.journeys import Journeys, move_number
from games.sokoban.solver.search import Chore

MOST_WORK = 250_000
BLOCKING = 3
"""The weight of parking a box where it cuts the floor in two. Anywhere else it is 1."""


class Layout(NamedTuple):
    boxes: Squares
    """The squares to have covered."""
    supply: Squares
    """Where a further box can come from, to make the next layout."""


class Draft(NamedTuple):
    position: Position
    sources: Squares
    """Those on which no box has vanished yet."""
    parked: int
    """The weight of the parking since the last box vanished."""
    layouts: tuple[Layout, ...]
    """From the position to the finish."""


class Packer:
    def __init__(self, direction: Direction, opposite: Direction) -> None:
        self._maze = maze = direction.maze
        self._direction, self._opposite = direction, opposite
        sources = direction.sources & ~direction.targets
        self._depths = measure(maze, sources, pulling=opposite.pulling)
        self._ranges: dict[Square, Squares] = {}
        self._frontier: Frontier[int, Draft] = Frontier(float)

    def layouts(self) -> Chore[list[Layout]]:
        """From no box packed to all of them."""
        maze, direction = self._maze, self._direction
        for source in each(direction.sources):
            self._ranges[source] = maze.spread(source, maze.floor, pulling=direction.pulling)
            yield 100
        full = sum(sorted(each(direction.targets), key=self._depth)[: maze.boxes.bit_count()])
        best: tuple[Layout, ...] = (Layout(full, 0),)
        for area in maze.areas(maze.floor ^ full):
            if area & maze.hero or not direction.pulling:
                self._offer(Draft((full, area), direction.sources, 0, best))
        seen: set[Position] = set()
        work = spent = 0
        while self._frontier.size and work < MOST_WORK:
            draft = self._frontier.take(spent)
            boxes, spent = draft.position[0], 0
            yield 5
            if draft.position in seen or self._opposite.frozen(boxes) & ~direction.sources:
                continue
            seen.add(draft.position)
            if not boxes & ~draft.sources:
                best = draft.layouts
                break
            if boxes.bit_count() < best[0].boxes.bit_count():
                best = draft.layouts
            for piece in self._unpack(draft):
                spent += piece
                yield piece
            work += spent
        # Whatever did not come out is packed first, the deepest square before the others.
        deepest = sorted(each(best[0].boxes), key=self._depth, reverse=True)
        first = [Layout(boxes, maze.floor) for boxes in accumulate(deepest, initial=0)]
        return [*first[:-1], *best]

    def _unpack(self, draft: Draft) -> Chore[None]:
        """The shallowest box tries first. One that may stay where it is goes last."""
        maze, opposite, (position, sources, parked, layouts) = self._maze, self._opposite, draft
        boxes, reach = position
        movable = opposite.movable(boxes, reach, opposite.live & ~boxes)
        tried = []
        for box in sorted(each(movable), key=lambda box: (bool(box & sources), self._depth(box))):
            trips = Journeys(maze, position, box, opposite.live, pulling=opposite.pulling)
            yield 30 + 8 * trips.floods
            left, supply = boxes ^ box, trips.ends
            if supply & sources:
                source = min(each(supply & sources), key=self._choosiness(boxes))
                layouts = (Layout(left, supply), *layouts)
                self._offer(Draft((left, trips.area), sources ^ source, 0, layouts))
                return
            tried.append((box, trips))
        for box, trips in tried:
            for end, reach in trips.landings(trips.ends):
                moved, weight = boxes ^ box | end, 1 if reach | end == trips.area else BLOCKING
                draft = Draft(
                    (moved, reach), sources, parked + weight, (Layout(moved, 0), *layouts)
                )
                self._offer(draft, move_number(box, end))
                yield 5 if end & trips.clear else 15

    def _offer(self, draft: Draft, move: int = 0) -> None:
        boxes, reach = draft.position
        shut = (self._maze.floor ^ boxes ^ reach).bit_count()
        self._frontier.add(boxes.bit_count(), draft.parked + log2(1 + shut), draft, move)

    def _depth(self, square: Square) -> int:
        return self._depths[square.bit_length()]

    def _choosiness(self, boxes: Squares) -> Callable[[Square], int]:
        """Use up first the source that the fewest other boxes could get to."""
        return lambda source: (self._ranges[source] & boxes).bit_count()
