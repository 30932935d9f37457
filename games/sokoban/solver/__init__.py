"""The Sokoban solver. docs/sokoban-solver.md says how it works."""

import time

from core.jobs import Job, OutOfTimeError, Timer, within
from games.sokoban.maze import Maze
from games.sokoban.solver.race import UnsolvableError, race
from games.sokoban.solver.route import write_lurd

__all__ = ["UnsolvableError", "solve", "solve_within"]


def solve(board: str, *, needs_push: bool = True) -> Job[str]:
    """A solution of an XSB board, as LURD.

    Raises UnsolvableError if there is none, and OutOfTimeError if memory runs out first. For a
    position in mid-game, `needs_push=False` lets a finished board count as it is.
    """
    maze = Maze.read(board)
    path = yield from race(maze, needs_push=needs_push)
    return (yield from write_lurd(maze, path))


def solve_within(
    board: str, seconds: float, *, needs_push: bool = True, timer: Timer = time.monotonic
) -> Job[str | None]:
    """Like `solve`, but None if nothing was found in the time."""
    maze = Maze.read(board)
    try:
        path = yield from within(race(maze, needs_push=needs_push), seconds, timer)
    except OutOfTimeError:
        return None
    return (yield from write_lurd(maze, path))
