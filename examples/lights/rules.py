"""A press switches a light and its neighbours. The game is won when all are out.

>>> write_setup(apply(read_setup("11000/10000/00000/00000/00001"), (0, 0)))
'00000/00000/00000/00000/00001'
"""

import re

from core.errors import IllegalMoveError, MalformedError
from core.i18n import gettext
from core.play.rules import Cell, Outcome

SIDE = 5
CELLS = tuple((x, y) for y in range(SIDE) for x in range(SIDE))
Lights = frozenset[Cell]
"""The cells that are lit. It serves as the setup and as the state. A move is the cell pressed."""


def switched_by(press: Cell) -> Lights:
    x, y = press
    return frozenset([press, (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]).intersection(CELLS)


def start(setup: Lights) -> Lights:
    return setup


def apply(lights: Lights, press: Cell) -> Lights:
    if outcome(lights):
        raise IllegalMoveError(gettext("The lights are all out already."))
    if press not in CELLS:
        raise IllegalMoveError(gettext("There is no light there."))
    return lights ^ switched_by(press)


def outcome(lights: Lights) -> Outcome | None:
    return None if lights else "won"


def write_setup(lights: Lights) -> str:
    rows = (["1" if (x, y) in lights else "0" for x in range(SIDE)] for y in range(SIDE))
    return "/".join(map("".join, rows))


def read_setup(text: str) -> Lights:
    if not re.fullmatch("/".join([f"[01]{{{SIDE}}}"] * SIDE), text) or "1" not in text:
        raise MalformedError(gettext("This is not a board of Lights Out."))
    rows = text.split("/")
    return frozenset((x, y) for x, y in CELLS if rows[y][x] == "1")


def write_move(press: Cell) -> str:
    return f"{press[0]},{press[1]}"


def read_move(text: str) -> Cell:
    if not re.fullmatch("[0-9],[0-9]", text):
        raise MalformedError(gettext("This is not a move of Lights Out."))
    return int(text[0]), int(text[2])
