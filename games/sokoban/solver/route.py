"""From the moves of boxes to the steps of the hero."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from core.jobs import Job
from games.sokoban.bitboards import Maze, Square, Squares, shift


class Leg(NamedTuple):
    """One box taken from one square to another, or out and back to let the hero past."""

    source: Square
    target: Square
    side: Squares
    """Squares next to the target. The hero must end up able to walk to one of them."""


def joined(legs: list[Leg]) -> list[Leg]:
    """The same solution, with moves of one box in a row as a single leg."""
    fewer = legs[:1]
    for leg in legs[1:]:
        if leg.source == fewer[-1].target:
            leg = leg._replace(source=fewer.pop().source)
        fewer.append(leg)
    return fewer


class Route(NamedTuple):
    cost: int
    """The steps, with each push counted twice."""
    hero: Square
    pushes: tuple[int, ...]


class Router:
    """Finds the cheapest way to play each leg, and remembers it."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.work = 0
        self._routes: dict[tuple[Squares, Square, Leg], Route | None] = {}

    def play(self, legs: list[Leg]) -> Job[list[Route] | None]:
        """The routes for these legs from the start, or None if one of them is impossible."""
        boxes, hero, routes = self.maze.boxes, self.maze.hero, []
        for leg in legs:
            key = boxes, hero, leg
            if key not in self._routes:
                self._routes[key] = yield from self._search(*key)
            route = self._routes[key]
            if route is None:
                return None
            routes.append(route)
            boxes, hero = boxes ^ leg.source ^ leg.target, route.hero
        self.work += len(legs) // 16
        return routes

    def write(self, legs: list[Leg], routes: list[Route]) -> Job[str]:
        """The routes as LURD."""
        maze = self.maze
        boxes, hero, lurd = maze.boxes, maze.hero, []
        for (box, _, _), route in zip(legs, routes, strict=True):
            for step in route.pushes:
                lurd.append(maze.walk(maze.floor ^ boxes, hero, shift(box, -step)))
                lurd.append("LURD"[maze.steps.index(step)])
                hero, box = box, shift(box, step)
                boxes ^= hero | box
                if not boxes & ~maze.goals:  # perhaps early, on a spare portal
                    return "".join(lurd)
            yield None
        return "".join(lurd)

    def _search(self, boxes: Squares, hero: Square, leg: Leg) -> Job[Route | None]:
        """A* over the squares of the box and the hero."""
        maze, (box, target, side) = self.maze, leg
        free = maze.floor ^ boxes ^ box
        if not (box & boxes and target & free):
            return None
        finish = maze.flood(side & free, free ^ target) or free
        # Not far beyond the box, the rings stop: they only have to steer the search.
        rings = []
        for ring in maze.rings(target, free, pulling=True):
            rings.append(ring)
            if ring & box:
                break
        else:
            return None
        order, seen = count(), set()
        queue = [(0, 0, 0, box, Route(0, hero, ()))]
        while queue:
            *_, box, route = heappop(queue)
            if box == target and route.hero & finish and route.pushes:
                return route
            if (box, route.hero) in seen:
                continue
            seen.add((box, route.hero))
            self.work += 1
            if self.work % 8 == 0:
                yield None
            for step, walked in self._pushes(free ^ box, route.hero, box):
                pushed, cost = shift(box, step), route.cost + walked + 2
                left = next((far for far, ring in enumerate(rings) if ring & pushed), len(rings))
                onward = Route(cost, box, (*route.pushes, step))
                heappush(queue, (cost + 2 * left, left, next(order), pushed, onward))
        return None

    def _pushes(self, free: Squares, hero: Square, box: Square) -> Iterator[tuple[int, int]]:
        """Each way that the hero can push the box, and how far he has to walk first."""
        maze = self.maze
        stands = {shift(box, -step): step for step in maze.steps if shift(box, step) & free}
        wanted = sum(stands) & free
        ring, walked = hero, 0
        while ring and wanted:
            if ring & wanted:
                yield from ((step, walked) for stand, step in stands.items() if stand & ring)
                wanted &= ~ring
            free ^= ring
            ring, walked = maze.beside(ring) & free, walked + 1
