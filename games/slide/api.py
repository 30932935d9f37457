"""The sliding puzzle for programs. See docs/api.md."""

from collections.abc import Sequence

from core.jobs import finish
from games.slide.position import checked
from games.slide.solver import portfolio


def solve(tiles: Sequence[int], columns: int, seconds: float) -> list[int]:
    """The tiles to move, one at a time: the shortest solution that is found in the time."""
    return finish(portfolio.solve(checked(tiles, columns), seconds)).moves
