"""How far a position is from finished: the pushes between each box and a target of its own."""

from array import array
from collections.abc import Sequence

from games.sokoban.maze import Maze, Squares, each
from games.sokoban.solver.search import Chore

FAR = 1_000
"""What it costs to pair a box with a target that it cannot reach."""

MOST_DISTANCES = 100_000

Pairing = list[int]
"""For each target, the square number of its box. A spare target has square 0, which costs nothing.
"""


def numbers(squares: Squares) -> list[int]:
    """The number of a square is the length of its bit."""
    return [square.bit_length() for square in each(squares)]


def measure(maze: Maze, targets: Squares, *, pulling: bool) -> Sequence[int]:
    """By square number, the pushes (or pulls) that a lone box needs to the nearest target."""
    table = array("H", [0] + [FAR] * maze.floor.bit_length())
    for distance, ring in enumerate(maze.rings(targets, maze.floor, pulling=not pulling)):
        for number in numbers(ring):
            table[number] = distance
    return table


class Matching:
    """A good pairing is kept up from push to push by swaps, which is cheaper than the best one."""

    def __init__(self, tables: list[Sequence[int]]) -> None:
        self.tables = tables

    def pair(self, boxes: Squares) -> Chore[Pairing]:
        pairing = numbers(boxes)
        pairing += [0] * (len(self.tables) - len(pairing))
        if self.tables[0] is not self.tables[-1]:
            for target in [*range(len(pairing))] * 2:
                self.improve(pairing, target)
                yield None
        return pairing

    def cost(self, pairing: Pairing) -> int:
        return sum(table[box] for table, box in zip(self.tables, pairing, strict=True))

    def improve(self, pairing: Pairing, target: int) -> int:
        """Swap this target's box with others for as long as that pays. Returns the gain."""
        tables, gained = self.tables, 0
        while True:
            box, own = pairing[target], tables[target]
            best, partner = -own[box], target
            for other, table in enumerate(tables):
                rival = pairing[other]
                gain = table[rival] - table[box] - own[rival]
                if gain > best:
                    best, partner = gain, other
            if partner == target:
                return gained
            gained += best + own[box]
            pairing[target], pairing[partner] = pairing[partner], box
            target = partner


def match_to(maze: Maze, targets: Squares, *, pulling: bool) -> Chore[Matching]:
    """On a huge map all targets share one table, and every box just heads for the nearest."""
    if targets.bit_count() * maze.floor.bit_count() > MOST_DISTANCES:
        return Matching([measure(maze, targets, pulling=pulling)] * targets.bit_count())
    tables = []
    for target in each(targets):
        tables.append(measure(maze, target, pulling=pulling))
        yield None
    return Matching(tables)
