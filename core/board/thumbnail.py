"""A game under way, in small. A game's `thumbnail` module makes one from a record."""

from collections.abc import Sequence
from typing import NamedTuple


class Thumbnail(NamedTuple):
    rows: Sequence[Sequence[str | int]]  # a CSS colour, or the number of a tile of the picture
    picture: str = ""  # it is cut into as many tiles as there are cells, numbered row by row
