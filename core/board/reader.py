"""A position in words, for a player who cannot see it. The news comes first in each sentence."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from types import MappingProxyType
from typing import ClassVar, NamedTuple

from core.board.marks import Mark
from core.i18n import gettext, ngettext, pgettext
from core.play.rules import Cell
from core.words import paragraph, place_name, series

DIRECTIONS = {  # clockwise
    (0, -1): pgettext("neighbour", "up"),
    (1, -1): pgettext("neighbour", "up right"),
    (1, 0): pgettext("neighbour", "right"),
    (1, 1): pgettext("neighbour", "down right"),
    (0, 1): pgettext("neighbour", "down"),
    (-1, 1): pgettext("neighbour", "down left"),
    (-1, 0): pgettext("neighbour", "left"),
    (-1, -1): pgettext("neighbour", "up left"),
}
FRAMED, RINGED, CROSSED = gettext("Framed."), gettext("Ringed."), gettext("Crossed.")
MARKS = {
    Mark.HINT: [FRAMED],
    Mark.BETTER: [RINGED],
    Mark.PLAYED: [CROSSED],
    Mark.BOTH: [CROSSED, RINGED],
}
SHORTEST_RUN = 3  # "wall, wall" is no longer than "wall 2 times"
MOST_RUNS = 30  # in one reading of a row
MOST_READ_WHOLE = 100  # squares


class Speech(NamedTuple):
    """Where a command leaves the cursor, and what it says."""

    cell: Cell
    text: str


class Reader:
    """One position. A game's subclass fills in `contents`, `summary` and `landmarks`.

    It is given only what a sighted player sees, or takes care to say no more.
    """

    diagonals: ClassVar[bool] = False  # whether a square has eight neighbours
    said_first: ClassVar[Sequence[str]] = ()  # the contents that matter most among neighbours
    marks: Mapping[Cell, Mark] = MappingProxyType({})

    def __init__(self, columns: int, rows: int, margin: int = 0) -> None:
        """`margin` cells above and to the left are drawn, but are no part of the board."""
        self.columns, self.rows = range(margin, margin + columns), range(margin, margin + rows)

    # What a game fills in.

    def contents(self, cell: Cell) -> str:
        """A few words with no comma, such as "box on a portal"."""
        raise NotImplementedError

    def summary(self) -> str:
        """How the game stands, in a sentence or two."""
        raise NotImplementedError

    def landmarks(self) -> Iterable[Cell]:
        """The squares that are worth jumping to, in any order."""
        raise NotImplementedError

    # What a game may change.

    def notes(self, cell: Cell) -> Iterable[str]:
        """Sentences that are said only when this square is read by itself."""
        return ()

    def place(self, cell: Cell) -> str:
        return place_name((cell[0] - self.columns.start, cell[1] - self.rows.start))

    def row_name(self, y: int) -> str:
        return str(y - self.rows.start + 1)

    # The commands.

    def square(self, cell: Cell) -> str:
        what = gettext("{contents}, {place}.", contents=self.contents(cell), place=self.place(cell))
        marks = MARKS[self.marks[cell]] if cell in self.marks else []
        return paragraph(what, *self.notes(cell), *marks)

    def step(self, cell: Cell, right: int, down: int) -> Speech:
        to = self.nearest((cell[0] + right, cell[1] + down))
        text = self.square(to)
        return Speech(to, gettext("Edge. {square}", square=text) if to == cell else text)

    def edge(self, cell: Cell, right: int, down: int) -> Speech:
        return self.step(cell, right * len(self.columns), down * len(self.rows))

    def landmark(self, cell: Cell, way: int) -> Speech:
        """The next (1) or previous (-1) in reading order, round and round. Marks count too."""
        found = sorted((y, x) for x, y in {*self.landmarks(), *self.marks})
        if not found:
            return Speech(cell, gettext("Nothing to jump to."))
        here, order = (cell[1], cell[0]), range(len(found))[::way]
        ahead = (at for at in order if (found[at] > here if way > 0 else found[at] < here))
        index = next(ahead, order[0])
        y, x = found[index]
        text = gettext(
            "{square} {number} of {total}.",
            square=self.square((x, y)),
            number=index + 1,
            total=len(found),
        )
        return Speech((x, y), text)

    def neighbours(self, cell: Cell) -> Speech:
        """Alike neighbours are named together."""
        groups: dict[str, list[str]] = {contents: [] for contents in self.said_first}
        for (right, down), direction in DIRECTIONS.items():
            other = cell[0] + right, cell[1] + down
            if other == self.nearest(other) and (self.diagonals or not (right and down)):
                groups.setdefault(self.contents(other), []).append(direction)
        sentences = [
            gettext("{contents}: {directions}.", contents=contents, directions=series(ways))
            for contents, ways in groups.items()
            if ways
        ]
        here = gettext("Here: {square}", square=self.square(cell))
        return Speech(cell, paragraph(*sentences, here))

    def row(self, cell: Cell) -> Speech:
        """Of a row with too much to remember, the part that begins at the cursor."""
        x, y = cell
        if len(self._runs(self.columns, y)) <= MOST_RUNS:
            return Speech(cell, self._whole_row(y))
        runs = self._runs(range(x, self.columns.stop), y)[:MOST_RUNS]
        first = x - self.columns.start + 1
        text = gettext(
            "Row {row}, columns {first} to {last}: {squares}.",
            row=self.row_name(y),
            first=first,
            last=first + sum(length for _, length in runs) - 1,
            squares=_listed(runs),
        )
        return Speech(cell, text)

    def board(self, cell: Cell) -> Speech:
        """A small board is read to its end, since any key cuts a screen reader short."""
        width, height = len(self.columns), len(self.rows)
        size = gettext(
            "The board is {width} wide and {height} high. The cursor is at {place}.",
            width=width,
            height=height,
            place=self.place(cell),
        )
        rows = map(self._whole_row, self.rows) if width * height <= MOST_READ_WHOLE else ()
        return Speech(cell, paragraph(self.summary(), size, *rows))

    def nearest(self, cell: Cell) -> Cell:
        """The square of the board that is closest to a cell."""
        columns, rows = self.columns, self.rows
        return max(columns[0], min(cell[0], columns[-1])), max(rows[0], min(cell[1], rows[-1]))

    def _whole_row(self, y: int) -> str:
        squares = _listed(self._runs(self.columns, y))
        return gettext("Row {row}: {squares}.", row=self.row_name(y), squares=squares)

    def _runs(self, columns: range, y: int) -> list[tuple[str, int]]:
        squares = (self.contents((x, y)) for x in columns)
        return [(contents, len(list(alike))) for contents, alike in groupby(squares)]


def _listed(runs: Iterable[tuple[str, int]]) -> str:
    """
    >>> _listed([("wall", 2), ("floor", 5), ("box", 1)])
    'wall, wall, floor 5 times, box'
    """
    return series(item for contents, length in runs for item in _run(contents, length))


def _run(contents: str, length: int) -> list[str]:
    if length < SHORTEST_RUN:
        return [contents] * length
    return [
        # Translators: so many alike squares in a row, as in "wall 5 times".
        ngettext("{contents} {count} time", "{contents} {count} times", length, contents=contents)
    ]
