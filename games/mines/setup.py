"""What a game starts from, and the moves that can be made in it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from core.errors import MalformedError
from core.i18n import gettext, ngettext
from core.play.rules import Cell
from games.mines.grid import Grid, grid_of
from games.mines.layout import Layout

SMALLEST_SIDE, LARGEST_SIDE = 5, 100


class Size(NamedTuple):
    width: int
    height: int
    mines: int

    @property
    def grid(self) -> Grid:
        return grid_of(self.width, self.height)

    @property
    def level(self) -> str | None:
        """Whichever way up the board is."""
        return next((name for name, size in LEVELS.items() if self in (size, size.turned)), None)

    @property
    def turned(self) -> "Size":
        return Size(self.height, self.width, self.mines)

    @property
    def most_mines_with_an_opening(self) -> int:
        """Wherever the first click is."""
        return self.grid.area - 9

    def checked(self) -> "Size":
        """The size itself, if a game can be played on it."""
        least, most = SMALLEST_SIDE, LARGEST_SIDE
        if not least <= self.width <= most:
            raise MalformedError(
                gettext(
                    "The width must be from {least} to {most}, not {width}.",
                    least=least,
                    most=most,
                    width=str(self.width),
                )
            )
        if not least <= self.height <= most:
            raise MalformedError(
                gettext(
                    "The height must be from {least} to {most}, not {height}.",
                    least=least,
                    most=most,
                    height=str(self.height),
                )
            )
        if not 1 <= self.mines < self.grid.area:
            raise MalformedError(
                ngettext(
                    "A {size} board takes from 1 to {count} mine, not {mines}.",
                    "A {size} board takes from 1 to {count} mines, not {mines}.",
                    self.grid.area - 1,
                    count=str(self.grid.area - 1),
                    size=self.grid,
                    mines=str(self.mines),
                )
            )
        return self


LEVELS = {"beginner": Size(9, 9, 10), "intermediate": Size(16, 16, 40), "expert": Size(30, 16, 99)}


@dataclass(frozen=True)
class Setup:
    """A size whose mines the first opened square will fix, or a given board with a safe start."""

    size: Size
    no_guess: bool = False
    layout: Layout | None = None
    start: Cell | None = None


def given(layout: Layout, start: Cell | None = None, *, no_guess: bool = False) -> Setup:
    size = Size(layout.width, layout.height, layout.mines.bit_count()).checked()
    return Setup(size, no_guess, layout, start or layout.best_start())


Action = Literal["open", "flag", "chord"]


class Move(NamedTuple):
    """A flag move also removes a flag. The move that fixes the mines carries them as `layout`."""

    action: Action
    cell: Cell
    layout: Layout | None = None
