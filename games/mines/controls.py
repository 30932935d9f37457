"""Buttons and fingers, as practised players expect them to work.

A flag goes down with the button. Opening and chording wait for the release, and show as pressed
until then. A button that stays down after it has acted can still take part in another chord, so
one can flag a mine, slide to a number and chord it without letting go.
"""

from typing import Literal, NamedTuple

from core.input.pointing import LEFT, MIDDLE, RIGHT, Pointing
from core.play.rules import Cell
from games.mines.rules import State
from games.mines.setup import Action, Move


class Press(NamedTuple):
    """A gesture in progress."""

    action: Action | Literal["spent"]  # what letting go will do
    cell: Cell
    buttons: int
    on_target: bool = True


def click(state: State, cell: Cell, flag_mode: bool) -> Move:
    """What a plain click, a tap or Space asks for."""
    if state.opened & state.grid.square(cell):
        return Move("chord", cell)
    return Move("flag" if flag_mode else "open", cell)


def follow(
    press: Press | None, pointing: Pointing, state: State, flag_mode: bool
) -> tuple[Press | None, Move | None]:
    """The gesture after one more step, and the move that the step asks for, legal or not."""
    kind, cell, buttons = pointing.kind, pointing.cell, pointing.buttons
    if kind == "down" and cell:
        return _begin(pointing, cell, state, flag_mode)
    if not press or kind not in ("move", "armed", "up", "hold"):
        return None, None
    if kind == "armed":
        return press, None
    if kind == "hold":  # It does what a tap would in the other mode.
        return None, click(state, press.cell, not flag_mode)
    if kind == "move" and buttons & ~press.buttons and cell:
        return _begin(pointing, cell, state, flag_mode)

    # A hand that shakes has not slid off; a finger that travels is scrolling.
    on_target = not pointing.dragged or (cell == press.cell and not pointing.touch)
    if kind == "move" and not press.buttons & ~buttons:
        return press._replace(on_target=on_target), None
    move = Move(press.action, press.cell) if on_target and press.action != "spent" else None
    return (None if kind == "up" else Press("spent", press.cell, buttons)), move


def pressed_cells(press: Press | None, state: State) -> tuple[Cell, ...]:
    if not press or not press.on_target or press.action not in ("open", "chord"):
        return ()
    grid = state.grid
    square = grid.square(press.cell)
    squares = grid.spread(square) if press.action == "chord" else square
    return tuple(grid.cells(squares & ~(state.opened | state.flags)))


def _begin(
    pointing: Pointing, cell: Cell, state: State, flag_mode: bool
) -> tuple[Press | None, Move | None]:
    buttons = pointing.buttons
    if buttons & MIDDLE or buttons & (LEFT | RIGHT) == LEFT | RIGHT:
        return Press("chord", cell, buttons), None
    if buttons & RIGHT or (buttons & LEFT and pointing.ctrl):
        if state.opened & state.grid.square(cell):  # probably the first half of a chord
            return Press("flag", cell, buttons), None
        return Press("spent", cell, buttons), Move("flag", cell)
    action = click(state, cell, flag_mode).action
    return (Press(action, cell, buttons) if buttons & LEFT else None), None
