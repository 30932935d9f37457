"""The 21 pieces, and the ways to turn them."""

from collections.abc import Iterable
from typing import NamedTuple

from core.play.rules import Cell

Shape = tuple[Cell, ...]
"""A piece in one orientation: its cells, sorted, pushed into the top left corner."""

Placement = tuple[Cell, ...]
"""A piece on the board: the cells that it covers, sorted."""


class Piece(NamedTuple):
    name: str
    shapes: tuple[Shape, ...]  # every distinct orientation, the one drawn below first
    size: int


def shape_of(cells: Iterable[Cell]) -> Shape:
    """
    >>> shape_of([(5, 8), (5, 7)])
    ((0, 0), (0, 1))
    """
    ordered = sorted(cells)
    left, top = ordered[0][0], min(y for _, y in ordered)
    return tuple((x - left, y - top) for x, y in ordered)


def rotated(shape: Shape, *, clockwise: bool = True) -> Shape:
    return shape_of((-y, x) if clockwise else (y, -x) for x, y in shape)


def flipped_left_right(shape: Shape) -> Shape:
    return shape_of((-x, y) for x, y in shape)


def flipped_top_bottom(shape: Shape) -> Shape:
    return shape_of((x, -y) for x, y in shape)


def placed_at(shape: Shape, origin: Cell) -> Placement:
    """The shape with the top left of its bounding box on `origin`."""
    left, top = origin
    return tuple((left + x, top + y) for x, y in shape)


def _piece(name: str, drawing: str) -> Piece:
    rows = enumerate(drawing.split())
    turns = [shape_of((x, y) for y, row in rows for x, mark in enumerate(row) if mark == "#")]
    for _ in range(3):
        turns.append(rotated(turns[-1]))
    shapes = dict.fromkeys(turns + [flipped_left_right(shape) for shape in turns])
    return Piece(name, tuple(shapes), len(turns[0]))


_DRAWINGS = {
    "I1": "#",
    "I2": "##",
    "I3": "###",
    "V3": "#. ##",
    "I4": "####",
    "L4": "#.. ###",
    "O4": "## ##",
    "T4": "### .#.",
    "Z4": "##. .##",
    "F5": ".## ##. .#.",
    "I5": "#####",
    "L5": "#... ####",
    "N5": "##.. .###",
    "P5": "##. ###",
    "T5": "### .#. .#.",
    "U5": "#.# ###",
    "V5": "#.. #.. ###",
    "W5": "#.. ##. .##",
    "X5": ".#. ### .#.",
    "Y5": ".#.. ####",
    "Z5": "##. .#. .##",
}

PIECES = tuple(_piece(name, drawing) for name, drawing in _DRAWINGS.items())
"""One colour's set, smallest first."""

LARGEST = PIECES[-1].size
_BY_SHAPE = {shape: piece for piece in PIECES for shape in piece.shapes}


def is_piece(cells: Placement) -> bool:
    return bool(cells) and shape_of(cells) in _BY_SHAPE


def piece_of(cells: Placement) -> Piece:
    """
    >>> piece_of(((3, 3), (3, 4), (4, 4))).name
    'V3'
    """
    return _BY_SHAPE[shape_of(cells)]
