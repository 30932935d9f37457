"""Where the pieces lie, and which of them are joined."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from games.jigsaw.geometry import TURNS, Box, Point
from games.jigsaw.puzzle import Pieces, Puzzle

CHUNK = 32


class Group(NamedTuple):
    """Pieces that move as one. A loose piece is a group of one."""

    root: int  # the piece that stands for it
    pieces: Pieces
    origin: Point  # where the picture's top left corner would be; two that fit have the same
    turn: int
    queue: int  # its place among the pieces that wait in the strip, or 0 once it is in play
    moved: int  # the number of the last move that touched it

    @property
    def is_loose(self) -> bool:
        return self.pieces.bit_count() == 1

    @property
    def is_home(self) -> bool:
        return not (self.origin or self.turn)

    def to_table(self, point: Point) -> Point:
        return self.origin + point * TURNS[self.turn]

    def to_picture(self, point: Point) -> Point:
        return (point - self.origin) * TURNS[-self.turn]

    def shifted(self, by: Point) -> "Group":
        return self._replace(origin=self.origin + by)

    def turned(self, pivot: Point) -> "Group":
        """A quarter turn clockwise round a point of the table."""
        return self._replace(origin=pivot + (self.origin - pivot) * 1j, turn=(self.turn + 1) % 4)

    def box(self, puzzle: Puzzle) -> Box:
        """On the table, knobs included."""
        cells = puzzle.box(self.pieces)
        return Box.between(self.to_table(cells.start), self.to_table(cells.end)).grown(puzzle.reach)


Entry = Group | int
"""For a root its group, and for any other piece one that is nearer to the root."""


class Table(NamedTuple):
    """There is one for every move, so they share all the chunks that a move leaves alone."""

    puzzle: Puzzle
    chunks: tuple[tuple[Entry, ...], ...]
    group_count: int
    moves: int

    def group_of(self, piece: int) -> Group:
        entry: Entry = piece
        while isinstance(entry, int):
            entry = self.chunks[entry // CHUNK][entry % CHUNK]
        return entry

    def groups(self) -> Iterator[Group]:
        return (entry for chunk in self.chunks for entry in chunk if not isinstance(entry, int))

    def middle(self, piece: int) -> Point:
        return self.group_of(piece).to_table(self.puzzle.middle(piece))

    def after(self, changes: Mapping[int, Entry], group_count: int) -> "Table":
        chunks = list(self.chunks)
        for piece, entry in changes.items():
            chunk = list(chunks[piece // CHUNK])
            chunk[piece % CHUNK] = entry
            chunks[piece // CHUNK] = tuple(chunk)
        return Table(self.puzzle, tuple(chunks), group_count, self.moves + 1)
