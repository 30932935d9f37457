"""Perfect play, once few enough layouts are left to list them all."""

from itertools import combinations

from core.jobs import Job
from games.mines.grid import Grid, Squares, each
from games.mines.solver.counting import groups
from games.mines.solver.position import Puzzle

MOST_POSITIONS = 6_000

Worlds = int
"""A set of the listed layouts, a bit each."""
Probe = tuple[Squares, Worlds, list[Worlds]]
"""A square, the layouts in which it is safe, and those split by the number that it shows."""


class _TooDeepError(Exception):
    pass


def perfect_guess(grid: Grid, puzzle: Puzzle) -> Job[Squares]:
    """The square that wins in the most layouts, or none if the search grows too large."""
    try:
        layouts = yield from _layouts(puzzle)
        probes = []
        for square in each(puzzle.undecided):
            probes.append(_probe(square, grid.around(square), layouts))
            yield None
        _, square = yield from _search((1 << len(layouts)) - 1, probes, {})
    except _TooDeepError:
        return 0
    # If no square tells anything, every order of opening them is as good.
    return square or max(probes, key=lambda probe: probe[1].bit_count())[0]


def _probe(square: Squares, around: Squares, layouts: list[Squares]) -> Probe:
    showing: dict[int, Worlds] = {}
    for index, mines in enumerate(layouts):
        if not mines & square:
            number = (mines & around).bit_count()
            showing[number] = showing.get(number, 0) | 1 << index
    return square, sum(showing.values()), list(showing.values())


def _layouts(puzzle: Puzzle) -> Job[list[Squares]]:
    """Fill one clue after another, and last the squares that no clue touches."""
    clues = [clue for group in groups(c for c in puzzle.clues if c[0]) for clue in group]
    partial, decided = [0], 0
    for squares, need in [*clues, (puzzle.undecided, puzzle.mines)]:
        fresh = list(each(squares & ~decided))
        decided |= squares
        fewest = puzzle.mines - (puzzle.undecided & ~decided).bit_count()
        partial = [
            mines
            for laid in partial
            if (missing := need - (laid & squares).bit_count()) >= 0
            for more in combinations(fresh, missing)
            if fewest <= (mines := laid | sum(more)).bit_count() <= puzzle.mines
        ]
        if len(partial) > MOST_POSITIONS:
            raise _TooDeepError
        yield None
    return partial


def _search(
    worlds: Worlds, probes: list[Probe], known: dict[Worlds, int]
) -> Job[tuple[int, Squares]]:
    """In how many of the layouts best play wins, and the square that it opens first."""
    if len(known) > MOST_POSITIONS:
        raise _TooDeepError
    if not len(known) % 50:
        yield None
    telling, options = [], []
    for probe in probes:
        square, safe, numbers = probe
        if survivors := safe & worlds:
            parts = [part for number in numbers if (part := number & worlds)]
            if len(parts) > 1:
                telling.append(probe)
                options.append((survivors.bit_count(), square, parts))
    options.sort(reverse=True)
    best, choice = 1, 0
    for hope, square, parts in options:
        if hope <= best:
            break
        is_safe = hope == worlds.bit_count()
        for part in parts:
            if part & (part - 1):
                if part not in known:
                    known[part], _ = yield from _search(part, telling, known)
                hope -= part.bit_count() - known[part]
                if hope <= best:
                    break
        else:
            best, choice = hope, square
        if is_safe:  # knowledge that costs nothing can never hurt
            break
    return best, choice
