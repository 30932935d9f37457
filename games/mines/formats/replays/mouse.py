"""A replay holds what the mouse did. This plays it out, as the programs that record them do.

Their rules differ from ours in two ways: a flag stops an opening, and can become a question mark.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from core.play.rules import Cell
from games.mines.grid import Squares
from games.mines.layout import Layout
from games.mines.setup import Action

BUTTONS = {"lmb": "left", "rmb": "right", "mmb": "middle"}


class Event(NamedTuple):
    kind: str  # by sweeping-view's names, such as "lmb_down"
    milliseconds: int
    cell: Cell


class Click(NamedTuple):
    action: Action
    milliseconds: int
    cell: Cell
    began_as_flag: bool = False  # of a chord whose right button went down first
    opened: Squares = 0  # what is open after it, any mine included
    flags: Squares = 0


def clicks(events: Iterable[Event]) -> Iterator[Click]:
    """A flag goes down with its button. Opening and chording wait for a release."""
    down: set[str] = set()
    left_does: Action | None = None
    flagged = False  # by the press of the right button that is still down
    for kind, time, cell in events:
        name, _, way = kind.removeprefix("shift_").partition("_")
        if kind == "preflag":
            yield Click("flag", time, cell)
        elif kind == "chord":
            down |= {"left", "right"}
        elif not (button := BUTTONS.get(name)):
            continue
        elif way == "down" or not (way or button in down):  # With no way given, it changes.
            if button == "left" and button not in down:
                left_does = "chord" if kind.startswith("shift") else "open"
            elif button == "right" and down.isdisjoint(("left", "right")):
                flagged = True
                yield Click("flag", time, cell)
            down.add(button)
        elif button in down:
            if button == "middle":
                yield Click("chord", time, cell)
            elif down >= {"left", "right"}:
                yield Click("chord", time, cell, flagged)
                left_does, flagged = None, False
            elif button == "left" and left_does:
                yield Click(left_does, time, cell)
            flagged &= button != "right"
            down.remove(button)


def play_out(layout: Layout, events: Iterable[Event], *, question_marks: bool) -> list[Click]:
    """Each click with its effect, up to the end of the game."""
    grid, played = layout.grid, list[Click]()
    opened = flags = queried = 0
    was_idle = False
    for click in clicks(events):
        square = grid.square(click.cell) if click.cell in grid else 0
        if click.began_as_flag and was_idle:
            played.pop()  # That right click was the first half of this chord.
        was_idle = click.action == "flag" and not square & ~opened
        if click.action == "flag" and square & queried:
            queried ^= square
        elif click.action == "flag":
            queried |= square & flags if question_marks else 0
            flags ^= square & ~opened
        elif click.action == "open":
            opened |= _flood(layout, square & ~opened, flags)
        elif square & opened:
            around = grid.around(square)
            if (around & flags).bit_count() == (around & layout.mines).bit_count():
                opened |= _flood(layout, around & ~opened, flags)
        played.append(click._replace(opened=opened, flags=flags))
        if opened & layout.mines or opened == layout.safe:
            break
    return played


def _flood(layout: Layout, squares: Squares, flags: Squares) -> Squares:
    return layout.grid.flood(squares, layout.zeros & ~flags) & ~flags
