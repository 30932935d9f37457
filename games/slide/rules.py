"""A move slides a run of tiles towards the gap. The game is won when all are in order.

>>> state = apply(start(read_setup("1 2 3/4 5 6/0 7 8")), read_move("L2"))
>>> outcome(state), state.moves
('won', 2)
"""

import re
from typing import NamedTuple

from core.errors import IllegalMoveError, MalformedError
from core.i18n import gettext
from core.play.rules import Cell, Outcome
from games.slide.notation import read_position, write_position
from games.slide.position import GAP, Position

DIRECTIONS = {"L": (-1, 0), "R": (1, 0), "U": (0, -1), "D": (0, 1)}
LETTERS = {direction: letter for letter, direction in DIRECTIONS.items()}
LONGEST_NAME = 100


class Puzzle(NamedTuple):
    position: Position
    picture: str = ""  # none for numbers


class State(NamedTuple):
    position: Position
    picture: str
    moves: int  # of single tiles


class Slide(NamedTuple):
    direction: Cell  # in which the tiles go
    length: int = 1


def slide_from(position: Position, cell: Cell) -> Slide | None:
    """The move that leaves the gap in this cell, if there is one."""
    gap = position.cell_of(GAP)
    right, down = gap[0] - cell[0], gap[1] - cell[1]
    if not position.size.holds(cell) or bool(right) == bool(down):
        return None
    length = abs(right + down)
    return Slide((right // length, down // length), length)


def run_of(position: Position, slide: Slide) -> list[int]:
    """The tiles that would move, the gap's neighbour first. Empty if there are too few."""
    (x, y), (right, down), size = position.cell_of(GAP), slide.direction, position.size
    cells = [(x - right * steps, y - down * steps) for steps in range(1, slide.length + 1)]
    return [position.tiles[size.place(cell)] for cell in cells] if size.holds(cells[-1]) else []


def start(puzzle: Puzzle) -> State:
    return State(*puzzle, moves=0)


def apply(state: State, slide: Slide) -> State:
    if outcome(state):
        raise IllegalMoveError(gettext("The puzzle is already solved."))
    if not (run := run_of(state.position, slide)):
        raise IllegalMoveError(gettext("No tile can slide that way."))
    return State(state.position.after(run), state.picture, state.moves + len(run))


def outcome(state: State) -> Outcome | None:
    return "won" if state.position.solved else None


def write_setup(puzzle: Puzzle) -> str:
    return ";".join(filter(None, [write_position(puzzle.position), puzzle.picture]))


def read_setup(text: str) -> Puzzle:
    written, _, picture = text.partition(";")
    if len(picture) > LONGEST_NAME:
        raise MalformedError(gettext("This is not a sliding puzzle."))
    return Puzzle(unsolved(read_position(written)), picture)


def unsolved(position: Position) -> Position:
    if position.solved:
        raise MalformedError(gettext("This position is solved already."))
    return position


def write_move(slide: Slide) -> str:
    return LETTERS[slide.direction] + str(slide.length).removeprefix("1")


def read_move(text: str) -> Slide:
    if not re.fullmatch("[LRUD][2-9]?", text):
        raise MalformedError(gettext("This is not a move of a sliding puzzle."))
    return Slide(DIRECTIONS[text[0]], int(text[1:] or 1))
