"""A rectangle of squares in which any set of squares is one integer, a bit a square.

Each row is followed by a spare bit, so that a shift sideways never spills into the next row.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from core.errors import MalformedError
from core.i18n import gettext, ngettext
from core.play.rules import Cell

Squares = int
"""A set of squares. A single square is a set of one."""


def each(squares: Squares) -> Iterator[Squares]:
    """The squares of a set, one at a time, in reading order.

    >>> list(each(0b1010))
    [2, 8]
    """
    while squares:
        rest = squares & (squares - 1)
        yield squares ^ rest
        squares = rest


def first(squares: Squares) -> Squares:
    return squares & -squares


def union(sets: Iterable[Squares]) -> Squares:
    total = 0
    for squares in sets:
        total |= squares
    return total


def shifted(squares: Squares, step: int) -> Squares:
    return squares << step if step >= 0 else squares >> -step


def nibbles(squares: Squares) -> int:
    """The set with a hexadecimal digit for each bit, so that sets can be added square by square.

    >>> hex(nibbles(0b101) + nibbles(0b110))
    '0x211'
    """
    return int(f"{squares:b}", 16)


class Grid:
    """The geometry of one board size. `grid_of` shares them."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.area = width * height
        self.stride = stride = width + 1
        self.all: Squares = int(("0" + "1" * width) * height, 2)
        self.steps = sorted({dy * stride + dx for dy in (-1, 0, 1) for dx in (-1, 0, 1)} - {0})
        self.corners = self.squares((x, y) for x in (0, width - 1) for y in (0, height - 1))

    def __str__(self) -> str:
        return f"{self.width}×{self.height}"

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def index(self, cell: Cell) -> int:
        return cell[1] * self.stride + cell[0]

    def square(self, cell: Cell) -> Squares:
        return 1 << self.index(cell)

    def squares(self, cells: Iterable[Cell]) -> Squares:
        return union(map(self.square, cells))

    def cell(self, square: Squares) -> Cell:
        y, x = divmod(square.bit_length() - 1, self.stride)
        return x, y

    def cells(self, squares: Squares) -> list[Cell]:
        bits, stride, found = f"{squares:b}"[::-1], self.stride, []
        index = bits.find("1")
        while index >= 0:
            found.append((index % stride, index // stride))
            index = bits.find("1", index + 1)
        return found

    def spread(self, squares: Squares) -> Squares:
        """The squares and all their neighbours."""
        wide = squares | squares << 1 | squares >> 1
        return (wide | wide << self.stride | wide >> self.stride) & self.all

    def around(self, square: Squares) -> Squares:
        return self.spread(square) ^ square

    def flood(self, squares: Squares, through: Squares) -> Squares:
        """The squares, and the neighbours of each one reached that lies in `through`."""
        while (grown := squares | self.spread(squares & through)) != squares:
            squares = grown
        return squares

    def nearest(self, squares: Squares, to: Squares) -> Squares:
        """Those of the squares that lie closest to some others. All of them, if there are none."""
        while squares and to and not to & squares:
            to = self.spread(to)
        return squares & to or squares

    def digits(self, total: int) -> str:
        """A sum of `nibbles` as text, a character a square, to be looked up by `index`."""
        return f"{total:0{self.stride * self.height}x}"[::-1]

    def rows(self, text: str) -> list[str]:
        """Text that is laid out like `digits`, cut into rows."""
        return [text[top : top + self.width] for top in range(0, len(text), self.stride)]


@lru_cache(maxsize=16)
def grid_of(width: int, height: int) -> Grid:
    return Grid(width, height)


def read_rows(rows: Sequence[str], alphabet: str) -> tuple[Grid, str]:
    """The grid that rows of text fill, and the text laid out like `Grid.digits`."""
    if not isinstance(rows, list | tuple) or not all(isinstance(row, str) for row in rows):
        raise MalformedError(gettext("A board is a list of rows, each of them a string."))
    if not rows or not rows[0]:
        raise MalformedError(gettext("The board has no squares."))
    width = len(rows[0])
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise MalformedError(
                ngettext(
                    "Row {row} has {count} square, but row 1 has {width}.",
                    "Row {row} has {count} squares, but row 1 has {width}.",
                    len(row),
                    count=str(len(row)),
                    row=str(number),
                    width=str(width),
                )
            )
        if stray := row.strip(alphabet):
            raise MalformedError(
                gettext(
                    "Row {row} holds {stray}; only {alphabet} are allowed.",
                    row=str(number),
                    stray=repr(stray[0]),
                    alphabet=alphabet,
                )
            )
    return grid_of(width, len(rows)), " ".join(rows) + " "


def marked(text: str, mark: str) -> Squares:
    """The squares at which text from `read_rows` holds `mark`."""
    return int(text[::-1].translate({ord(c): "01"[c == mark] for c in set(text)}), 2)
