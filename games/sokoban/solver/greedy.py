"""Best-first search, one step at a time. It is quick on small and crowded maps."""

from games.sokoban.bitboards import Square, Squares
from games.sokoban.solver.directions import Direction
from games.sokoban.solver.distances import LARGE_FLOOR, Choices
from games.sokoban.solver.frontier import Frontier
from games.sokoban.solver.journeys import move_number
from games.sokoban.solver.search import Chore, Exploration, Search
from games.sokoban.solver.tree import Node

MANY_BOXES = 30
"""With more, a step is judged by the one box that moves, and not by matching them all again."""

Task = tuple[Node, Square, Square, Square]
"""A position and a step from it. Or, with no step, a position whose steps were put off."""


class Greedy(Search):
    """Goes on from the position whose boxes are nearest to their targets."""

    def __init__(self, direction: Direction, share: float = 1) -> None:
        super().__init__(direction, share)
        self._choices = Choices(direction.maze, direction.targets, pulling=direction.pulling)
        self._frontier: Frontier[int, Task] = Frontier(float)  # it has one heap
        self._large = direction.maze.floor.bit_count() > LARGE_FLOOR

    def waiting(self) -> int:
        return self._frontier.size

    def explore(self) -> Exploration:
        tree, maze = self.tree, self.direction.maze
        for root in self.direction.roots():
            yield tree.add(root)
            yield from self._choices.prepare(root.boxes)
            yield from self._expand(root)
        while self._frontier.size:
            parent, source, target, hero = self._frontier.take(0)
            boxes = parent.boxes ^ source ^ target
            if not target:
                yield from self._expand(parent)
            elif not tree.find(boxes, hero):
                node = tree.add(Node(boxes, maze.flood(hero, maze.floor ^ boxes), target, parent))
                yield node
                if not (self._large and self._hurry(node)):
                    yield from self._expand(node)

    def _movers(self, node: Node) -> Squares:
        direction, maze = self.direction, self.direction.maze
        if direction.stuck(node):
            return 0
        return direction.movers(node, maze.areas(maze.floor ^ node.boxes ^ node.reach))

    def _hurry(self, node: Node) -> bool:
        """Take the first step that gains, and list the thousands of others only if that fails."""
        direction, choices = self.direction, self._choices
        loose = node.boxes & ~direction.targets
        if loose.bit_count() <= MANY_BOXES:
            return False
        self.work += loose.bit_count()
        cost, movers = choices.cost(node.boxes), self._movers(node) & loose
        for source, target, hero in direction.steps(node.boxes, node.reach, movers):
            if choices[target][0] < choices[source][0]:
                self._frontier.add(0, cost + 1, (node, 0, 0, 0))
                self._frontier.add(0, cost - 1, (node, source, target, hero))
                return True
        return False

    def _expand(self, node: Node) -> Chore[None]:
        """Queue each step. Most are never taken, so finding the hero's reach can wait."""
        direction, choices, boxes = self.direction, self._choices, node.boxes
        loose = (boxes & ~direction.targets).bit_count()
        cost = choices.cost(boxes) if loose > MANY_BOXES else 0
        self.work += 20 + loose if direction.pulling else 35 + 2 * loose
        for source, target, hero in direction.steps(boxes, node.reach, self._movers(node)):
            moved = boxes ^ source ^ target
            if self.tree.find(moved, hero):
                continue
            if target not in choices:
                yield 100  # measuring from a new square is slow on a huge map
            if cost:
                estimate = cost + choices[target][0][0] - choices[source][0][0]
                yield 4
            else:
                estimate = choices.cost(moved)
                self.work += 4 + loose
            task = node, source, target, hero
            self._frontier.add(0, estimate, task, move_number(source, target))
