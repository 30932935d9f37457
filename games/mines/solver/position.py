"""What the player sees, and the puzzle that it poses."""

from collections.abc import Sequence
from typing import NamedTuple

from core.arguments import check_type
from core.errors import InputError, MalformedError
from core.i18n import gettext, ngettext
from core.jobs import Job
from games.mines.grid import Grid, Squares, each, marked, read_rows

Clue = tuple[Squares, int]
"""Some undecided squares, and how many of them are mines."""


class ContradictionError(InputError):
    """No layout fits a position."""

    def __init__(self) -> None:
        super().__init__(gettext("No layout of that many mines fits these numbers."))


class Puzzle(NamedTuple):
    """`mines` mines lie among the `undecided` squares, in a way that fits every clue."""

    clues: list[Clue]
    undecided: Squares
    mines: int

    def assuming(self, *, safe: Squares = 0, mines: Squares = 0) -> "Puzzle":
        rest = ~(safe | mines)
        clues = [(some & rest, need - (some & mines).bit_count()) for some, need in self.clues]
        return Puzzle(clues, self.undecided & rest, self.mines - mines.bit_count())


class Position(NamedTuple):
    """The open numbers and the total of mines, with any covered squares already decided."""

    grid: Grid
    numbers: str  # laid out like `Grid.digits`; only open squares are looked up
    covered: Squares
    total: int
    safe: Squares = 0
    mines: Squares = 0

    @property
    def undecided(self) -> Squares:
        return self.covered & ~(self.safe | self.mines)

    def number(self, square: Squares) -> int:
        return int(self.numbers[square.bit_length() - 1])

    def knowing(self, *, safe: Squares = 0, mines: Squares = 0) -> "Position":
        return self._replace(safe=self.safe | safe, mines=self.mines | mines)

    def clues(self) -> dict[Squares, Clue]:
        """What each open number says about the undecided squares that it touches."""
        spread, undecided, mines = self.grid.spread, self.undecided, self.mines
        found = {}
        for square in each(spread(undecided) & ~self.covered):
            near = spread(square)
            found[square] = near & undecided, self.number(square) - (near & mines).bit_count()
        return found


def read_position(rows: Sequence[str], mines: int) -> Position:
    grid, text = read_rows(rows, "?012345678")
    check_type(int, mines=mines)
    if mines < 0:
        raise MalformedError(
            gettext("The number of mines must be 0 or more, not {mines}.", mines=repr(mines))
        )
    covered = marked(text, "?")
    if mines > covered.bit_count():
        raise MalformedError(
            ngettext(
                "{count} mine does not fit in {squares} covered squares.",
                "{count} mines do not fit in {squares} covered squares.",
                mines,
                count=str(mines),
                squares=str(covered.bit_count()),
            )
        )
    if grid.all & ~grid.spread(covered) & ~marked(text, "0"):
        raise MalformedError(gettext("A number above 0 has no covered square around it."))
    return Position(grid, text, covered, mines)


def settle(position: Position) -> Job[tuple[Position, Puzzle]]:
    """Decide all that one number at a time can, and pose what is left as a puzzle."""
    clues = list(position.clues().values())
    while True:
        yield None
        safe = mines = 0
        doubtful = []
        for squares, need in clues:
            if need == 0:
                safe |= squares
            elif need == squares.bit_count():
                mines |= squares
            elif 0 < need < squares.bit_count():
                doubtful.append((squares, need))
            else:
                raise ContradictionError
        if safe & mines:
            raise ContradictionError
        puzzle = Puzzle(doubtful, position.undecided, position.total - position.mines.bit_count())
        if not safe | mines:
            return position, puzzle
        position = position.knowing(safe=safe, mines=mines)
        clues = puzzle.assuming(safe=safe, mines=mines).clues
