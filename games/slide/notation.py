"""A position as solvers pass it round: rows with slashes between them, and 0 for the gap.

>>> write_position(read_position(" 1,2,3\\r\\n4 5 6\\r\\n7 0 8\\r\\n"))
'1 2 3/4 5 6/7 0 8'
"""

import re
from math import isqrt

from core.errors import MalformedError
from core.i18n import gettext
from games.slide.position import Position, checked

LONGEST = 2000  # characters
WORD = re.compile(r"""[^\s,;|\[\]()"'`\ufeff]+""")


def write_position(position: Position) -> str:
    numbers, columns = list(map(str, position.tiles)), position.size.columns
    return "/".join(" ".join(numbers[at : at + columns]) for at in position.size.places[::columns])


def read_position(text: str) -> Position:
    """Also as a grid, a table or a program's list, and a square board with no rows marked."""
    if len(text) > LONGEST:
        raise MalformedError(gettext("That is too long to be a position."))
    text = text.strip().removesuffix(".")
    rows = _rows(text, r"[/\r\n\])]")
    if len(rows) == 1:
        rows = _rows(text, "[;|]")
    words = [word for row in rows for word in row]
    if len(rows) == 1:
        side = isqrt(len(words))
        rows = [words[y * side :][:side] for y in range(side)] if side**2 == len(words) else []
    if not rows or not all(word.isdecimal() for word in words):
        raise MalformedError(
            gettext("That is not a position. Write one as 1 2 3/4 5 6/7 0 8, with 0 for the gap.")
        )
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise MalformedError(gettext("Row {row} is not as long as the first.", row=number))
    return checked([int(word) for word in words], len(rows[0]))


def _rows(text: str, between: str) -> list[list[str]]:
    return [words for line in re.split(between, text) if (words := WORD.findall(line))]
