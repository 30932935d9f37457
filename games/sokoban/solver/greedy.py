"""Best-first search, one push at a time. It is quick on small and crowded maps."""

from collections.abc import Iterator
from heapq import heappop, heappush

from games.sokoban.maze import Square
from games.sokoban.solver.matching import Pairing, match_to
from games.sokoban.solver.search import Search
from games.sokoban.solver.tree import Node

Waiting = tuple[int, int, Node, Pairing, Square, Square, Square]


class Greedy(Search):
    """Always goes on from the position whose boxes are nearest to their targets."""

    def explore(self) -> Iterator[Node | None]:
        direction, tree, maze = self.direction, self.tree, self.direction.maze
        matching = yield from match_to(maze, direction.targets, pulling=direction.pulling)
        tables = matching.tables
        queue: list[Waiting] = []
        order = 0

        def expand(node: Node, moved: Square, pairing: Pairing, cost: int) -> None:
            nonlocal order
            boxes, reach = node.boxes, node.reach
            movers = direction.movers(boxes, reach, moved)
            for source, target, hero in direction.steps(boxes, reach, movers):
                if not tree.find(boxes ^ source ^ target, hero):
                    number = source.bit_length()
                    table = tables[pairing.index(number)]
                    estimate = cost + min(1, table[target.bit_length()] - table[number])
                    order += 1
                    heappush(queue, (estimate, order, node, pairing, source, target, hero))
            self.waiting = len(queue)
            self.work += 30 + len(pairing)

        for boxes, reach in direction.roots:
            pairing = yield from matching.pair(boxes)
            node = tree.add(boxes, reach, None)
            yield node
            expand(node, 0, pairing, matching.cost(pairing))
        while queue:
            _, _, parent, pairing, source, target, hero = heappop(queue)
            boxes = parent.boxes ^ source ^ target
            if tree.find(boxes, hero):
                continue
            node = tree.add(boxes, maze.flood(hero, maze.floor ^ boxes), parent)
            yield node
            pairing = pairing.copy()
            slot = pairing.index(source.bit_length())
            pairing[slot] = target.bit_length()
            matching.improve(pairing, slot)
            expand(node, target, pairing, matching.cost(pairing))
