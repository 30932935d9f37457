"""How far boxes are from where they have to go, each as if it were alone on the map."""

from collections.abc import Iterable
from itertools import islice

from games.sokoban.bitboards import Maze, Square, Squares, each
from games.sokoban.solver.search import Chore

FAR = 1_000
"""The distance to what cannot be reached."""

MOST_CHOICES = 32
LARGE_FLOOR = 400
LOOSE = 2
"""What any box that is not on a target costs, beyond its distance."""
CROWDED_OUT = 40
"""What it costs when other boxes have taken all of its choices."""


def measure(maze: Maze, targets: Squares, *, pulling: bool) -> list[int]:
    """By the length of each square's bit, the pushes (or pulls) to the nearest target."""
    table = [FAR] * (maze.floor.bit_length() + 1)
    for distance, ring in enumerate(maze.rings(targets, maze.floor, pulling=not pulling)):
        for square in each(ring):
            table[square.bit_length()] = distance
    return table


class Choices(dict[Square, list[tuple[int, Square]]]):
    """For each square, the nearest targets with their distances. Filled in as it is needed."""

    def __init__(self, maze: Maze, targets: Squares, *, pulling: bool) -> None:
        self._maze = maze
        self._targets = targets
        self._pulling = pulling
        self._tables: dict[Square, list[int]] = {}

    def prepare(self, boxes: Squares) -> Chore[None]:
        """On a large floor with few targets, measuring from them is the quicker way round."""
        maze = self._maze
        if self._targets.bit_count() <= MOST_CHOICES and maze.floor.bit_count() > LARGE_FLOOR:
            for target in set(each(self._targets)) - self._tables.keys():
                self._tables[target] = measure(maze, target, pulling=self._pulling)
                yield 100
        for box in each(boxes):
            if box not in self:
                self.__missing__(box)
                yield 100

    def __missing__(self, square: Square) -> list[tuple[int, Square]]:
        nearest = list(islice(self._nearest(square), MOST_CHOICES))
        self[self._maze.kept(square)] = nearest or [(FAR, 0)]
        return self[square]

    def _nearest(self, square: Square) -> Iterable[tuple[int, Square]]:
        if self._tables:
            number = square.bit_length()
            return sorted((table[number], target) for target, table in self._tables.items())
        rings = self._maze.rings(square, self._maze.floor, pulling=self._pulling)
        return (
            (distance, self._maze.kept(target))
            for distance, ring in enumerate(rings)
            for target in each(ring & self._targets)
        )

    def cost(self, boxes: Squares) -> int:
        """Each box that is not on a target takes the nearest one that is left.

        This is not the best matching, and it steers better for that: it counts a target that
        was filled too early against the box that now has further to go.
        """
        loose, empty, total = boxes & ~self._targets, self._targets & ~boxes, 0
        while loose:
            box = loose & -loose
            loose ^= box
            for distance, target in self[box]:  # noqa: B007
                if target & empty:
                    empty ^= target
                    break
            else:
                total += CROWDED_OUT
            total += distance + LOOSE
        return total
