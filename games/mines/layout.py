"""Where the mines lie, and what follows from that alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from core.dice import Dice
from core.play.rules import Cell
from games.mines.grid import Grid, Squares, first, grid_of, marked, nibbles, read_rows, shifted


@dataclass(frozen=True)
class Layout:
    """
    >>> layout = read_layout(["*...", "....", "...*"])
    >>> layout.grid.rows(layout.numbers), layout.three_bv
    (['0100', '1111', '0010'], 2)
    """

    width: int
    height: int
    mines: Squares

    @cached_property
    def grid(self) -> Grid:
        return grid_of(self.width, self.height)

    @cached_property
    def safe(self) -> Squares:
        return self.grid.all ^ self.mines

    @cached_property
    def zeros(self) -> Squares:
        return self.grid.all ^ self.grid.spread(self.mines)

    @cached_property
    def counts(self) -> int:
        """How many mines each square touches, as `nibbles`."""
        return sum(nibbles(shifted(self.mines, by) & self.grid.all) for by in self.grid.steps)

    @cached_property
    def numbers(self) -> str:
        return self.grid.digits(self.counts)

    @cached_property
    def openings(self) -> list[Squares]:
        """Each connected region of zeros, with the numbers on its edge."""
        found, left = [], self.zeros
        while left:
            found.append(self.opened_by(first(left)))
            left &= ~found[-1]
        return found

    @cached_property
    def lone_numbers(self) -> Squares:
        """Those that no opening shows, so that each takes a click."""
        return self.safe & ~self.grid.spread(self.zeros)

    @property
    def islands(self) -> int:
        """How many connected regions the lone numbers form."""
        count, left = 0, self.lone_numbers
        while left:
            count, left = count + 1, left & ~self.grid.flood(first(left), left)
        return count

    @property
    def three_bv(self) -> int:
        """The fewest clicks that clear the board without flags."""
        return len(self.openings) + self.lone_numbers.bit_count()

    def solved_three_bv(self, opened: Squares) -> int:
        whole = sum(not opening & self.zeros & ~opened for opening in self.openings)
        return whole + (self.lone_numbers & opened).bit_count()

    def opened_by(self, squares: Squares) -> Squares:
        return self.grid.flood(squares, self.zeros)

    def best_start(self) -> Cell:
        """A square of the largest opening, or failing that any safe square."""
        largest = max(self.openings, key=int.bit_count, default=0)
        cells = self.grid.cells(largest & self.zeros or self.safe)
        return cells[len(cells) // 2]

    def rows(self) -> list[str]:
        text = self.grid.digits(nibbles(self.mines))
        return self.grid.rows(text.replace("0", ".").replace("1", "*"))


def read_layout(rows: Sequence[str]) -> Layout:
    grid, text = read_rows(rows, ".*")
    return Layout(grid.width, grid.height, marked(text, "*"))


def scatter(count: int, over: Squares, dice: Dice) -> Squares:
    """`count` of the squares in `over`, every choice being as likely as any other."""
    places = [index for index, bit in enumerate(f"{over:b}") if bit == "1"]
    bits = ["0"] * over.bit_length()
    for left in range(len(places), len(places) - count, -1):
        drawn = dice.below(left)
        bits[places[drawn]] = "1"
        places[drawn] = places[left - 1]
    return int("".join(bits) or "0", 2)


def deal(grid: Grid, mines: int, start: Cell, dice: Dice, *, opening: bool = False) -> Layout:
    """A random layout with no mine on `start`; with `opening`, nor around it if there is room."""
    clear = grid.square(start)
    if opening and mines <= grid.area - grid.spread(clear).bit_count():
        clear = grid.spread(clear)
    return Layout(grid.width, grid.height, scatter(mines, grid.all ^ clear, dice))
