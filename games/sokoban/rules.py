"""The rules of Sokoban: the hero pushes one box at a time until every box is on a portal."""

from functools import lru_cache
from typing import NamedTuple

from core.errors import IllegalMoveError, InputError, MalformedError
from core.i18n import gettext
from core.play.rules import Cell, Outcome
from games.sokoban.level import (
    FLOOR,
    MAX_SIDE,
    SYMBOLS,
    WALL,
    Level,
    TooLargeError,
    make_level,
    symbol_for,
)

Move = str
"""One or more steps, each a letter of "lurd". A key makes one; a tap may make a whole walk."""

STEPS = {"l": (-1, 0), "u": (0, -1), "r": (1, 0), "d": (0, 1)}


class State(NamedTuple):
    """A position. A game keeps one for every move, so it is small and quick to build."""

    level: Level
    hero: Cell
    box_bits: int  # a bit for each box, row by row
    astray: int  # boxes that are not on a portal
    moves: int = 0  # steps taken, pushes included
    pushes: int = 0
    last: str = ""  # the steps that led here from the position before, with pushes in capitals

    @property
    def boxes(self) -> frozenset[Cell]:
        return _cells(self.box_bits)

    @property
    def free(self) -> frozenset[Cell]:
        """The floor that has no box on it."""
        return self.level.floor - self.boxes


def _bit(x: int, y: int) -> int:
    return 1 << y * MAX_SIDE + x


@lru_cache(maxsize=4)
def _cells(bits: int) -> frozenset[Cell]:
    cells = []
    while bits:
        y, x = divmod(bits.bit_length() - 1, MAX_SIDE)
        cells.append((x, y))
        bits ^= _bit(x, y)
    return frozenset(cells)


def start(level: Level) -> State:
    box_bits = sum(_bit(x, y) for x, y in level.boxes)
    return State(level, level.hero, box_bits, len(level.boxes - level.portals))


def apply(state: State, move: Move) -> State:
    after = follow(state, move)
    if len(after.last) < len(move):
        raise IllegalMoveError(gettext("The map is already finished."))
    return after


def outcome(state: State) -> Outcome | None:
    """A map that starts solved counts only after a push."""
    return "won" if state.pushes and not state.astray else None


def follow(state: State, steps: str) -> State:
    """The position after these steps, or after the one that finishes the map.

    >>> follow(start(read_setup("######|#@-$.#|######")), "rrl").last
    'rR'
    """
    level, (x, y), boxes, astray, moves, pushes, _ = state
    taken = ""
    for step in steps:
        if pushes and not astray:
            break
        dx, dy = STEPS[step]
        ahead = x, y = x + dx, y + dy
        if ahead not in level.floor:
            raise _refusal(gettext("A wall is in the way."), steps, taken)
        if box := boxes & _bit(x, y):
            beyond = x + dx, y + dy
            if beyond not in level.floor:
                raise _refusal(gettext("That box is against a wall."), steps, taken)
            if boxes & _bit(*beyond):
                raise _refusal(gettext("The hero can push only one box at a time."), steps, taken)
            boxes ^= box | _bit(*beyond)
            astray += (ahead in level.portals) - (beyond in level.portals)
            pushes += 1
            step = step.upper()
        taken += step
    return State(level, (x, y), boxes, astray, moves + len(taken), pushes, taken)


def is_solution(level: Level, steps: str) -> bool:
    """Whether the steps are legal and the last of them finishes the map."""
    try:
        return outcome(apply(start(level), read_move(steps))) == "won"
    except InputError:
        return False


def _refusal(reason: str, steps: str, taken: str) -> IllegalMoveError:
    if len(steps) > 1:
        reason = gettext(
            "Step {number} cannot be made. {reason}", number=str(len(taken) + 1), reason=reason
        )
    return IllegalMoveError(reason)


def write_position(state: State) -> str:
    """The position as XSB, with all scenery filled in as wall. This is what the solver reads."""
    level, boxes = state.level, state.boxes

    def symbol(cell: Cell) -> str:
        if cell not in level.floor:
            return WALL
        return symbol_for(portal=cell in level.portals, box=cell in boxes, hero=cell == state.hero)

    columns = range(level.width)
    return "\n".join("".join(symbol((x, y)) for x in columns) for y in range(level.height))


def write_setup(level: Level) -> str:
    """XSB on one line, with "|" between rows and "-" for floor. Other programs read it too."""
    return "|".join(row.replace(FLOOR, "-") or "-" for row in level.rows)


def read_setup(text: str) -> Level:
    if len(text) > MAX_SIDE * (MAX_SIDE + 1):
        raise TooLargeError(gettext("The board is larger than {side}×{side}.", side=MAX_SIDE))
    if "\n" in text:
        raise MalformedError(gettext("A written map is a single line."))
    return make_level(setup_rows(text))


def setup_rows(text: str) -> list[str]:
    """The rows of a written setup, unchecked: enough to draw a thumbnail."""
    return text.replace("-", FLOOR).split("|")


def check_symbols(setup: str) -> None:
    """A quick test of stored text, after which `setup_rows` can be trusted."""
    if not SYMBOLS.issuperset(set(setup) - {"-", "|"}):
        raise MalformedError(gettext("That is not a map."))


def write_move(move: Move) -> str:
    return move


def read_move(text: str) -> Move:
    if not text or text.strip("lurd"):
        raise MalformedError(gettext("A move is written with the letters l, u, r and d."))
    return text
