"""Takes the detours out of a solution. A search stops at the first one, however it wanders."""

from collections.abc import Iterator

from core.jobs import Job
from games.sokoban.bitboards import Maze
from games.sokoban.solver.route import Leg, Route, Router

MOST_WORK = 15_000
REACH = 8
"""How many places earlier or later a leg may be played, to save a walk."""


class Shortener:
    """Holds a solution that only ever gets cheaper, so that shortening can stop at any time."""

    def __init__(self, maze: Maze) -> None:
        self._router = Router(maze)
        self._distance = maze.distance
        self._hero = maze.hero
        self._legs: list[Leg] = []
        self._routes: list[Route] = []

    def offer(self, legs: list[Leg]) -> Job[bool]:
        """Take these legs if they can be played, and cost less than the present ones."""
        routes = yield from self._router.play(legs)
        if not routes or (self._routes and _cost(routes) >= _cost(self._routes)):
            return False
        self._legs, self._routes = legs, routes
        return True

    def shorten(self) -> Job[None]:
        limit = self._router.work + MOST_WORK
        before = None
        while before is not self._legs:
            before = self._legs
            for variations in self._shortcuts, self._reorderings:
                number = 0
                while number < len(self._legs):
                    for legs in variations(number):
                        if self._router.work > limit:
                            return
                        if (yield from self.offer(legs)):
                            break
                    else:
                        number += 1
                    yield None

    def lurd(self) -> Job[str]:
        return self._router.write(self._legs, self._routes)

    def _shortcuts(self, first: int) -> Iterator[list[Leg]]:
        """Ways to make one leg, or none, out of this one and a later one."""
        legs = self._legs
        source, target, side = legs[first]
        earlier = legs[:first]
        if source == target:
            yield earlier + legs[first + 1 :]
        refilled = False
        for second in range(first + 1, len(legs)):
            later = legs[second]
            if later.source == target:
                direct = Leg(source, later.target, later.side)
            elif later.target == source and not refilled:
                # Another box takes this one's place, so it might go all the way instead.
                direct, refilled = Leg(later.source, target, side), True
            else:
                continue
            between, after = legs[first + 1 : second], legs[second + 1 :]
            if direct.source == direct.target:
                yield earlier + between + after
            yield [*earlier, direct, *between, *after]
            yield [*earlier, *between, direct, *after]
            if later.source == target:
                return

    def _reorderings(self, number: int) -> Iterator[list[Leg]]:
        """This leg played at another time, when the hero is nearer to it anyway."""
        leg, others = self._legs[number], self._legs[:number] + self._legs[number + 1 :]

        def detour(place: int) -> int:
            hero = others[place - 1].target if place else self._hero
            there = self._distance(hero, leg.source)
            if place == len(others):
                return there
            onward = others[place].source
            return there + self._distance(leg.target, onward) - self._distance(hero, onward)

        places = range(max(0, number - REACH), min(len(others), number + REACH) + 1)
        now = detour(number)
        for saving, place in sorted((detour(place) - now, place) for place in places)[:3]:
            if saving < 0:
                yield [*others[:place], leg, *others[place:]]


def _cost(routes: list[Route]) -> int:
    return sum(route.cost for route in routes)
