"""Search by features, after Shoham and Schaeffer's FESS. It is for large maps.

A move here takes one box as far as it likes. Positions are sorted by a few features, and every
kind gets some of the time. Within a kind, the way with the fewest doubtful moves goes first.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from math import inf
from typing import NamedTuple

from core.dice import Dice
from games.sokoban.bitboards import Square, Squares, each
from games.sokoban.solver.box_moves import BoxMoves, box_moves
from games.sokoban.solver.corrals import urgent_boxes
from games.sokoban.solver.directions import Forward
from games.sokoban.solver.distances import FAR
from games.sokoban.solver.frontier import Features, Frontier
from games.sokoban.solver.heuristics import Heuristic
from games.sokoban.solver.search import Exploration, Search
from games.sokoban.solver.tree import Node, Tree

LIKELY, UNLIKELY = 1, 4
"""The weight of a move that gains nothing at once: a single push or the best place, or another."""

STALE = 2
"""Added for a move that was just as possible before the last one, and so does not follow it up."""

Task = Callable[[int], Iterator[Node | None]]
"""Something to do later, given its weight."""


class Visit(NamedTuple):
    """A position whose moves are being tried."""

    node: Node
    features: Features
    cost: int
    """Of the squares that its boxes are on, counted from the start."""
    areas: list[Squares]
    ends: dict[Square, Squares]
    """Where each box can go."""
    stale: dict[Square, Squares]
    """Where each could go one move ago."""


class ByFeatures(Search):
    """An early wrong turning can cost more than a fresh start. So when its `patience` has run out,
    it begins again with slightly different tastes, and a little more patience."""

    def __init__(
        self,
        forward: Forward,
        heuristic: Heuristic,
        greed: float,
        share: float = 1,
        patience: float = inf,
    ) -> None:
        super().__init__(forward, share)
        self._forward = forward
        self._heuristic = heuristic
        self._patience = patience
        self._frontier: Frontier[Task] = Frontier(greed)

    def waiting(self) -> int:
        return self._frontier.size

    def explore(self) -> Exploration:
        try:
            yield from self._heuristic.prepare()
            for attempt in count():
                yield from self._attempt(self.work + self._patience * (1 + attempt / 4))
                if not self._frontier.size:
                    return
                self.forgotten += self.tree.size
                self.tree = Tree()
                self._frontier.clear()
                self._heuristic.shake(Dice(attempt))
        finally:
            self._frontier.clear()  # its tasks refer back to this search, and would keep it alive

    def _attempt(self, most_work: float) -> Exploration:
        frontier = self._frontier
        for root in self.direction.roots():
            yield from self._visit(None, root, 0, 0)
        while frontier.size and self.work < most_work:
            features, weight, task = frontier.take()
            before = self.work
            yield from task(weight)
            frontier.charge(features, self.work - before)

    def _visit(self, last: Visit | None, node: Node, cost: int, weight: int) -> Exploration:
        forward, heuristic, maze = self._forward, self._heuristic, self._forward.maze
        position = boxes, reach = node.boxes, node.reach
        if self.tree.find(boxes, reach):
            yield None
            return
        yield self.tree.add(node)
        self.work += 10
        if forward.stuck(node):
            return
        areas = list(maze.areas(maze.floor ^ boxes ^ reach))
        pushes = forward.corral_search.pushes_tried
        lost = any(forward.corral_search.hopeless(position, area) for area in areas)
        self.work += 20 + 25 * len(areas) + 8 * (forward.corral_search.pushes_tried - pushes)
        if lost:
            return
        packed = heuristic.packed(boxes)
        features = packed, len(areas), heuristic.clutter(boxes, reach, packed)
        stale = last.ends if last and not _better(features, last.features) else {}
        visit = Visit(node, features, cost, areas, {}, stale)
        movers = urgent_boxes(forward.checker, position, areas)
        if last:
            movers &= ~node.moved  # wherever it can go from here, it could go from the last stop
        if settled := movers & heuristic.settled(packed):
            unpacking = packed - 1, *features[1:]
            self._frontier.add(unpacking, weight + 1, cost, partial(self._expand, visit, settled))
        yield from self._expand(visit, movers ^ settled, weight)

    def _expand(self, visit: Visit, movers: Squares, weight: int) -> Iterator[None]:
        """Queue the likely moves one by one, and all the others of a box as a single task."""
        forward, heuristic, maze = self._forward, self._heuristic, self._forward.maze
        position = boxes, reach = visit.node.boxes, visit.node.reach
        packed = visit.features[0]
        for box in sorted({box for box, _, _ in forward.steps(boxes, reach, movers)}):
            trips = box_moves(maze, position, box, forward.live, pulling=False)
            visit.ends[box] = ends = trips.ends
            fresh = ends & ~visit.stale.get(box, 0)
            likely = ends & (maze.beside(box) | box | heuristic.wanted(boxes, packed))
            likely |= heuristic.best(trips.clear or ends, packed)
            likely |= heuristic.best(trips.clear & fresh or fresh, packed)
            self._queue(visit, box, trips, likely, weight + LIKELY)
            unlikely = weight + UNLIKELY
            for rest, extra in (ends & ~likely & fresh, 0), (ends & ~likely & ~fresh, STALE):
                if rest:
                    task = partial(self._queue_later, visit, box, trips, rest, unlikely)
                    self._frontier.add(visit.features, unlikely + extra, visit.cost - FAR, task)
            self.work += 30 + 10 * len(trips.blocking)
            yield None

    def _queue_later(
        self, visit: Visit, box: Square, trips: BoxMoves, ends: Squares, weight: int, _: int
    ) -> Iterator[None]:
        self._queue(visit, box, trips, ends, weight)
        yield None

    def _queue(
        self, visit: Visit, box: Square, trips: BoxMoves, ends: Squares, weight: int
    ) -> None:
        """Queue moves of a box, each under the features that it should lead to."""
        heuristic, others = self._heuristic, visit.node.boxes ^ box
        still_shut = sum(not area & trips.area for area in visit.areas)
        moves = [(end, trips.area ^ end, still_shut) for end in each(trips.clear & ends)]
        moves += [(end, side, still_shut + 1) for end, side in trips.blocking if end & ends]
        stale = visit.stale.get(box, 0)
        for end, reach, corrals in moves:
            node = Node(others | end, reach, end, visit.node)
            packed = heuristic.packed(node.boxes)
            features = packed, corrals, heuristic.clutter(node.boxes, reach, packed)
            if packed > visit.features[0]:
                own = 0  # a fresh start, or earlier arrivals that are doomed would crowd it out
            elif _better(features, visit.features):
                own = weight - LIKELY
            else:
                own = weight + STALE if end & stale else weight
            cost = (
                visit.cost + heuristic.costs[end.bit_length()] - heuristic.costs[box.bit_length()]
            )
            self._frontier.add(features, own, cost, partial(self._visit, visit, node, cost))
        self.work += heuristic.work * len(moves)


def _better(features: Features, before: Features) -> bool:
    return (features[0], -features[1] - features[2]) > (before[0], -before[1] - before[2])
