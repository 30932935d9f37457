"""The rules of Minesweeper."""

from typing import NamedTuple

from core.errors import IllegalMoveError
from core.i18n import gettext
from core.play.rules import Cell, Outcome
from games.mines.grid import Grid, Squares
from games.mines.layout import Layout
from games.mines.notation import read_move, read_setup, write_move, write_setup
from games.mines.setup import Move, Setup, given

__all__ = ["apply", "outcome", "read_move", "read_setup", "start", "write_move", "write_setup"]


class State(NamedTuple):
    setup: Setup
    layout: Layout | None  # None until the first opened square fixes it
    start: Cell | None  # the given start, or else the first opened square
    opened: Squares = 0
    flags: Squares = 0
    detonated: Squares = 0

    @property
    def grid(self) -> Grid:
        return self.setup.size.grid

    @property
    def mines_left(self) -> int:
        return self.setup.size.mines - self.flags.bit_count()


def start(setup: Setup, /) -> State:
    return State(setup, setup.layout, setup.start)


def outcome(state: State, /) -> Outcome | None:
    if state.detonated:
        return "lost"
    return "won" if state.layout and state.opened == state.layout.safe else None


def apply(state: State, move: Move, /) -> State:
    if outcome(state):
        raise IllegalMoveError(gettext("The game is over."))
    squares = targets(state, move)
    if move.layout:
        state = _fix_mines(state, move.layout, move.cell)
    setup, layout, start, opened, flags, _ = state
    if move.action == "flag":
        return State(setup, layout, start, opened, flags ^ squares)
    if layout is None:
        raise IllegalMoveError(gettext("The first opened square must say where the mines are."))
    detonated = squares & layout.mines
    opened |= layout.opened_by(squares ^ detonated)
    if opened == layout.safe and not detonated:
        flags = layout.mines
    elif flags & opened:
        flags &= ~opened
    return State(setup, layout, start, opened, flags, detonated)


def targets(state: State, move: Move) -> Squares:
    """The squares that a move acts on, before any flood. Raises if there are none."""
    grid = state.grid
    if move.cell not in grid:
        raise IllegalMoveError(gettext("That square is not on the board."))
    square = grid.square(move.cell)
    if move.action == "chord":
        return _chorded(state, square)
    if square & state.opened:
        raise IllegalMoveError(gettext("That square is already open."))
    if move.action == "open" and square & state.flags:
        raise IllegalMoveError(gettext("That square is flagged. Remove the flag to open it."))
    return square


def same_board(state: State) -> Setup:
    """The setup that gives this game's board again, to retry it or to send it to a friend."""
    if state.layout is None:
        return state.setup
    return given(state.layout, state.start, no_guess=state.setup.no_guess)


def _chorded(state: State, square: Squares) -> Squares:
    if not (state.layout and square & state.opened):
        raise IllegalMoveError(gettext("Only an open number can open its neighbours."))
    covered = state.grid.around(square) & ~state.opened
    number = (covered & state.layout.mines).bit_count()
    flags = covered & state.flags
    if flags.bit_count() != number:
        raise IllegalMoveError(
            # Translators: {number} is the digit in the square.
            gettext("This {number} needs as many flags around it to open the rest.", number=number)
        )
    if covered == flags:
        raise IllegalMoveError(gettext("There is nothing left to open around this square."))
    return covered ^ flags


def _fix_mines(state: State, layout: Layout, cell: Cell) -> State:
    if state.layout:
        raise IllegalMoveError(gettext("The mines are already in place."))
    if (layout.width, layout.height, layout.mines.bit_count()) != state.setup.size:
        raise IllegalMoveError(gettext("Those mines belong to another board."))
    if layout.mines & state.grid.square(cell):
        raise IllegalMoveError(gettext("The first opened square is never a mine."))
    return state._replace(layout=layout, start=cell)
