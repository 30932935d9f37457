"""What a player can see of a game: the only thing that hints and probabilities are given."""

from typing import TypedDict

from core.play.rules import Cell
from games.mines.grid import nibbles
from games.mines.rules import State


class Sight(TypedDict):
    rows: list[str]  # digits, and "?" where covered
    mines: int
    flags: list[Cell]
    start: list[Cell]  # a given board's safe start, while it is covered


def sight_of(state: State) -> Sight:
    grid = state.grid
    numbers = state.layout.counts if state.layout else 0
    text = grid.digits(numbers | 15 * nibbles(grid.all ^ state.opened)).replace("f", "?")
    start = grid.square(state.start) & ~state.opened if state.start else 0
    return Sight(
        rows=grid.rows(text),
        mines=state.setup.size.mines,
        flags=grid.cells(state.flags),
        start=grid.cells(start),
    )
