"""What a player can see of a game, which is all that the solver is given, and a hint on it."""

from typing import TypedDict

from core.play.rules import Cell
from games.mines.grid import nibbles
from games.mines.rules import State


class VisibleBoard(TypedDict):
    rows: list[str]  # digits, and "?" where covered
    mines: int
    flags: list[Cell]
    start: list[Cell]  # a given board's safe start, while it is covered


class Hint(TypedDict):
    text: str
    numbers: list[Cell]  # the open squares that force it
    support: list[Cell]  # the numbers that prove the mines which it relies on
    shared: list[Cell]  # the covered squares that two numbers both touch
    safe: list[Cell]
    mines: list[Cell]  # proven, whether they are its conclusion or its premise
    guess: list[Cell]  # the best square, when none is safe


def visible_board(state: State) -> VisibleBoard:
    grid = state.grid
    numbers = state.layout.counts if state.layout else 0
    text = grid.digits(numbers | 15 * nibbles(grid.all ^ state.opened)).replace("f", "?")
    start = grid.square(state.start) & ~state.opened if state.start else 0
    return VisibleBoard(
        rows=grid.rows(text),
        mines=state.setup.size.mines,
        flags=grid.cells(state.flags),
        start=grid.cells(start),
    )
