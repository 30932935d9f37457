"""Where the tiles lie, and which positions can be solved.

Places are numbered in reading order from 0. Tile 1 belongs in place 0, and the gap in the last.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from core.dice import Dice
from core.errors import MalformedError
from core.i18n import gettext
from core.play.rules import Cell

GAP = 0
SIDES = range(2, 11)


class Size(NamedTuple):
    columns: int
    rows: int

    @property
    def places(self) -> range:
        return range(self.columns * self.rows)

    def cell(self, place: int) -> Cell:
        return place % self.columns, place // self.columns

    def place(self, cell: Cell) -> int:
        return cell[1] * self.columns + cell[0]

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.columns and 0 <= cell[1] < self.rows


class Position(NamedTuple):
    size: Size
    tiles: bytes  # the tile in each place

    @property
    def gap(self) -> int:
        return self.tiles.index(GAP)

    @property
    def solved(self) -> bool:
        return self == goal(self.size)

    def cell_of(self, tile: int) -> Cell:
        return self.size.cell(self.tiles.index(tile))

    def corner(self, size: Size) -> tuple["Position", list[int]]:
        """The bottom right as a puzzle of its own, and for each of its tiles the number here.

        All tiles outside it must be home.
        """
        left, top = self.size.columns - size.columns, self.size.rows - size.rows
        places = [self.size.place((left + x, top + y)) for x, y in map(size.cell, size.places)]
        numbers = [GAP, *(place + 1 for place in places[:-1])]
        return Position(size, bytes(numbers.index(self.tiles[at]) for at in places)), numbers

    def after(self, moved: Iterable[int]) -> "Position":
        """With these tiles slid into the gap in turn. The caller knows that each is beside it."""
        tiles = self.tiles
        for tile in moved:
            tiles = tiles.translate(exchange(tile))
        return Position(self.size, tiles)


@cache
def exchange(tile: int) -> bytes:
    """The table with which `bytes.translate` makes a tile and the gap change places."""
    return bytes.maketrans(bytes([GAP, tile]), bytes([tile, GAP]))


@cache
def goal(size: Size) -> Position:
    return Position(size, bytes([*size.places[1:], GAP]))


@cache
def distances(size: Size) -> list[bytes]:
    """The steps between every two places."""
    cells = [size.cell(place) for place in size.places]
    return [bytes(abs(x - u) + abs(y - v) for u, v in cells) for x, y in cells]


@cache
def neighbours(size: Size) -> list[list[int]]:
    return [[place for place in size.places if steps[place] == 1] for steps in distances(size)]


def solvable(position: Position) -> bool:
    """A move exchanges two things and takes the gap one step, so the two parities stay equal."""
    homes = [(tile - 1) % len(position.tiles) for tile in position.tiles]
    exchanges = 0
    for place in position.size.places:
        while (home := homes[place]) != place:
            homes[place], homes[home] = homes[home], home
            exchanges += 1
    return exchanges % 2 == distances(position.size)[position.gap][-1] % 2


def shuffled(size: Size, dice: Dice) -> Position:
    """Uniform over the solvable positions that are not solved."""
    while True:
        position = Position(size, bytes(dice.shuffled(size.places)))
        if solvable(position) and not position.solved:
            return position


def checked(tiles: Sequence[int], columns: int) -> Position:
    """The position, or a MalformedError that says why it is none that can be solved."""
    if columns not in SIDES or len(tiles) > SIDES[-1] * columns or len(tiles) < SIDES[0] * columns:
        raise MalformedError(gettext("A sliding puzzle has from 2 to 10 rows and columns."))
    if len(tiles) % columns:
        raise MalformedError(gettext("The last row is shorter than the others."))
    size = Size(columns, len(tiles) // columns)
    if missing := [tile for tile in size.places if tile not in tiles]:
        raise MalformedError(
            gettext(
                "There is no {missing}. This board needs each number from 1 to {last} once, "
                "and 0 for the gap.",
                missing=missing[0],
                last=len(tiles) - 1,
            )
        )
    position = Position(size, bytes(map(int, tiles)))
    if not solvable(position):
        raise MalformedError(
            gettext(
                "This position is impossible: sliding always leaves two tiles the wrong way "
                "round. Exchange any two tiles, and it can be solved."
            )
        )
    return position
