"""What the tests of the generator and the daily share."""

from core.jobs import finish
from games.mines.solver.odds import analyse
from games.mines.solver.position import Position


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
