"""Best-first search, one push at a time. It is quick on small and crowded maps."""

from heapq import heappop, heappush
from itertools import count

from games.sokoban.bitboards import Square
from games.sokoban.solver.directions import Direction
from games.sokoban.solver.distances import LARGE_FLOOR, Choices
from games.sokoban.solver.search import Exploration, Search
from games.sokoban.solver.tree import Node

MANY_BOXES = 30
"""With more, a step is judged by the one box that moves, and not by matching them all again."""


class Greedy(Search):
    """Always goes on from the position whose boxes are nearest to their targets."""

    def __init__(self, direction: Direction, share: float = 1) -> None:
        super().__init__(direction, share)
        self._choices = Choices(direction.maze, direction.targets, pulling=direction.pulling)
        self._queue: list[tuple[int, int, Node, Square, Square, Square]] = []
        self._newest_first = count(step=-1)
        self._large = direction.maze.floor.bit_count() > LARGE_FLOOR

    def waiting(self) -> int:
        return len(self._queue)

    def explore(self) -> Exploration:
        tree, maze = self.tree, self.direction.maze
        for root in self.direction.roots():
            yield tree.add(root)
            yield from self._choices.prepare(root.boxes)
            yield from self._expand(root)
        while self._queue:
            _, _, parent, source, target, hero = heappop(self._queue)
            boxes = parent.boxes ^ source ^ target
            if not target:
                yield from self._expand(parent)
            elif not tree.find(boxes, hero):
                node = tree.add(Node(boxes, maze.flood(hero, maze.floor ^ boxes), target, parent))
                yield node
                if not (self._large and self._hurry(node)):
                    yield from self._expand(node)

    def _hurry(self, node: Node) -> bool:
        """Take the first step that gains, and list the thousands of others only if that fails."""
        direction, choices = self.direction, self._choices
        loose = node.boxes & ~direction.targets
        if loose.bit_count() <= MANY_BOXES:
            return False
        self.work += loose.bit_count()
        cost, movers = choices.cost(node.boxes), direction.movers(node) & loose
        for source, target, hero in direction.steps(node.boxes, node.reach, movers):
            if choices[target][0] < choices[source][0]:
                heappush(self._queue, (cost + 1, next(self._newest_first), node, 0, 0, 0))
                heappush(
                    self._queue, (cost - 1, next(self._newest_first), node, source, target, hero)
                )
                return True
        return False

    def _expand(self, node: Node) -> Exploration:
        """Queue each step. Most are never taken, so finding the hero's reach can wait."""
        direction, choices, boxes = self.direction, self._choices, node.boxes
        loose = (boxes & ~direction.targets).bit_count()
        cost = choices.cost(boxes) if loose > MANY_BOXES else 0
        self.work += 15 if direction.pulling else 35 + 2 * loose
        for source, target, hero in direction.steps(boxes, node.reach, direction.movers(node)):
            moved = boxes ^ source ^ target
            if self.tree.find(moved, hero):
                continue
            if cost or target not in choices:
                yield None  # either can be slow on a huge map
            if cost:
                estimate = cost + choices[target][0][0] - choices[source][0][0]
            else:
                estimate = choices.cost(moved)
                self.work += 2 + loose // 2
            heappush(self._queue, (estimate, next(self._newest_first), node, source, target, hero))
