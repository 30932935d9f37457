"""How far boxes are from where they have to go, each as if it were alone on the map."""

from itertools import islice

from games.sokoban.maze import Maze, Square, Squares, each

FAR = 1_000
"""The distance to what cannot be reached."""

MOST_CHOICES = 32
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
        self._shared = {target: target for target in each(targets)}

    def __missing__(self, square: Square) -> list[tuple[int, Square]]:
        rings = self._maze.rings(square, self._maze.floor, pulling=self._pulling)
        choices = (
            (distance, self._shared[target])
            for distance, ring in enumerate(rings)
            for target in each(ring & self._targets)
        )
        self[square] = list(islice(choices, MOST_CHOICES)) or [(FAR, 0)]
        return self[square]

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
