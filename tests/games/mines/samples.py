"""What the tests of Minesweeper share."""

from core.jobs import finish
from games.mines.solver.odds import analyse
from games.mines.solver.position import Position

# It needs no guess, but some of its mines take two numbers, and lie among those of later pairs.
HARD_START = "o8,8=16x16=20040040810024601500108200001000404010060500004212013000424415401800"


def needs_no_guess(layout, start):
    """Judged by the exact counter, which shares no reasoning with the generator."""
    grid, total = layout.grid, layout.mines.bit_count()
    opened, safe, mines = 0, grid.square(start), 0
    while safe:
        assert not safe & layout.mines
        opened |= layout.opened_by(safe)
        position = Position(grid, layout.numbers, grid.all ^ opened, total, mines=mines)
        position = finish(analyse(position)).position
        safe, mines = position.safe, position.mines
    return opened == layout.safe
