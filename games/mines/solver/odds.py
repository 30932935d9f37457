"""Exact mine probabilities, with every layout that fits the position equally likely."""

from math import comb
from operator import mul
from typing import NamedTuple

from core.jobs import Job
from games.mines.grid import Squares, union
from games.mines.solver.counting import Tally, groups, tally
from games.mines.solver.position import Clue, ContradictionError, Position, Puzzle, settle

Memo = dict[tuple[Clue, ...], Tally]
"""Groups already counted. Puzzles that differ in one spot share most of them."""


class Odds(NamedTuple):
    layouts: int
    boxes: list[tuple[Squares, int]]  # with the layouts that put a mine on any one of its squares

    @property
    def safe(self) -> Squares:
        return union(box for box, mined in self.boxes if not mined)

    @property
    def mines(self) -> Squares:
        return union(box for box, mined in self.boxes if mined == self.layouts)

    def risk(self, square: Squares) -> float:
        return next(mined for box, mined in self.boxes if box & square) / self.layouts


IMPOSSIBLE = Odds(0, [])


class Analysis(NamedTuple):
    """A position with every certain square decided, and the odds of all its covered squares."""

    position: Position
    puzzle: Puzzle
    odds: Odds


def analyse(position: Position) -> Job[Analysis]:
    position, puzzle = yield from settle(position)
    odds = yield from count(puzzle, {})
    if not odds.layouts:
        raise ContradictionError
    safe, mines = odds.safe, odds.mines
    boxes = [*odds.boxes, (position.safe, 0), (position.mines, odds.layouts)]
    return Analysis(
        position.knowing(safe=safe, mines=mines),
        puzzle.assuming(safe=safe, mines=mines),
        Odds(odds.layouts, boxes),
    )


def risks(analysis: Analysis) -> list[list[float | None]]:
    """The chance of a mine on each square, row by row; None where it is open."""
    grid, odds = analysis.position.grid, analysis.odds
    rows: list[list[float | None]] = [[None] * grid.width for _ in range(grid.height)]
    for box, mined in odds.boxes:
        risk = mined / odds.layouts
        for x, y in grid.cells(box):
            rows[y][x] = risk
    return rows


def count(puzzle: Puzzle, memo: Memo) -> Job[Odds]:
    if not all(0 <= need <= squares.bit_count() for squares, need in puzzle.clues):
        return IMPOSSIBLE
    tallies = []
    for group in groups(clue for clue in dict.fromkeys(puzzle.clues) if clue[0]):
        if group not in memo:
            memo[group] = yield from tally(group)
            yield None
        if not memo[group].ways:
            return IMPOSSIBLE
        tallies.append(memo[group])
    outside = puzzle.undecided & ~union(squares for squares, _ in puzzle.clues)
    return (yield from _combine(tallies, outside, puzzle.mines))


def _combine(tallies: list[Tally], outside: Squares, mines: int) -> Job[Odds]:
    """Join groups that depend on each other only through the total of mines.

    Lists here are indexed by the mines that some groups hold beyond their fewest.
    """
    spare, room = mines - sum(group.fewest for group in tallies), outside.bit_count()
    prefixes = [[1]]
    for group in tallies:
        prefixes.append(_convolve(prefixes[-1], group.ways))
        yield None
    together = prefixes.pop()
    completions = _ways_outside(room, spare, len(together))
    weights = list(map(mul, together, completions))
    layouts = sum(weights)
    if not layouts:
        return IMPOSSIBLE
    boxes = []
    if room:
        boxes.append((outside, sum(w * (spare - used) for used, w in enumerate(weights)) // room))
    for group, before in zip(reversed(tallies), reversed(prefixes), strict=True):
        others = [sum(map(mul, before, completions[own:])) for own in range(len(group.ways))]
        for box, held in group.boxes:
            boxes.append((box, sum(map(mul, held, others)) // box.bit_count()))
        breadth = len(group.ways)
        completions = [
            sum(map(mul, group.ways, completions[used : used + breadth]))
            for used in range(len(before))
        ]
        yield None
    return Odds(layouts, boxes)


def _ways_outside(room: int, spare: int, length: int) -> list[int]:
    """comb(room, spare), comb(room, spare - 1) and so on, each found from the one before."""
    found, ways = [], 0
    for mines in range(spare, spare - length, -1):
        if not 0 <= mines <= room:
            ways = 0
        else:
            ways = ways * (mines + 1) // (room - mines) if ways else comb(room, mines)
        found.append(ways)
    return found


def _convolve(long: list[int], short: list[int]) -> list[int]:
    product = [0] * (len(long) + len(short) - 1)
    for offset, factor in enumerate(short):
        for index, ways in enumerate(long, offset):
            product[index] += ways * factor
    return product
