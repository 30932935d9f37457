"""Which search runs when. The method answers first, so there is always a solution."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from math import inf

from core.dice import Dice
from core.jobs import Job, OutOfTimeError, Timer, within
from games.slide.position import Position, distances
from games.slide.solver import beam, method, patterns, reduction, shortcuts
from games.slide.solver.patterns import MOST_PLACES

ALWAYS_SHORTEST = 9  # places; the proof takes a moment, and is not held to the time
WIDTHS = 150, 1500, 15_000, 100_000
WIDEST_REDUCTION = 256


@dataclass
class Solution:
    moves: list[int]  # the tiles, one at a time
    proven: bool = False  # that none is shorter

    def offer(self, moves: list[int] | None) -> None:
        if moves is not None and len(moves) < len(self.moves):
            self.moves = moves


def solve(
    position: Position,
    seconds: float,
    known: list[int] | None = None,
    timer: Timer = time.monotonic,
) -> Job[Solution]:
    """The shortest solution found, and none longer than `known`.

    Making the tables, once for each size, does not count towards the seconds.
    """
    size = position.size
    if len(size.places) <= ALWAYS_SHORTEST:
        seconds = inf
    if seconds > 0 and len(size.places) <= MOST_PLACES:
        yield from patterns.partitions(size)
    elif seconds > 0:
        yield from patterns.partitions(reduction.plan(size, Dice(0))[1])
    deadline = timer() + seconds

    def time_left() -> float:
        return deadline - timer()

    best = Solution((yield from method.solve(position)))
    best.offer(known)
    best.proven = len(best.moves) == _steps_from_home(position)
    if time_left() > 0 and not best.proven:
        shorten = _shorten_small if len(size.places) <= MOST_PLACES else _shorten_large
        with suppress(OutOfTimeError):
            yield from within(shorten(position, best, time_left), time_left(), timer)
    return best


def _steps_from_home(position: Position) -> int:
    apart = distances(position.size)
    return sum(apart[tile - 1][place] for place, tile in enumerate(position.tiles) if tile)


def _shorten_small(position: Position, best: Solution, time_left: Callable[[], float]) -> Job[None]:
    tables = yield from patterns.partitions(position.size)
    for width in WIDTHS:
        found = yield from beam.search(position, tables, width, len(best.moves), time_left)
        best.offer(found.moves)
        if found.exhaustive:
            best.proven = True
            return


def _shorten_large(position: Position, best: Solution, time_left: Callable[[], float]) -> Job[None]:
    """Each round is twice the work of the one before."""
    dice, width = Dice(0), 1
    while width <= WIDEST_REDUCTION and len(best.moves) > _steps_from_home(position):
        lines, rest = reduction.plan(position.size, dice)
        moves = yield from reduction.reduce(position, lines, width, dice)
        small, numbers = position.after(moves).corner(rest)
        ending = yield from method.solve(small)
        tables = yield from patterns.partitions(rest)
        found = yield from beam.search(small, tables, 30 * width, len(ending), time_left)
        moves += [numbers[tile] for tile in found.moves or ending]
        best.offer(moves)
        effort = 10 * width * len(moves)
        best.offer(shortcuts.taken(moves, (yield from shortcuts.find(position, moves, effort))))
        width *= 2
    best.proven = len(best.moves) == _steps_from_home(position)
