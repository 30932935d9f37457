"""A map as bitboards, for the code that has to look at many positions.

A set of squares is one big integer with a bit for each square, row after row. Shifting it by 1 or
by a row moves every square at once. A blank margin keeps the rows from running into each other.
"""

from collections.abc import Iterable, Iterator

from core.play.rules import Cell
from games.sokoban.level import make_level

Squares = int
"""A set of squares."""

Square = int
"""A set of exactly one square."""

Position = tuple[Squares, Squares]
"""The boxes, and the squares that the hero can walk to. Where he stands among them is no matter."""


def each(squares: Squares) -> Iterator[Square]:
    """The squares of a set, in reading order.

    >>> list(each(0b1010))
    [2, 8]
    """
    while squares:
        square = squares & -squares
        yield square
        squares ^= square


def shift(squares: Squares, step: int) -> Squares:
    return squares << step if step > 0 else squares >> -step


class Maze:
    """The floor and the portals of a map, and where its boxes and its hero start."""

    def __init__(
        self, row: int, floor: Squares, goals: Squares, boxes: Squares, hero: Square
    ) -> None:
        self.row = row
        self.steps = (-1, -row, 1, row)  # in the order of LURD
        self.floor = floor
        self.goals = goals
        self.boxes = boxes
        self.hero = hero
        self.spare_goals = goals.bit_count() - boxes.bit_count()
        self._kept: dict[int, Square] = {}

    @classmethod
    def read(cls, board: str) -> "Maze":
        """An XSB board without its scenery. Raises MalformedError if it is not playable."""
        level = make_level(board.replace("-", " ").replace("_", " ").splitlines())
        blank = cls(level.width + 1, 0, 0, 0, 0)
        layers = level.floor, level.portals, level.boxes, [level.hero]
        return cls(blank.row, *map(blank.squares, layers))

    def squares(self, cells: Iterable[Cell]) -> Squares:
        return sum(1 << (y + 1) * self.row + x for x, y in cells)

    def cells(self, squares: Squares) -> Iterator[Cell]:
        for square in each(squares):
            y, x = divmod(square.bit_length() - 1, self.row)
            yield x, y - 1

    def kept(self, square: Square) -> Square:
        """One copy for all the tables that hold it: on a huge map, a square takes kilobytes."""
        number = square.bit_length()
        return self._kept.setdefault(number, 1 << number - 1)

    def distance(self, one: Square, other: Square) -> int:
        """The steps between two squares, if nothing were in the way."""
        y, x = divmod(one.bit_length() - 1, self.row)
        other_y, other_x = divmod(other.bit_length() - 1, self.row)
        return abs(x - other_x) + abs(y - other_y)

    def beside(self, squares: Squares) -> Squares:
        """Everything one step away from these squares, walls included."""
        return squares << 1 | squares >> 1 | squares << self.row | squares >> self.row

    def around(self, squares: Squares) -> Squares:
        """These squares and their eight neighbours, walls included."""
        wide = squares | squares << 1 | squares >> 1
        return wide | wide << self.row | wide >> self.row

    def flood(self, start: Squares, free: Squares) -> Squares:
        """The free squares that are joined to `start`, which must itself be free."""
        row = self.row
        while True:
            # The carry of an addition runs to the right-hand end of every row in one go.
            grown = ((free + start) ^ free | start | start >> 1) & free
            grown |= (grown << row | grown >> row) & free
            if grown == start:
                return start
            start = grown

    def walk(self, free: Squares, start: Square, end: Square) -> str:
        """A shortest walk, with few turns."""
        steps, rings = self.steps, [end]
        while not rings[-1] & start:
            free ^= rings[-1]
            rings.append(self.beside(rings[-1]) & free)
        letters, way = [], 0
        for ring in rings[-2::-1]:
            way = next(way for way in (way, 0, 1, 2, 3) if shift(start, steps[way]) & ring)
            start = shift(start, steps[way])
            letters.append("lurd"[way])
        return "".join(letters)

    def areas(self, free: Squares) -> Iterator[Squares]:
        """The free squares, split into the parts that hang together."""
        while free:
            area = self.flood(free & -free, free)
            yield area
            free ^= area

    def position(self, boxes: Squares, hero: Square) -> Position:
        return boxes, self.flood(hero, self.floor ^ boxes)

    def pushed(self, boxes: Squares, free: Squares) -> Squares:
        """Where one push could put any of these boxes, if the hero could get anywhere."""
        row = self.row
        return free & (
            (boxes & free << 1) << 1
            | (boxes & free >> 1) >> 1
            | (boxes & free << row) << row
            | (boxes & free >> row) >> row
        )

    def pulled(self, boxes: Squares, free: Squares) -> Squares:
        """Where any of these boxes could have been one push ago."""
        row = self.row
        return free & (
            boxes << 1 & free >> 1
            | boxes >> 1 & free << 1
            | boxes << row & free >> row
            | boxes >> row & free << row
        )

    def rings(self, boxes: Squares, free: Squares, *, pulling: bool) -> Iterator[Squares]:
        """The squares that are 0, 1, 2 and more pushes (or pulls) from the nearest box."""
        move = self.pulled if pulling else self.pushed
        ring = seen = boxes
        while ring:
            yield ring
            ring = move(ring, free) & ~seen
            seen |= ring

    def spread(self, boxes: Squares, free: Squares, *, pulling: bool) -> Squares:
        """Everywhere that any of these boxes could be pushed (or pulled) to."""
        return sum(self.rings(boxes, free, pulling=pulling))
