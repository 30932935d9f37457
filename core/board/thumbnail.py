"""A game under way, in small. A game's `thumbnail` module makes one from a record."""

from collections.abc import Sequence
from typing import NamedTuple


class Thumbnail(NamedTuple):
    rows: Sequence[Sequence[str | int]]  # a CSS colour, or the number of a tile of the picture
    # It has a tile for each cell, numbered row by row, and shows through a translucent colour.
    picture: str = ""
