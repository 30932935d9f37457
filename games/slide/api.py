"""The sliding puzzle for programs. See docs/api.md."""

from collections.abc import Collection, Sequence
from numbers import Integral

from core.arguments import check_seconds, check_type
from core.jobs import finish
from games.slide.position import checked
from games.slide.solver import portfolio


def solve(tiles: Sequence[int], columns: int, seconds: float) -> list[int]:
    """The tiles to move, one at a time: the shortest solution that is found in the time."""
    check_type(Collection, tiles=tiles)
    check_type(int, Integral, columns=columns)
    check_seconds(seconds)
    return finish(portfolio.solve(checked(list(tiles), int(columns)), seconds)).moves
