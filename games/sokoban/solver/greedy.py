"""Best-first search, one push at a time. It is quick on small and crowded maps."""

from heapq import heappop, heappush
from itertools import count

from games.sokoban.maze import Square, each
from games.sokoban.solver.directions import Direction
from games.sokoban.solver.distances import Choices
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

    def waiting(self) -> int:
        return len(self._queue)

    def explore(self) -> Exploration:
        tree, maze = self.tree, self.direction.maze
        for root in self.direction.roots():
            yield tree.add(root)
            for box in each(root.boxes):
                if box not in self._choices and self._choices[box]:
                    yield None
            yield from self._expand(root)
        while self._queue:
            _, _, parent, source, target, hero = heappop(self._queue)
            boxes = parent.boxes ^ source ^ target
            if not tree.find(boxes, hero):
                node = tree.add(Node(boxes, maze.flood(hero, maze.floor ^ boxes), target, parent))
                yield node
                yield from self._expand(node)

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
