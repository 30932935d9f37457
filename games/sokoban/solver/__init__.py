"""The Sokoban solver. docs/sokoban-solver.md says how it works."""

import time
from contextlib import suppress

from core.jobs import Job, OutOfTimeError, Timer, within
from games.sokoban.bitboards import Maze
from games.sokoban.solver.portfolio import UnsolvableError, find_legs
from games.sokoban.solver.shortening import Shortener

__all__ = ["UnsolvableError", "solve", "solve_within"]


def solve(board: str, *, needs_push: bool = True) -> Job[str]:
    """A solution of an XSB board, as LURD.

    Raises UnsolvableError if there is none, and OutOfTimeError if memory runs out first. For a
    position in mid-game, `needs_push=False` lets a finished board count as it is.

    >>> from core.jobs import finish
    >>> finish(solve("######\\n#@ $.#\\n######"))
    'rR'
    """
    maze = Maze.read(board)
    shortener = Shortener(maze)
    yield from shortener.offer((yield from find_legs(maze, needs_push=needs_push)))
    yield from shortener.shorten()
    return (yield from shortener.lurd())


def solve_within(
    board: str, seconds: float, *, needs_push: bool = True, timer: Timer = time.monotonic
) -> Job[str | None]:
    """Like `solve`, but None if nothing was found in the time."""
    deadline = timer() + seconds
    maze = Maze.read(board)
    try:
        legs = yield from within(find_legs(maze, needs_push=needs_push), deadline - timer(), timer)
    except OutOfTimeError:
        return None
    shortener = Shortener(maze)
    yield from shortener.offer(legs)
    with suppress(OutOfTimeError):
        yield from within(shortener.shorten(), (deadline - timer()) / 2, timer)
    return (yield from shortener.lurd())
