"""A move puts groups down. Neighbours that lie the same way up join, until one group is left.

>>> table = start(read_setup("cat,2x2,1000,7,0"))
>>> table = apply(apply(table, read_move("0,0,0,0,0")), read_move("1,0,0,0,0+0"))
>>> table.group_count, table.group_of(1).pieces
(3, 3)
"""

import re
from typing import NamedTuple

from core.dice import Dice
from core.errors import IllegalMoveError, MalformedError
from core.i18n import gettext
from core.play.rules import Outcome
from games.jigsaw.cut import FEWEST, MOST
from games.jigsaw.geometry import TURNS
from games.jigsaw.layout import spots
from games.jigsaw.puzzle import HEIGHTS, Puzzle
from games.jigsaw.table import CHUNK, Entry, Group, Table

FARTHEST_JOIN = 1000
SETUP = re.compile(r"([\w-]{1,100}),(\d{1,4})x(\d{1,4}),(\d{1,4}),(\d{1,9}),([01])", re.ASCII)
PLACE = re.compile(r"(\d{1,3}),(-?\d{1,9}),(-?\d{1,9}),([0-3]),(\d{1,4})((?:\+\d{1,3})*)", re.ASCII)


class Place(NamedTuple):
    """Where the group of `piece` goes. The fields are those of a Group."""

    piece: int
    x: int
    y: int
    turn: int = 0
    queue: int = 0
    # A piece of each group that it joins. Naming them spares a resumed game the search.
    joins: tuple[int, ...] = ()

    @classmethod
    def of(cls, group: Group, queue: int = 0, joins: tuple[int, ...] = ()) -> "Place":
        x, y = round(group.origin.real), round(group.origin.imag)
        return cls(group.root, x, y, group.turn, queue, joins)


Move = tuple[Place, ...]


def start(puzzle: Puzzle) -> Table:
    dice, groups = Dice(f"jigsaw deal {puzzle.seed}"), []
    dealt = zip(dice.shuffled(range(puzzle.count)), spots(puzzle, puzzle.count), strict=True)
    for queue, (piece, spot) in enumerate(dealt, 1):
        turn = dice.below(4) if puzzle.rotation else 0
        origin = spot - puzzle.middle(piece) * TURNS[turn]
        origin = complex(round(origin.real), round(origin.imag))
        groups.append(Group(piece, 1 << piece, origin, turn, queue, 0))
    groups.sort()
    chunks = (tuple(groups[at : at + CHUNK]) for at in range(0, puzzle.count, CHUNK))
    return Table(puzzle, tuple(chunks), puzzle.count, 0)


def apply(table: Table, move: Move) -> Table:
    puzzle, _, left, number = table
    if left == 1:
        raise IllegalMoveError(gettext("The jigsaw is finished already."))
    changes: dict[int, Entry] = {}
    for piece, x, y, turn, queue, joins in move:
        root, pieces = _untouched(table, piece, changes)[:2]
        if turn and not puzzle.rotation:
            raise IllegalMoveError(gettext("The pieces of this jigsaw do not turn."))
        if queue and (joins or pieces.bit_count() > 1):
            raise IllegalMoveError(gettext("Only loose pieces can wait in the strip."))
        origin = complex(x, y)
        for joined in joins:
            changes[root] = root  # It cannot join itself.
            other = _untouched(table, joined, changes)
            near = other.turn == turn and abs(other.origin - origin) <= FARTHEST_JOIN
            if not (near and puzzle.neighbours(pieces) & other.pieces):
                raise IllegalMoveError(gettext("Those pieces do not fit together."))
            # The larger group keeps its root, so the way to a root stays short.
            if other.pieces.bit_count() >= pieces.bit_count():
                changes[root], root = other.root, other.root
            else:
                changes[other.root] = root
            pieces, left = pieces | other.pieces, left - 1
        changes[root] = Group(root, pieces, origin, turn, queue, number + 1)
    return table.after(changes, left)


def _untouched(table: Table, piece: int, changes: dict[int, Entry]) -> Group:
    if not 0 <= piece < table.puzzle.count:
        raise IllegalMoveError(gettext("This jigsaw has no such piece."))
    group = table.group_of(piece)
    if group.root in changes:
        raise IllegalMoveError(gettext("A move can put a piece in only one place."))
    return group


def outcome(table: Table) -> Outcome | None:
    return "won" if table.group_count == 1 else None


def write_setup(puzzle: Puzzle) -> str:
    grid = f"{puzzle.columns}x{puzzle.rows}"
    return f"{puzzle.picture},{grid},{puzzle.height},{puzzle.seed},{puzzle.rotation:d}"


def read_setup(text: str) -> Puzzle:
    if found := SETUP.fullmatch(text):
        columns, rows, height, seed, rotation = map(int, found.groups()[1:])
        if FEWEST <= columns * rows <= MOST and height in HEIGHTS:
            return Puzzle(found[1], columns, rows, height, seed, bool(rotation))
    raise MalformedError(gettext("This is not a jigsaw."))


def write_move(move: Move) -> str:
    return ";".join(
        f"{piece},{x},{y},{turn},{queue}" + "".join(f"+{other}" for other in joins)
        for piece, x, y, turn, queue, joins in move
    )


def read_move(text: str) -> Move:
    return tuple(map(_read_place, text.split(";")))


def _read_place(text: str) -> Place:
    if not (found := PLACE.fullmatch(text)):
        raise MalformedError(gettext("This is not a move of a jigsaw."))
    piece, x, y, turn, queue, joins = found.groups()
    joined = tuple(map(int, joins[1:].split("+"))) if joins else ()
    return Place(int(piece), int(x), int(y), int(turn), int(queue), joined)
