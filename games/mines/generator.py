"""Boards that logic alone clears from the first click.

A board is played out with the two deductions that the hints explain in one sentence: from one
number, and from two numbers that share squares. Knowing the mines, we need not count to see
where they apply, so each is a few shifts over the whole board at once.

Boards are dealt until one plays out, which favours no board over another. Where that would take
too long, one is repaired as it is played: mines are moved among the squares still undecided.
That never spoils an earlier step. A single number is used up when it is used, and a pair
depends only on the difference of its numbers, which a change in their shared squares keeps.

Past dailies depend on every draw made here: see `games.mines.daily` before changing anything.
"""

from functools import lru_cache

from core.dice import Dice
from core.errors import InputError
from core.i18n import ngettext
from core.jobs import Job
from core.play.rules import Cell
from games.mines.grid import Grid, Squares, each, first, shifted, union
from games.mines.layout import Layout, deal, scatter

FAIR_SQUARES = 40_000  # so many squares are dealt in search of a board that needs no repair
FAIR_DENSITY = 0.25  # above this, such boards are too rare to look for
MOST_REPAIRS = 20_000
CLUES_COMPARED = 6
LARGEST_POCKET = 6
EVEN_SETBACKS = 150
PATIENCE = 8  # setbacks before going back one round further


class TooDenseError(InputError):
    """No board without a guess was found."""

    def __init__(self, grid: Grid, mines: int) -> None:
        super().__init__(
            ngettext(
                "No {size} board with {count} mine was found that needs no guess. Try fewer mines.",
                "No {size} board with {count} mines was found that needs no guess. Try fewer "
                "mines.",
                mines,
                count=str(mines),
                size=grid,
            )
        )


def no_guess_layout(grid: Grid, mines: int, start: Cell, dice: Dice) -> Job[Layout]:
    square = grid.square(start)
    if mines == grid.area - 1:
        return deal(grid, mines, start, dice)
    hidden = grid.all ^ grid.spread(square)
    if mines > hidden.bit_count():  # the first number would not be a zero, and decides nothing
        raise TooDenseError(grid, mines)
    for _ in range(FAIR_SQUARES // grid.area if mines <= FAIR_DENSITY * grid.area else 0):
        dealt = scatter(mines, hidden, dice)
        if not (yield from _play(grid, dealt, [hidden])):
            return Layout(grid.width, grid.height, dealt)
    return Layout(grid.width, grid.height, (yield from _repaired(grid, mines, hidden, dice)))


def _play(grid: Grid, mines: Squares, trail: list[Squares]) -> Job[Squares]:
    """Deduce until stuck, and return the squares still undecided: none if the board is cleared.

    `trail` ends with the squares undecided at the outset, and grows with each round.
    """
    hidden, safe, spread = trail[-1], grid.all ^ mines, grid.spread
    while (hidden_mines := hidden & mines) and (hidden_safe := hidden & safe):
        near_mine, near_safe, opened = spread(hidden_mines), spread(hidden_safe), safe ^ hidden_safe
        decided = spread(opened & (near_mine ^ near_safe)) & hidden
        if not decided:
            yield None
            decided = _decided_by_pairs(grid, opened & near_mine, hidden_mines, hidden_safe)
            if not decided:
                return hidden
        hidden ^= decided
        trail.append(hidden)
    return 0  # the counter tells the player that the rest are all mines, or all safe


def _decided_by_pairs(grid: Grid, clues: Squares, mines: Squares, safe: Squares) -> Squares:
    """Two numbers decide their unshared squares when one's are all mines and the other's safe."""
    no_mine_at = {step: clues & ~shifted(mines, -step) for step in grid.steps}
    no_safe_at = {step: clues & ~shifted(safe, -step) for step in grid.steps}
    decided = 0
    for apart, own in _pairings(grid):
        high = low = clues
        for step in own:
            high &= no_safe_at[step]
            low &= no_mine_at[-step]
        if high := high & shifted(low, -apart):
            decided |= union(shifted(high, step) | shifted(high, apart - step) for step in own)
    return decided & (mines | safe)


@lru_cache(maxsize=4)
def _pairings(grid: Grid) -> list[tuple[int, list[int]]]:
    """Each distance at which two numbers overlap, with the steps to the first's own squares."""
    distances = sorted({one + other for one in grid.steps for other in grid.steps} - {0})
    return [(far, [by for by in grid.steps if by - far not in grid.steps]) for far in distances]


def _repaired(grid: Grid, count: int, hidden: Squares, dice: Dice) -> Job[Squares]:
    mines, trail, setbacks = scatter(count, hidden, dice), [hidden], 0
    for _ in range(MOST_REPAIRS):
        stuck = yield from _play(grid, mines, trail)
        if not stuck:
            return mines
        crowded = (mines & stuck).bit_count() * grid.area > count * stuck.bit_count()
        # On the fullest boards only pushing the mines away, into a solid mass, gets anywhere.
        if swap := _repair(grid, mines, stuck, crowded and setbacks < EVEN_SETBACKS, dice):
            mines ^= swap
            continue
        # Go back, further each time, and deal what was undecided then afresh.
        setbacks += 1
        sealed = _walled_in(grid, mines, stuck) & ~mines
        while sealed and len(trail) > 1 and sealed & _walled_in(grid, mines, trail[-1]):
            trail.pop()
        del trail[max(1, len(trail) - 1 - dice.below(3 + setbacks // PATIENCE)) :]
        undecided = trail[-1]
        mines = mines & ~undecided | scatter((mines & undecided).bit_count(), undecided, dice)
    raise TooDenseError(grid, count)


def _repair(grid: Grid, mines: Squares, stuck: Squares, crowded: bool, dice: Dice) -> Squares:
    """Squares to turn over, as many mines as safe ones, so that some spot is no longer in doubt.

    The spot is filled with mines if the undecided squares are `crowded` and emptied if not, which
    keeps the density even across the board.
    """
    opened = grid.all & ~(mines | stuck)
    frontier = grid.spread(opened) & stuck
    walled_in = _walled_in(grid, mines, stuck)
    if walled_in & ~mines:
        spots = [grid.flood(first(walled_in & ~mines), stuck) & stuck]
        if spots[0].bit_count() > LARGEST_POCKET:
            return 0
        kinds = [~mines]
    else:
        clues = grid.spread(stuck) & opened
        some = scatter(min(CLUES_COMPARED, clues.bit_count()), clues, dice)
        spots = [grid.around(clue) & stuck for clue in each(some)]
        kinds = [~mines, mines] if crowded else [mines, ~mines]
    for kind in kinds:
        spot = min(spots, key=lambda spot: (spot & kind).bit_count())
        needed, others = (spot & kind).bit_count(), stuck & ~(spot | walled_in | kind)
        for partners in (others & ~frontier, others):
            if partners.bit_count() >= needed:
                return spot & kind | scatter(needed, partners, dice)
    return 0


def _walled_in(grid: Grid, mines: Squares, undecided: Squares) -> Squares:
    """Undecided squares that known mines cut off from every number."""
    return undecided & ~grid.flood(grid.spread(grid.all & ~(mines | undecided)), undecided)
