"""The rules see a permutation and which tiles look alike, never pixels.

Places and tiles are both numbered row by row, so tile 5 belongs in place 5.
"""

from dataclasses import dataclass
from typing import NamedTuple

from core.errors import IllegalMoveError, MalformedError
from core.i18n import gettext
from core.play.rules import Cell, Outcome

SIDES = range(2, 13)
LONGEST_NAME = 100


@dataclass(frozen=True)
class Puzzle:
    """A picture, its cut and its shuffle."""

    picture: str
    columns: int
    rows: int
    order: tuple[int, ...]  # the tile in each place
    kinds: tuple[int, ...]  # for each tile, the first tile that looks the same

    def cell(self, place: int) -> Cell:
        return place % self.columns, place // self.columns

    def place(self, cell: Cell) -> int:
        return cell[1] * self.columns + cell[0]


@dataclass(frozen=True)
class Tiles:
    """Where the tiles lie now."""

    puzzle: Puzzle
    order: tuple[int, ...]

    def fits(self, tile: int, place: int) -> bool:
        return self.puzzle.kinds[tile] == self.puzzle.kinds[place]

    def misplaced(self) -> list[int]:
        return [place for place, tile in enumerate(self.order) if not self.fits(tile, place)]


class Swap(NamedTuple):
    first: int
    second: int


def start(puzzle: Puzzle) -> Tiles:
    return Tiles(puzzle, puzzle.order)


def apply(tiles: Tiles, swap: Swap) -> Tiles:
    first, second = swap
    if outcome(tiles):
        raise IllegalMoveError(gettext("The picture is already finished."))
    if not (0 <= first < len(tiles.order) and 0 <= second < len(tiles.order)):
        raise IllegalMoveError(gettext("There is no tile there."))
    if first == second:
        raise IllegalMoveError(gettext("A tile cannot swap with itself."))
    order = list(tiles.order)
    order[first], order[second] = order[second], order[first]
    return Tiles(tiles.puzzle, tuple(order))


def outcome(tiles: Tiles) -> Outcome | None:
    """A board that looks finished is finished."""
    return "won" if all(map(tiles.fits, tiles.order, range(len(tiles.order)))) else None


def write_setup(puzzle: Puzzle) -> str:
    """
    >>> write_setup(Puzzle("cat", 2, 2, (1, 0, 3, 2), (0, 1, 2, 2)))
    'cat;2x2;1,0,3,2;0,1,2,2'
    """
    lists = (",".join(map(str, numbers)) for numbers in (puzzle.order, puzzle.kinds))
    return ";".join([puzzle.picture, f"{puzzle.columns}x{puzzle.rows}", *lists])


def read_setup(text: str) -> Puzzle:
    try:
        picture, size, order, kinds = text.rsplit(";", 3)
        columns, rows = _numbers(size, "x")
        puzzle = Puzzle(picture, columns, rows, _numbers(order, ","), _numbers(kinds, ","))
    except ValueError as error:
        raise MalformedError(gettext("This is not a picture puzzle.")) from error
    if columns not in SIDES or rows not in SIDES or not 0 < len(picture) <= LONGEST_NAME:
        raise MalformedError(
            gettext("A picture puzzle has a picture, and from 2×2 to 12×12 tiles.")
        )
    places = list(range(columns * rows))
    if sorted(puzzle.order) != places or len(puzzle.kinds) != len(places):
        raise MalformedError(gettext("The puzzle does not have each of its tiles once."))
    return puzzle


def write_move(swap: Swap) -> str:
    return f"{swap.first}-{swap.second}"


def read_move(text: str) -> Swap:
    try:
        first, second = _numbers(text, "-")
    except ValueError as error:
        raise MalformedError(gettext("This is not a swap of two tiles.")) from error
    return Swap(first, second)


def _numbers(text: str, separator: str) -> tuple[int, ...]:
    parts = text.split(separator)
    if not all(part.isascii() and part.isdigit() and len(part) <= 3 for part in parts):
        raise ValueError(text[:20])
    return tuple(map(int, parts))
