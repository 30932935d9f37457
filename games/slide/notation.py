"""A position as solvers pass it round: rows with slashes between them, and 0 for the gap.

>>> write_position(read_position(" 1,2,3\\r\\n4 5 6\\r\\n7 0 8\\r\\n"))
'1 2 3/4 5 6/7 0 8'
"""

import re

from core.errors import MalformedError
from core.i18n import gettext
from games.slide.position import Position, checked

LONGEST = 2000  # characters


def write_position(position: Position) -> str:
    numbers, columns = list(map(str, position.tiles)), position.size.columns
    return "/".join(" ".join(numbers[at : at + columns]) for at in position.size.places[::columns])


def read_position(text: str) -> Position:
    """Line breaks may stand for the slashes, and commas for the spaces."""
    if len(text) > LONGEST:
        raise MalformedError(gettext("That is too long to be a position."))
    lines = re.split(r"[/\r\n]", text.replace(",", " ").replace("\ufeff", ""))
    rows = [line.split() for line in lines if line.strip()]
    words = [word for row in rows for word in row]
    if not rows or not all(word.isascii() and word.isdigit() for word in words):
        raise MalformedError(
            gettext("That is not a position. Write one as 1 2 3/4 5 6/7 0 8, with 0 for the gap.")
        )
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise MalformedError(gettext("Row {row} is not as long as the first.", row=number))
    return checked([int(word) for word in words], len(rows[0]))
