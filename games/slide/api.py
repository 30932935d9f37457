"""The sliding puzzle for programs. See docs/api.md."""

from collections.abc import Collection, Sequence
from math import isnan
from numbers import Integral, Real

from core.errors import MalformedError
from core.i18n import gettext
from core.jobs import finish
from games.slide.position import checked
from games.slide.solver import portfolio


def solve(tiles: Sequence[int], columns: int, seconds: float) -> list[int]:
    """The tiles to move, one at a time: the shortest solution that is found in the time."""
    if isinstance(tiles, str) or not isinstance(tiles, Collection):
        raise MalformedError(gettext("The tiles must be a list of numbers."))
    if not isinstance(columns, Integral):
        raise MalformedError(gettext("The width must be a whole number."))
    if not isinstance(seconds, Real) or isnan(seconds):
        raise MalformedError(
            gettext("The time to think must be a number of seconds, zero or more.")
        )
    return finish(portfolio.solve(checked(tiles, int(columns)), seconds)).moves
