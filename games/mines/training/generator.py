"""Endless exercises. Small boards are dealt until one fits, and the exact solver gives its answer.

A pattern is drawn as rows, and laid on the board at a random place, turned and mirrored:

    1 2 3   an open number          o   any other open square       F   a mine that is plain to see
    .       covered, and safe       *   a covered mine              ?   covered, and either
    |       the board's edge
"""

from collections.abc import Callable, Sequence
from itertools import count

from core.dice import Dice
from core.jobs import finish
from core.play.rules import Cell
from games.mines.grid import Squares, each, grid_of
from games.mines.layout import Layout, deal, scatter
from games.mines.rules import State
from games.mines.setup import given
from games.mines.solver.odds import analyse
from games.mines.solver.position import Position, settle
from games.mines.solver.proof import steps_to_safety
from games.mines.training.exercise import Exercise

SIDE = 8
GRID = grid_of(SIDE, SIDE)
MINES = 12
MOST_OTHER_SAFE = 2  # squares that an exercise may offer besides its own
FEW_COVERED = 9  # so many can be counted through
Attempt = Callable[[Dice], Exercise | None]


def generate(attempt: Attempt, dice: Dice) -> Exercise:
    return next(filter(None, (attempt(dice) for _ in count())))


def one_number(dice: Dice) -> Exercise | None:
    layout, opened = _opening(dice)
    if not (number := _satisfied(layout, opened, least=1)):
        return None
    exercise = _posed(layout, opened, number)
    return (
        exercise if (exercise.safe & ~GRID.spread(number)).bit_count() <= MOST_OTHER_SAFE else None
    )


def chording(dice: Dice) -> Exercise | None:
    """Its flags are left for the player to place."""
    layout, opened = _opening(dice)
    if not (number := _satisfied(layout, opened, least=2)):
        return None
    exercise = _posed(layout, opened, number)
    return exercise._replace(state=exercise.state._replace(flags=0))


def pattern(drawings: Sequence[str], dice: Dice) -> Exercise | None:
    marks = _laid(dice.choice(drawings).split(), dice)

    def marked(kinds: str) -> Squares:
        return GRID.squares(cell for cell, mark in marks.items() if mark in kinds)

    either, elsewhere = marked("?"), GRID.all ^ GRID.squares(marks)
    mines = marked("*F") | scatter(either.bit_count() // 2, either, dice)
    layout = Layout(SIDE, SIDE, mines | scatter(elsewhere.bit_count() // 4, elsewhere, dice))
    numbers = marked("123")
    if any(layout.numbers[GRID.index(cell)] != marks[cell] for cell in GRID.cells(numbers)):
        return None
    stuck = _played_by_one_number(layout, layout.opened_by(marked("o123")))
    if marked(".*?") & ~stuck.undecided or marked("F") & ~stuck.mines:
        return None
    exercise = _posed(layout, GRID.all ^ stuck.covered, numbers)
    return exercise if (exercise.safe ^ marked(".")).bit_count() <= MOST_OTHER_SAFE else None


def counting(dice: Dice) -> Exercise | None:
    layout, opened = _opening(dice)
    stuck = _played_by_one_number(layout, opened)
    if not 0 < stuck.undecided.bit_count() <= FEW_COVERED or stuck.mines == layout.mines:
        return None
    steps = finish(steps_to_safety(stuck))
    is_counted = steps and steps[-1].reason == "mine count"
    return _posed(layout, GRID.all ^ stuck.covered) if is_counted else None


def guessing(dice: Dice) -> Exercise:
    """As often with a safe square as without, so that one has to look."""
    has_safe = bool(dice.below(2))

    def attempt(dice: Dice) -> Exercise | None:
        layout, opened = _opening(dice)
        stuck = _played_by_one_number(layout, opened)
        if not 0 < stuck.undecided.bit_count() <= FEW_COVERED or not stuck.undecided & layout.safe:
            return None
        exercise = _posed(layout, GRID.all ^ stuck.covered)
        return exercise if bool(exercise.safe) == has_safe else None

    return generate(attempt, dice)


def _opening(dice: Dice) -> tuple[Layout, Squares]:
    start = dice.below(SIDE), dice.below(SIDE)
    layout = deal(GRID, MINES, start, dice, opening=True)
    return layout, layout.opened_by(GRID.square(start))


def _seen(layout: Layout, opened: Squares) -> Position:
    return Position(GRID, layout.numbers, GRID.all ^ opened, layout.mines.bit_count())


def _played_by_one_number(layout: Layout, opened: Squares) -> Position:
    while (position := finish(settle(_seen(layout, opened)))[0]).safe:
        opened |= layout.opened_by(position.safe)
    return position


def _plain_mines(layout: Layout, opened: Squares) -> Squares:
    """Those of a number that touches no safe covered square."""
    return GRID.spread(opened & ~GRID.spread(layout.safe ^ opened)) & layout.mines


def _satisfied(layout: Layout, opened: Squares, least: int) -> Squares:
    """A number whose mines are all plain to see, and which frees at least so many squares."""
    hidden = layout.mines ^ _plain_mines(layout, opened)
    for number in each(opened & ~GRID.spread(hidden)):
        if (GRID.spread(number) & layout.safe & ~opened).bit_count() >= least:
            return number
    return 0


def _posed(layout: Layout, opened: Squares, numbers: Squares = 0) -> Exercise:
    known = finish(analyse(_seen(layout, opened))).position
    start = GRID.cells(opened)[0]
    state = State(given(layout, start), layout, start, opened, _plain_mines(layout, opened))
    return Exercise(state, known.safe, known.mines, numbers)


def _laid(rows: list[str], dice: Dice) -> dict[Cell, str]:
    at_edge, rows = rows[0].startswith("|"), [row.removeprefix("|") for row in rows]
    left = 0 if at_edge else dice.below(SIDE - len(rows[0]) + 1)
    top = dice.below(SIDE - len(rows) + 1)
    across, down, swapped = (dice.below(2) for _ in range(3))

    def turned(x: int, y: int) -> Cell:
        x, y = SIDE - 1 - x if across else x, SIDE - 1 - y if down else y
        return (y, x) if swapped else (x, y)

    return {
        turned(left + x, top + y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)
    }
