"""Breadth-first search from both ends, which finds the very shortest solutions of a small map."""

from itertools import islice

from core.jobs import Job
from games.sokoban.bitboards import Maze, Squares
from games.sokoban.deadlock import DeadlockChecker
from games.sokoban.scores import Goal

Layer = dict[Squares, Squares]
"""For each way that the boxes lie, all the hero's squares. They take a step together."""

MOST_BYTES = 120_000_000
UNPUSHED = 1
"""A bit in the margin. Among the boxes of a map that starts solved, it lasts until a push."""


class ExactSearch:
    """Layer n holds the positions that are n moves, or n pushes, from the start or the finish."""

    def __init__(self, maze: Maze, goal: Goal) -> None:
        self._maze, self._by_moves = maze, goal == "moves"
        self._checker = DeadlockChecker(maze)
        self._reachable = maze.spread(maze.boxes, maze.floor, pulling=False)
        self._batch = max(1, 150_000 // max(500, maze.floor.bit_length()))
        self._forward: list[Layer] = []
        self._backward: list[Layer] = []
        self._meeting: Layer = {}

    @property
    def has_finished(self) -> bool:
        return bool(self._meeting)

    def run(self) -> Job[None]:
        """Until the two ends meet, or memory runs short."""
        maze, forward, backward = self._maze, self._forward, self._backward
        starts_solved = not maze.boxes & ~maze.goals
        has_one_finish = not (maze.spare_goals or starts_solved)
        heroes = maze.hero if self._by_moves else maze.position(maze.boxes, maze.hero)[1]
        forward.append({maze.boxes | UNPUSHED * starts_solved: heroes})
        backward.append({maze.goals: maze.floor ^ maze.goals})
        seen = dict(forward[0]), dict(backward[0])
        room = MOST_BYTES // (130 + maze.floor.bit_length() // 4)
        while not self._meeting:
            pulling = has_one_finish and len(backward[-1]) < len(forward[-1])
            layers = backward if pulling else forward
            layer = yield from self._next_layer(layers[-1], seen[pulling], pulling, room // 2)
            if not layer:
                forward.clear()
                backward.clear()
                return
            layers.append(layer)
            room -= len(layer)
            if has_one_finish:
                self._meeting = _shared(forward[-1], backward[-1])
            else:
                self._meeting = {boxes: layer[boxes] for boxes in layer if not boxes & ~maze.goals}

    def trace(self, width: int) -> Job[set[Squares]]:
        """How the boxes lie along some shortest solutions, at most `width` of them side by side."""
        found = {self._maze.boxes}
        meeting = dict(islice(self._meeting.items(), width))
        for layers, pulling in (self._forward, True), (self._backward, False):
            layer = meeting
            for earlier in reversed(layers[:-1]):
                found.update(layer)
                beside = yield from self._next_layer(layer, {}, pulling, MOST_BYTES)
                layer = dict(islice(_shared(beside, earlier).items(), width))
            found.update(layer)
        return found

    def _next_layer(self, layer: Layer, seen: Layer, pulling: bool, most: int) -> Job[Layer]:
        """What is one further on and not yet seen. Empty if that is more than `most`."""
        maze, by_moves, frozen = self._maze, self._by_moves, self._checker.frozen
        floor, row, astray = maze.floor, maze.row, ~maze.goals
        allowed = self._reachable if pulling else self._checker.live
        onward: Layer = {}
        for count, (key, heroes) in enumerate(layer.items()):
            if count % self._batch == 0:
                yield None
                if len(onward) > most:
                    return {}
            boxes = key & floor
            free = floor ^ boxes
            near = heroes << 1 | heroes >> 1 | heroes << row | heroes >> row
            if by_moves and (walked := near & free & ~(known := seen.get(key, 0))):
                seen[key] = known | walked
                onward[key] = onward.get(key, 0) | walked
            if not near & boxes:
                continue
            for step in 1, row:
                if pulling:
                    pullers = heroes & allowed
                    up = (pullers & free >> step) >> step & boxes
                    down = (pullers & free << step) << step & boxes
                else:
                    room = free & allowed
                    up = heroes << step & boxes & room >> step
                    down = heroes >> step & boxes & room << step
                while up or down:
                    if up:
                        up ^= (box := up & -up)
                        moved = box << step
                        hero = moved << step if pulling else box
                    else:
                        down ^= (box := down & -down)
                        moved = box >> step
                        hero = moved >> step if pulling else box
                    after = boxes ^ box ^ moved
                    known = seen.get(after, 0)
                    if known & hero:
                        continue
                    if not known and not pulling and frozen(after) & astray:
                        seen[after] = floor
                        continue
                    if not by_moves:
                        hero = maze.flood(hero, floor ^ after)
                    seen[after] = known | hero
                    onward[after] = onward.get(after, 0) | hero
        return onward


def _shared(one: Layer, other: Layer) -> Layer:
    both = sorted(one.keys() & other.keys())
    return {boxes: heroes for boxes in both if (heroes := one[boxes] & other[boxes])}
