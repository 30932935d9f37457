"""Where a game went wrong: the first push after which the map was provably lost."""

import time
from typing import TypedDict

from core.errors import IllegalMoveError, MalformedError
from core.i18n import gettext
from core.jobs import Job, OutOfTimeError, Timer, within
from games.sokoban.bitboards import Maze, Square, Squares, shift
from games.sokoban.deadlock import DeadlockChecker
from games.sokoban.solver.portfolio import UnsolvableError, find_legs


class Verdict(TypedDict):
    lost: int | None  # index into the LURD of the first push after which the map is provably lost
    solvable: int | None  # the most steps after which it is known to be still solvable
    sure: bool  # no position between the two is left undecided


Stage = tuple[int, Squares, Square]
"""The start, or the position just after a push: the steps taken, the boxes and the hero."""


def first_lost_push(
    board: str, lurd: str, seconds: float, timer: Timer = time.monotonic
) -> Job[Verdict]:
    """Judge a game on an XSB board. If the map was impossible from the start, no push is blamed
    and nothing is solvable, for sure.

    A lost game stays lost, so the turning point can be found by halving. A position that takes
    too long is put aside, and tried again for longer when its neighbours have been settled.
    """
    deadline = timer() + seconds
    maze = Maze.read(board)
    stages = yield from stages_of(maze, lurd)
    good, bad = -1, (yield from _first_plainly_lost(maze, stages))
    last, patience = bad - 1, seconds / 16
    undecided: set[int] = set()
    while good + 1 < bad and (left := deadline - timer()) > 0:
        untried = [stage for stage in range(good + 1, bad) if stage not in undecided]
        if not untried:
            undecided.clear()
            patience *= 4
            continue
        # Most games are won, or lost by the push that shows it, so the last stage goes first.
        stage = last if last in untried else untried[len(untried) // 2]
        steps, boxes, hero = stages[stage]
        search = find_legs(
            Maze(maze.row, maze.floor, maze.goals, boxes, hero), needs_push=not steps
        )
        try:
            yield from within(search, min(patience, left), timer)
            good = stage
        except UnsolvableError:
            bad = stage
        except OutOfTimeError:
            undecided.add(stage)
    # Walking changes nothing, so a stage lasts until the step before the next push.
    ends = [steps - 1 for steps, _, _ in stages[1:]] + [len(lurd)]
    return Verdict(
        lost=ends[bad - 1] if 0 < bad < len(stages) else None,
        solvable=ends[good] if good >= 0 else None,
        sure=good + 1 == bad,
    )


def stages_of(maze: Maze, lurd: str) -> Job[list[Stage]]:
    steps = dict(zip("lurdLURD", maze.steps * 2, strict=True))
    boxes, hero = maze.boxes, maze.hero
    stages = [(0, boxes, hero)]
    for count, letter in enumerate(lurd, 1):
        if letter not in steps:
            raise MalformedError(
                gettext("Step {number} is not one of L, U, R and D.", number=str(count))
            )
        hero = shift(hero, steps[letter])
        if hero & boxes and (target := shift(hero, steps[letter]) & maze.floor & ~boxes):
            boxes ^= hero | target
            stages.append((count, boxes, hero))
        if not hero & maze.floor & ~boxes:
            raise IllegalMoveError(gettext("Step {number} is blocked.", number=str(count)))
        if count % 500 == 0:
            yield None
    return stages


def _first_plainly_lost(maze: Maze, stages: list[Stage]) -> Job[int]:
    """A stage that the deadlock tests condemn while they pass the one before, or else the end."""
    checker = DeadlockChecker(maze)
    passed, condemned = -1, len(stages)
    while passed + 1 < condemned:
        middle = (passed + condemned) // 2
        _, boxes, hero = stages[middle]
        passed, condemned = (passed, middle) if checker.blame(boxes, hero) else (middle, condemned)
        yield None
    return condemned
