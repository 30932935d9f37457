"""What a player can see of a game, which is all that the solver is given, and a hint on it."""

from typing import TypedDict

from core.play.rules import Cell
from core.words import with_place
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


def subject_of(hint: Hint) -> Cell:
    """The square to act on, or the first of them."""
    x, y = (hint["safe"] or hint["guess"] or hint["mines"])[0]
    return x, y


def hint_text(hint: Hint) -> str:
    return with_place(hint["text"], subject_of(hint))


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
