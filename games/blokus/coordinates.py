"""Cells as players and .blksgf files name them: a column letter, then the row from the bottom."""

from core.errors import MalformedError
from core.i18n import gettext, ngettext
from core.play.rules import Cell
from games.blokus.pieces import LARGEST, Placement


def column_name(x: int) -> str:
    return chr(ord("a") + x)


def row_name(y: int, size: int) -> str:
    return str(size - y)


def cell_name(cell: Cell, size: int) -> str:
    x, y = cell
    return column_name(x) + row_name(y, size)


def placement_name(placement: Placement, size: int) -> str:
    """The cells in the order a1, b1, ..., a2.

    >>> placement_name(((4, 4), (4, 5), (5, 4)), 14)
    'e9,e10,f10'
    """
    ordered = sorted(placement, key=lambda cell: (-cell[1], cell[0]))
    return ",".join(cell_name(cell, size) for cell in ordered)


def read_placement(text: str, size: int) -> Placement:
    """Cells in any order and case. They may lie off the board, or form no piece.

    >>> read_placement("F10, e10", 14)
    ((4, 4), (5, 4))
    """
    names = text.split(",", LARGEST)
    if len(names) > LARGEST:
        raise MalformedError(
            ngettext(
                "No piece has more than {count} square.",
                "No piece has more than {count} squares.",
                LARGEST,
            )
        )
    return tuple(sorted(_read_cell(name.strip(), size) for name in names))


def _read_cell(name: str, size: int) -> Cell:
    column, row = name[:1].lower(), name[1:]
    if not (name.isascii() and column.isalpha() and row.isdigit() and len(row) <= 2):
        raise MalformedError(gettext("{text} is not the name of a square.", text=repr(name[:20])))
    return ord(column) - ord("a"), size - int(row)
