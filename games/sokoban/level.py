"""A map as it stands before the first step, and what makes one playable."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

from core.errors import MalformedError
from core.i18n import gettext, ngettext
from core.play.rules import Cell

Rows = tuple[str, ...]
"""A board in XSB symbols, with spaces for floor."""

WALL, FLOOR = "#", " "
HEROES, BOXES, PORTALS = "@+", "$*", ".*+"
SYMBOLS = frozenset(WALL + FLOOR + HEROES + BOXES + PORTALS)
MAX_SIDE = 200
_OUTSIDE, _RUN = "~", re.compile(b"\x01+")


class TooLargeError(MalformedError):
    """A board, a file or a list of steps that is past one of the limits."""


@dataclass(frozen=True)
class Level:
    """A playable map. Whatever the hero can never reach is scenery, which only `rows` holds."""

    rows: Rows
    floor: frozenset[Cell] = field(compare=False, repr=False)
    portals: frozenset[Cell] = field(compare=False, repr=False)
    boxes: frozenset[Cell] = field(compare=False, repr=False)
    hero: Cell = field(compare=False, repr=False)

    @property
    def width(self) -> int:
        return max(map(len, self.rows))

    @property
    def height(self) -> int:
        return len(self.rows)


def make_level(lines: Iterable[str]) -> Level:
    """The level that these rows draw. Raises MalformedError, with the reason, if it is unplayable.

    >>> make_level(["  #####", "  #@$.#", "  #####"]).hero
    (1, 1)
    """
    rows = cropped(lines)
    reached, stride = check_playable(rows), _stride(rows)
    floor = frozenset((at % stride, at // stride - 1) for at, bit in enumerate(reached) if bit)
    (hero,) = find(rows, HEROES)
    return Level(rows, floor, find(rows, PORTALS) & floor, find(rows, BOXES) & floor, hero)


def check_playable(rows: Rows) -> bytes:
    """Quicker than making the level. It gives a byte for each of `_flat(rows)`: 1 for floor."""
    check_size(rows)
    _check_symbols(rows)
    flat = _flat(rows)
    if (heroes := sum(map(flat.count, HEROES))) != 1:
        raise MalformedError(hero_problem(heroes))
    reached = _enclosed_floor(rows, flat)
    floor = int.from_bytes(reached)
    boxes, portals = ((_where(flat, kind) & floor).bit_count() for kind in (BOXES, PORTALS))
    if not boxes:
        raise MalformedError(gettext("There is no box that the hero can reach."))
    if portals < boxes:
        raise MalformedError(portal_problem(boxes, portals))
    return reached


def hero_problem(heroes: int) -> str:
    return (
        ngettext(
            "There is {count} hero, and a map has one.",
            "There are {count} heroes, and a map has one.",
            heroes,
        )
        if heroes
        else gettext("There is no hero.")
    )


def portal_problem(boxes: int, portals: int) -> str:
    return ngettext(
        "There are too few portals: {portals} for {count} box.",
        "There are too few portals: {portals} for {count} boxes.",
        boxes,
        portals=str(portals),
    )


def check_size(rows: Rows) -> None:
    width, height = max(map(len, rows)), len(rows)
    if max(width, height) > MAX_SIDE:
        raise TooLargeError(
            gettext(
                "The board is {width}×{height}. The limit is {side}×{side}.",
                width=str(width),
                height=str(height),
                side=MAX_SIDE,
            )
        )


def cropped(lines: Iterable[str]) -> Rows:
    """The rows without the empty margin round them, so that equal boards are equal text."""
    rows = "\n".join(line.rstrip(FLOOR) for line in lines).strip("\n").split("\n")
    margin = min((len(row) - len(row.lstrip(FLOOR)) for row in rows if row), default=0)
    return tuple(row[margin:] for row in rows)


def write_board(rows: Rows) -> str:
    """XSB. An empty row is written "-", since a blank line would end the board."""
    return "\n".join(row or "-" for row in rows)


def write_xsb(rows: Rows, title: str, author: str) -> str:
    """A file that holds one level."""
    keys = {"Title": title, "Author": author}  # not prose
    notes = (f"{key}: {' '.join(value.split())}" for key, value in keys.items() if value)
    return "\n".join((write_board(rows), *notes, ""))


def find(rows: Sequence[str], symbols: Container[str]) -> frozenset[Cell]:
    """The cells that hold any of these symbols."""
    return frozenset(
        (x, y) for y, row in enumerate(rows) for x, symbol in enumerate(row) if symbol in symbols
    )


def symbol_for(*, portal: bool, box: bool, hero: bool) -> str:
    return ("$*" if box else "@+" if hero else " .")[portal]


def neighbours(cell: Cell) -> Iterator[Cell]:
    x, y = cell
    return iter(((x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1)))


def region(start: Cell, passable: Container[Cell]) -> frozenset[Cell]:
    """Every cell that can be reached from `start` through passable ones."""
    reached, queue = {start}, [start]
    for cell in queue:
        for beside in neighbours(cell):
            if beside in passable and beside not in reached:
                reached.add(beside)
                queue.append(beside)
    return frozenset(reached)


def _check_symbols(rows: Rows) -> None:
    for number, row in enumerate(rows, 1):
        if not SYMBOLS.issuperset(row):
            stray = next(symbol for symbol in row if symbol not in SYMBOLS)
            raise MalformedError(
                gettext(
                    "Row {number} has a stray character: {character}.",
                    number=number,
                    character=repr(stray),
                )
            )


def _stride(rows: Rows) -> int:
    return max(map(len, rows)) + 1


def _flat(rows: Rows) -> str:
    """The rows end to end, with a margin that keeps them apart."""
    stride = _stride(rows)
    return "".join(row.ljust(stride, _OUTSIDE) for row in ("", *rows, ""))


@cache
def _table(symbols: str) -> bytes:
    return bytes(chr(code) in symbols for code in range(256))


def _marked(flat: str, symbols: str) -> bytes:
    return flat.encode().translate(_table(symbols))


def _where(flat: str, symbols: str) -> int:
    return int.from_bytes(_marked(flat, symbols))


def _enclosed_floor(rows: Rows, flat: str) -> bytes:
    stride, hero = _stride(rows), max(map(flat.find, HEROES))
    outside = _where(flat, _OUTSIDE)
    edge = outside << 8 | outside >> 8 | outside << 8 * stride | outside >> 8 * stride
    ground = bytearray(_marked(flat, FLOOR + HEROES + BOXES + PORTALS))
    floor = _filled(ground, hero, stride)
    if int.from_bytes(floor) & edge:
        # A few authors build part of the outer wall from boxes that can never move.
        for x, y in _wedged_boxes(rows):
            ground[(y + 1) * stride + x] = 0
        floor = _filled(ground, hero, stride)
        if gap := int.from_bytes(floor) & edge:
            row = (len(flat) - 1 - gap.bit_length() // 8) // stride
            raise MalformedError(gettext("The outer wall has a gap in row {row}.", row=row))
    return floor


def _filled(ground: bytearray, start: int, stride: int) -> bytes:
    """A flood fill, a run of squares at a time."""
    left, reached, seeds = ground.copy(), bytearray(len(ground)), [start]
    while seeds:
        if left[at := seeds.pop()]:
            first, end = left.rfind(0, 0, at) + 1, left.find(0, at)
            left[first:end], reached[first:end] = reached[first:end], left[first:end]
            for shift in -stride, stride:
                seeds += (run.start() for run in _RUN.finditer(left, first + shift, end + shift))
    return bytes(reached)


def _wedged_boxes(rows: Rows) -> set[Cell]:
    """The boxes on portals that walls, and others like them, hold fast in both directions."""
    wedged = set(find(rows, "*"))
    solid = wedged | find(rows, WALL)
    doubtful = list(wedged)
    while doubtful:
        box = doubtful.pop()
        left, up, right, down = (beside in solid for beside in neighbours(box))
        if box in wedged and not ((left or right) and (up or down)):
            wedged.remove(box)
            solid.remove(box)
            doubtful.extend(neighbours(box))
    return wedged
