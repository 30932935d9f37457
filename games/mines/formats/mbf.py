"""MBF, the board file of Minesweeper Arbiter and others.

Width and height (a byte each), the number of mines (two bytes, big-endian), then x and y of each.
Some sites show the same bytes as hexadecimal text, and a saved copy of that is read too.
"""

from core.errors import MalformedError
from core.i18n import gettext, ngettext
from core.text import decode
from games.mines.layout import Layout
from games.mines.setup import Size

HEADER = 4
LARGEST_FILE = 200_000  # more than the fullest board takes, even as UTF-16 text


def write_mbf(layout: Layout) -> bytes:
    cells = layout.grid.cells(layout.mines)
    header = bytes([layout.width, layout.height]) + len(cells).to_bytes(2, "big")
    return header + b"".join(map(bytes, cells))


def read_mbf(data: bytes) -> Layout:
    """
    >>> read_mbf(bytes([5, 5, 0, 1, 3, 0])).rows()[0]
    '...*.'
    """
    if len(data) > LARGEST_FILE:
        raise MalformedError(gettext("The file is too large to be an MBF board."))
    data = _from_text(data) or data
    if len(data) < HEADER:
        raise MalformedError(gettext("The file is too short to be an MBF board."))
    size = Size(data[0], data[1], int.from_bytes(data[2:HEADER], "big"))
    expected = HEADER + 2 * size.mines
    if len(data) != expected:
        raise MalformedError(
            ngettext(
                "The file is not an MBF board, or is damaged: its header announces {count} "
                "mine, which takes {expected} bytes, but it has {length}.",
                "The file is not an MBF board, or is damaged: its header announces {count} "
                "mines, which take {expected} bytes, but it has {length}.",
                size.mines,
                count=str(size.mines),
                expected=str(expected),
                length=str(len(data)),
            )
        )
    grid, mines = size.checked().grid, 0
    for x, y in zip(data[HEADER::2], data[HEADER + 1 :: 2], strict=True):
        if (x, y) not in grid:
            raise MalformedError(
                gettext("The mine at {cell} lies outside the {size} board.", cell=(x, y), size=grid)
            )
        if mines & grid.square((x, y)):
            raise MalformedError(gettext("The file lists the mine at {cell} twice.", cell=(x, y)))
        mines |= grid.square((x, y))
    return Layout(size.width, size.height, mines)


def _from_text(data: bytes) -> bytes | None:
    try:
        return bytes.fromhex(decode(data))
    except ValueError:
        return None
