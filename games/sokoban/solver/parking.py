"""How bad each square is to leave a box on: far from a target, or in the way of other boxes."""

from collections import defaultdict

from games.sokoban.bitboards import Square, Squares, each
from games.sokoban.solver.directions import Direction
from games.sokoban.solver.distances import measure
from games.sokoban.solver.search import Chore

OUT_OF_TURN = 6
"""The cost of a target, as a place to park."""


class Parking:
    def __init__(self, direction: Direction) -> None:
        self._direction = direction
        self.costs = measure(direction.maze, direction.targets, pulling=direction.pulling)
        """By the length of each square's bit."""
        self._squares_by_cost: list[Squares] = []

    def prepare(self) -> Chore[None]:
        direction, maze = self._direction, self._direction.maze
        by_cost: defaultdict[int, Squares] = defaultdict(int)
        for square in each(direction.live):
            if square & direction.targets:
                harm = OUT_OF_TURN
            else:
                cut_off = (
                    direction.live ^ square ^ direction.runs(direction.targets, maze.floor ^ square)
                )
                harm = 2 * sum(
                    min(3, lost.bit_count()) for lost in (cut_off, cut_off & direction.sources)
                )
                yield 40
            self.costs[square.bit_length()] += harm
            by_cost[self.costs[square.bit_length()]] |= square
        self._squares_by_cost = [by_cost[cost] for cost in sorted(by_cost)]

    def best(self, squares: Squares) -> Square:
        for equals in self._squares_by_cost:
            if best := equals & squares:
                return best & -best
        return 0
