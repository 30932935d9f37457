"""Improves a solution by searching only where the boxes lie almost as they do along it."""

from collections.abc import Container
from heapq import heappop, heappush
from itertools import islice, pairwise
from math import prod
from typing import NamedTuple

from core.jobs import Job
from games.sokoban.bitboards import Maze, Square, Squares, each, shift
from games.sokoban.deadlock import DeadlockChecker
from games.sokoban.scores import Goal, score

VICINITIES = ((4,), (12,), (4, 4), (40,), (12, 6), (4, 4, 4), (150,), (30, 12), (10, 6, 6))
"""Each lets so many boxes leave the solution, and says to how many of the nearest squares."""
BUDGETS = (1_000_000, 10_000_000)
"""Bytes for the vicinity of one stretch. A long solution is taken a stretch at a time."""
SHORTEST_STRETCH = 6  # pushes
HEAVY = 1 << 24  # what the goal counts, where the other measure counts 1

Node = tuple[Squares, Square]
FINISH: Node = (0, 0)


class Stop(NamedTuple):
    """The start, or the position just before a later push."""

    steps: int
    boxes: Squares
    hero: Square


class VicinitySearch:
    """`lurd` only ever gets better, so the search can be dropped at any time."""

    def __init__(self, maze: Maze, lurd: str, goal: Goal) -> None:
        self.lurd = lurd
        self._maze, self._goal = maze, goal
        self._checker = DeadlockChecker(maze)
        self._step_cost = HEAVY if goal == "moves" else 1
        self._batch = max(1, 40_000 // max(500, maze.floor.bit_length()))
        self._entry_bytes = 60 + maze.floor.bit_length() // 8

    def remove_loops(self) -> Job[None]:
        yield from self._improve((), BUDGETS[-1], shifted=False)

    def widen(self) -> Job[None]:
        for budget in BUDGETS:
            for vicinity in VICINITIES:
                before = None
                while before != self.lurd:
                    before = self.lurd
                    for shifted in False, True:
                        yield from self._improve(vicinity, budget, shifted=shifted)

    def reroute_through(self, allowed: Container[Squares]) -> Job[None]:
        return self._reroute(Stop(0, self._maze.boxes, self._maze.hero), None, allowed)

    def _improve(self, vicinity: tuple[int, ...], budget: int, *, shifted: bool) -> Job[None]:
        """One pass, from the end, so that a shorter stretch does not renumber those to come."""
        stops = yield from self._stops()
        boxes, most = self._maze.boxes.bit_count(), budget // self._entry_bytes
        size = prod(1 + squares * min(boxes, 8) // n for n, squares in enumerate(vicinity, 1))
        length = max(SHORTEST_STRETCH, most // size)
        if shifted and length >= len(stops):
            return
        end = len(stops)
        for first in sorted({0, *range(length // 2 * shifted, len(stops), length)}, reverse=True):
            stretch = stops[first : end + 1]
            allowed = yield from self._near({stop.boxes for stop in stretch}, vicinity, most)
            last = stops[end] if end < len(stops) else None
            yield from self._reroute(stops[first], last, allowed)
            end = first

    def _stops(self) -> Job[list[Stop]]:
        maze = self._maze
        offsets = dict(zip("lurdLURD", maze.steps * 2, strict=True))
        boxes, hero = maze.boxes, maze.hero
        stops = []
        for steps, letter in enumerate(self.lurd):
            before, hero = hero, shift(hero, offsets[letter])
            if letter.isupper():
                stops.append(Stop(steps, boxes, before))
                boxes ^= hero | shift(hero, offsets[letter])
            if steps % 2000 == 0:
                yield None
        return [Stop(0, maze.boxes, maze.hero), *stops[1:]]

    def _near(self, along: set[Squares], vicinity: tuple[int, ...], most: int) -> Job[set[Squares]]:
        """Only boxes that move in this stretch, or lie beside those that do, are displaced."""
        some, busy = next(iter(along)), 0
        for boxes in along:
            busy |= boxes ^ some
        busy = self._maze.around(busy)
        near = set(along)
        for squares in vicinity:
            nearest: dict[Square, list[Square]] = {}
            for count, boxes in enumerate(list(near)):
                for box in each(boxes & busy):
                    if box not in nearest:
                        nearest[box] = self._nearest(box, squares)
                    near.update([boxes ^ box | to for to in nearest[box] if not to & boxes])
                if len(near) > 2 * most:
                    return near
                if count % self._batch == 0:
                    yield None
        return near

    def _nearest(self, box: Square, count: int) -> list[Square]:
        found: list[Square] = []
        ring, free = box, self._maze.floor
        while ring and len(found) < count:
            free ^= ring
            ring = self._maze.beside(ring) & free
            found += islice(each(ring & self._checker.live), count - len(found))
        return found

    def _reroute(self, first: Stop, last: Stop | None, allowed: Container[Squares]) -> Job[None]:
        """Dijkstra's search over pushes, to the last stop or to any finish."""
        maze, step_cost = self._maze, self._step_cost
        floor, row, astray = maze.floor, maze.row, ~maze.goals
        start = first.boxes, first.hero
        old = self.lurd[first.steps : last and last.steps]
        leading, other = score(old, self._goal)
        costs = {start: 0, FINISH: leading * HEAVY + other}
        parents: dict[Node, Node] = {}
        queue, done = [(0, start)], 0
        solved: Node | None = None

        while queue and queue[0][0] < costs[FINISH]:
            cost, node = heappop(queue)
            if cost > costs[node]:
                continue
            if (done := done + 1) % self._batch == 0:
                yield None
            boxes, ring = node
            exits = self._exits(boxes, allowed)
            if last and boxes == last.boxes:
                exits.append((last.hero, FINISH))
            wanted, free = 0, floor ^ boxes
            for stand, _ in exits:
                wanted |= stand
            while ring and wanted:
                for stand, onward in exits if ring & wanted else ():
                    if not stand & ring:
                        continue
                    total = cost if onward is FINISH else cost + HEAVY + 1
                    reached = onward if onward[0] & astray else FINISH
                    if total < costs.get(reached, costs[FINISH]):
                        costs[reached], parents[reached] = total, node
                        heappush(queue, (total, reached))
                        if reached is FINISH:
                            solved = None if onward is FINISH else onward
                wanted &= ~ring
                free ^= ring
                ring = (ring << 1 | ring >> 1 | ring << row | ring >> row) & free
                cost += step_cost

        if FINISH in parents:
            path = [parents[FINISH]]
            while path[-1] != start:
                path.append(parents[path[-1]])
            steps = yield from self._write([*reversed(path), *filter(None, [solved])])
            if last and not solved:
                steps += maze.walk(floor ^ last.boxes, path[0][1], last.hero)
                steps += self.lurd[last.steps :]
            self.lurd = self.lurd[: first.steps] + steps

    def _exits(self, boxes: Squares, allowed: Container[Squares]) -> list[tuple[Square, Node]]:
        """Each push that stays in the vicinity or finishes: where to stand, and what it gives."""
        maze, exits = self._maze, []
        free = maze.floor ^ boxes
        room, astray = free & self._checker.live, ~maze.goals
        for step in maze.steps:
            for box in each(boxes & shift(free, step) & shift(room, -step)):
                after = boxes ^ box | shift(box, step)
                if after in allowed or not after & astray:
                    exits.append((shift(box, -step), (after, box)))
        return exits

    def _write(self, path: list[Node]) -> Job[str]:
        maze, parts = self._maze, []
        for (boxes, hero), (after, box) in pairwise(path):
            step = (after & ~boxes).bit_length() - box.bit_length()
            parts.append(maze.walk(maze.floor ^ boxes, hero, shift(box, -step)))
            parts.append("LURD"[maze.steps.index(step)])
            if len(parts) % self._batch == 0:
                yield None
        return "".join(parts)
