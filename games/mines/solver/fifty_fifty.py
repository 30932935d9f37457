"""50/50s: spots where two arrangements look the same from every safe square.

Two neighbours with one mine between them are such a spot when every square that touches only one
of them is a mine. So is a two-by-two block with mines on a diagonal and off its four corners.
"""

from collections.abc import Iterator
from typing import NamedTuple

from core.jobs import Job
from games.mines.grid import Squares, each, union
from games.mines.solver.odds import Analysis, Memo, count

MOST_MISSING = 2  # a 50/50 that needs more unproven mines than this is too unlikely to matter


class FiftyFifty(NamedTuple):
    these: Squares  # the mines of one arrangement
    those: Squares  # the mines of the other
    walls: Squares  # undecided squares that must be mines for it to be a 50/50
    chance: float  # that it is one


def fifty_fifties(analysis: Analysis, memo: Memo) -> Job[list[FiftyFifty]]:
    position, puzzle, odds = analysis
    spread, found = position.grid.spread, []
    for these, those, witnesses in _spots(analysis):
        walls = witnesses & ~(these | those | position.mines)
        if walls & ~puzzle.undecided or walls.bit_count() > MOST_MISSING:
            continue
        if spread(these | those) & ~position.covered:
            case = yield from count(puzzle.assuming(mines=these | walls, safe=those), memo)
            if case.layouts:
                found.append(FiftyFifty(these, those, walls, 2 * case.layouts / odds.layouts))
    return found


def unavoidable(analysis: Analysis, spots: list[FiftyFifty]) -> Squares:
    """A square that is either safe or part of a 50/50, so that opening it now costs nothing."""
    for spot in spots:
        for square in each(0 if spot.walls else spot.these | spot.those):
            if analysis.odds.risk(square) <= spot.chance / 2:
                return square
    return 0


def _spots(analysis: Analysis) -> Iterator[tuple[Squares, Squares, Squares]]:
    """Two arrangements near the numbers, and the squares that could tell them apart."""
    grid, undecided = analysis.position.grid, analysis.puzzle.undecided
    near = grid.spread(union(squares for squares, _ in analysis.puzzle.clues))
    for square in each(near & undecided):
        right, below = square << 1 & undecided, square << grid.stride & undecided
        for other in (right, below):
            if other:
                yield square, other, grid.spread(square) ^ grid.spread(other)
        if right and below and (across := below << 1 & undecided):
            corners = 0
            for part in (square, right, below, across):
                corners ^= grid.spread(part)
            yield square | across, right | below, corners
