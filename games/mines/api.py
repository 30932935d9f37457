"""Minesweeper for scripts: plain data in and out.

A layout's rows use "*" for a mine and "." for a safe square. A position's rows use digits for open
squares and "?" for covered ones. Cells are (x, y) from the top left.
"""

from time import process_time
from typing import Any

from core.arguments import check_type
from core.dice import Dice
from core.errors import MalformedError
from core.i18n import gettext, ngettext
from core.jobs import OutOfTimeError, finish, within
from games.mines.generator import TooDenseError, no_guess_layout
from games.mines.grid import grid_of
from games.mines.layout import read_layout
from games.mines.setup import LARGEST_SIDE
from games.mines.solver.counting import TooHardError
from games.mines.solver.guess import best_guess
from games.mines.solver.odds import analyse, risks
from games.mines.solver.position import read_position, settle

__all__ = ["advise", "no_guess_board", "probabilities", "read_replay", "three_bv"]
LONGEST_SEARCH = 5  # seconds of the processor


def three_bv(rows: list[str]) -> int:
    """The fewest clicks that clear a layout without flags.

    >>> three_bv([".*...", "....."])
    4
    """
    return read_layout(rows).three_bv


def probabilities(rows: list[str], mines: int) -> list[list[float | None]]:
    """The exact chance of a mine on each covered square, and None for each open one.

    >>> probabilities(["?1??"], 1)
    [[0.5, None, 0.5, 0.0]]
    """
    return risks(finish(analyse(read_position(rows, mines))))


def advise(rows: list[str], mines: int) -> list[tuple[int, int]]:
    """The certainly safe cells, or else the one best guess. A cleared board gives none.

    >>> advise(["?1??"], 1)
    [(3, 0)]
    """
    position = read_position(rows, mines)
    try:
        analysis = finish(analyse(position))
    except TooHardError:
        if safe := finish(settle(position))[0].safe:
            return position.grid.cells(safe)
        raise
    if analysis.position.safe or not analysis.puzzle.undecided:
        return position.grid.cells(analysis.position.safe)
    return [position.grid.cell(finish(best_guess(analysis)))]


def no_guess_board(
    width: int, height: int, mines: int, first: tuple[int, int], seed: int
) -> list[str]:
    """A layout that logic alone clears from `first`. The same arguments give the same layout."""
    if not isinstance(first, tuple | list) or len(first) != 2:
        raise MalformedError(
            gettext("The first cell must be a pair (x, y), not {cell}.", cell=repr(first))
        )
    if not all(isinstance(number, int) for number in (width, height, mines, *first, seed)):
        raise MalformedError(
            gettext("The size, the mines, the first cell and the seed must be integers.")
        )
    if not (1 <= width <= LARGEST_SIDE and 1 <= height <= LARGEST_SIDE):
        raise MalformedError(
            gettext(
                "Each side must be from 1 to {most}, not {width}×{height}.",
                most=LARGEST_SIDE,
                width=width,
                height=height,
            )
        )
    grid = grid_of(width, height)
    if not 0 <= mines < grid.area:
        raise MalformedError(
            ngettext(
                "The board takes from 0 to {count} mine, not {mines}.",
                "The board takes from 0 to {count} mines, not {mines}.",
                grid.area - 1,
                count=str(grid.area - 1),
                mines=str(mines),
            )
        )
    if first not in grid:
        raise MalformedError(
            gettext("The first cell {cell} is not on the {size} board.", cell=first, size=grid)
        )
    search = no_guess_layout(grid, mines, first, Dice(seed))
    try:
        return finish(within(search, LONGEST_SEARCH, process_time)).rows()
    except OutOfTimeError:
        raise TooDenseError(grid, mines) from None


def read_replay(data: bytes) -> dict[str, Any]:
    """The layout and the figures of an AVF, RMV or EVF file. It needs sweeping-view."""
    from games.mines.formats.replays.reader import read_recording

    check_type(bytes, bytearray, memoryview, data=data)
    recording = read_recording(bytes(data))
    layout = recording.layout
    return {
        "rows": layout.rows(),
        "won": recording.won,
        "milliseconds": recording.milliseconds,
        "three_bv": layout.three_bv,
        "solved_three_bv": layout.solved_three_bv(recording.opened),
        "openings": len(layout.openings),
        "islands": layout.islands,
    }
