"""The written forms of setups and moves, which saves and links hold.

    9x9:10                    a size; the first opened square will fix the mines
    9x9:10:n                  the same, with no guess needed
    9x9:10@4,4=HEX            a given board and its safe start (9x9:10:n@... needs no guess)
    o4,4  f4,4  c4,4          open, flag or unflag, chord
    o4,4=9x9=HEX              the first opened square, with the mines that it fixed

HEX is a number in which bit `y * (width + 1) + x` is set for a mine at (x, y).
"""

from core.errors import MalformedError
from core.i18n import gettext, ngettext
from games.mines.grid import grid_of
from games.mines.layout import Layout
from games.mines.setup import Action, Move, Setup, Size

ACTIONS: dict[str, Action] = {"o": "open", "f": "flag", "c": "chord"}


def write_setup(setup: Setup, /) -> str:
    width, height, mines = setup.size
    text = f"{width}x{height}:{mines}{':n' * setup.no_guess}"
    if setup.layout and setup.start:
        text += f"@{setup.start[0]},{setup.start[1]}={setup.layout.mines:x}"
    return text


def read_setup(text: str, /) -> Setup:
    head, is_given, board = text.partition("@")
    no_guess = head.endswith(":n")
    sides, _, mines = head.removesuffix(":n").partition(":")
    size = Size(*_read_pair(sides, "x"), _read_number(mines)).checked()
    if not is_given:
        return Setup(size, no_guess)
    cell, _, digits = board.partition("=")
    layout, start = _read_layout(sides, digits), _read_pair(cell, ",")
    if layout.mines.bit_count() != size.mines:
        raise MalformedError(
            ngettext(
                "The board should hold {count} mine, and does not.",
                "The board should hold {count} mines, and does not.",
                size.mines,
                count=str(size.mines),
            )
        )
    if start not in size.grid or layout.mines & size.grid.square(start):
        raise MalformedError(gettext("The board’s start is not a safe square."))
    return Setup(size, no_guess, layout, start)


def write_move(move: Move, /) -> str:
    action, (x, y), layout = move
    mines = f"={layout.width}x{layout.height}={layout.mines:x}" if layout else ""
    return f"{action[0]}{x},{y}{mines}"


def read_move(text: str, /) -> Move:
    head, has_layout, board = text.partition("=")
    if head[:1] not in ACTIONS:
        raise MalformedError(gettext("A Minesweeper move begins with o, f or c."))
    action, cell = ACTIONS[head[0]], _read_pair(head[1:], ",")
    if not has_layout:
        return Move(action, cell)
    if action != "open":
        raise MalformedError(gettext("Only opening a square can fix the mines."))
    sides, _, digits = board.partition("=")
    return Move(action, cell, _read_layout(sides, digits))


def _read_number(text: str) -> int:
    if not (len(text) <= 4 and text.isascii() and text.isdigit()):
        raise MalformedError(gettext("Expected a number, but found {text}.", text=repr(text[:12])))
    return int(text)


def _read_pair(text: str, between: str) -> tuple[int, int]:
    left, _, right = text.partition(between)
    return _read_number(left), _read_number(right)


def _read_layout(sides: str, digits: str) -> Layout:
    width, height, _ = Size(*_read_pair(sides, "x"), mines=1).checked()
    if not digits or digits.strip("0123456789abcdef"):
        raise MalformedError(gettext("The mines are not written in hexadecimal."))
    mines = int(digits, 16)
    if mines & ~grid_of(width, height).all:
        raise MalformedError(gettext("A mine lies outside the board."))
    return Layout(width, height, mines)
