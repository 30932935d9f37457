"""The four ways to play: which board, how many colours, and who plays which."""

from typing import NamedTuple

from core.i18n import pgettext
from core.play.rules import Cell
from games.blokus.grid import Grid

Colour = int
"""A place in the order of turns, from 0."""

Seat = int
"""A player, from 0. Whether a person or the computer sits there is no concern of the rules."""

COLOUR_KEYS = ("red", "yellow", "green", "blue")
COLOUR_NAMES = (
    # Translators: The four colours are the players' names. They go unchanged into sentences, as
    # {colour}, so choose a form that needs no case.
    pgettext("player", "Red"),
    pgettext("player", "Yellow"),
    pgettext("player", "Green"),
    pgettext("player", "Blue"),
)


class Variant(NamedTuple):
    key: str  # in saves and links
    grid: Grid
    starts: tuple[Cell, ...]  # each colour's first cell, when corners are fixed
    owners: tuple[Seat | None, ...]  # None for the colour that all play in turn

    @property
    def colours(self) -> range:
        return range(len(self.owners))

    @property
    def seats(self) -> range:
        return range(len(set(self.owners) - {None}))

    def colours_of(self, seat: Seat) -> list[Colour]:
        return [colour for colour in self.colours if self.owners[colour] == seat]


_LARGE = Grid.of(20)
_CORNERS = ((0, 0), (19, 0), (19, 19), (0, 19))

FOUR = Variant("four", _LARGE, _CORNERS, (0, 1, 2, 3))
THREE = Variant("three", _LARGE, _CORNERS, (0, 1, 2, None))
TWO = Variant("two", _LARGE, _CORNERS, (0, 1, 0, 1))
DUO = Variant("duo", Grid.of(14), ((4, 4), (9, 9)), (0, 1))

VARIANTS = {variant.key: variant for variant in (FOUR, THREE, TWO, DUO)}
