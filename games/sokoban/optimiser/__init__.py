"""Shortens a solution for as long as it is let. docs/sokoban-solver.md says how."""

import time
from contextlib import suppress
from itertools import islice

from core.jobs import Job, OutOfTimeError, Timer, within
from games.sokoban.bitboards import Maze
from games.sokoban.optimiser.exact import ExactSearch
from games.sokoban.optimiser.vicinity import VicinitySearch
from games.sokoban.scores import Goal, Optimised

FEW_BOXES = 8
"""Up to here the exact search is likely to finish, so it gets most of the turns."""


def optimise(
    board: str, lurd: str, goal: Goal, seconds: float, timer: Timer = time.monotonic
) -> Job[Optimised]:
    """`lurd` ends with its winning push and has its capitals right. Yields the best so far.

    >>> from core.jobs import finish
    >>> finish(optimise("######\\n#@ $.#\\n######", "rlrR", "moves", seconds=5))
    Optimised(lurd='rR', proven=True)
    """
    optimiser = _Optimiser(Maze.read(board), lurd, goal)
    with suppress(OutOfTimeError):
        for _ in within(optimiser.run(), seconds, timer):
            yield optimiser.vicinity.lurd
    return Optimised(optimiser.vicinity.lurd, optimiser.proven)


class _Optimiser:
    def __init__(self, maze: Maze, lurd: str, goal: Goal) -> None:
        self.vicinity = VicinitySearch(maze, lurd, goal)
        self.proven = False
        self._exact = ExactSearch(maze, goal)
        self._turns = (4, 1) if maze.boxes.bit_count() <= FEW_BOXES else (1, 3)

    def run(self) -> Job[None]:
        yield from self.vicinity.remove_loops()
        nearby, (exact_turns, nearby_turns) = self.vicinity.widen(), self._turns
        for turn, _ in enumerate(self._exact.run()):
            if turn % exact_turns == 0:
                yield from islice(nearby, nearby_turns)
            yield None
        if not self._exact.has_finished:
            yield from nearby
            return
        # One of the shortest at once, and then the best of many by the other measure.
        for width in 1, 300:
            yield from self.vicinity.reroute_through((yield from self._exact.trace(width)))
            self.proven = True
