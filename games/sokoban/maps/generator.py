"""New maps, made by pulling boxes off their portals, so that each one can be solved.

A room is drawn at random, and every position that pulls can reach in it is listed. The most
devious of them are graded by a plain search, which stands in for a player. The best room so far
is altered bit by bit until one of its positions makes the grade.

Past dailies depend on every choice made here, which is why it shares no search with the solver.
To improve it, add a new generator beside it.
"""

from heapq import heappop, heappush, nlargest
from itertools import permutations
from typing import NamedTuple

from core.dice import Dice
from core.errors import InputError
from core.i18n import gettext
from core.jobs import Job
from games.sokoban.bitboards import Maze, Position, Square, Squares, each, shift
from games.sokoban.maps.rooms import alter_room, draw_room, pick, write_board


class Grade(NamedTuple):
    boxes: tuple[int, ...]
    floor: range  # squares in the room
    pushes: range  # in the shortest solution
    switches: int  # at least this often, that solution turns from one box to another
    detour: int  # it has at least this many pushes more than the boxes would need, each alone
    effort: range  # positions that the plain search looks at


GRADES = (
    Grade((2, 3), range(16, 24), range(6, 15), switches=3, detour=2, effort=range(20, 70)),
    Grade((3,), range(20, 28), range(11, 25), switches=6, detour=4, effort=range(100, 300)),
    Grade((4,), range(22, 28), range(16, 41), switches=9, detour=6, effort=range(350, 5_000)),
)
CANDIDATES = 2
MOST_POSITIONS = 3_000
"""How far the pulls in one room are followed."""
PATIENCE = 48_000
"""After so many positions the best map so far will do, though its effort falls short."""
FAR = 99


class Trail(NamedTuple):
    """How a position was reached by the fewest pulls."""

    switches: int
    pushes: int
    box: Square  # the last one pulled


def generate(difficulty: int, seed: int | str) -> Job[str]:
    """An XSB board of difficulty 0, 1 or 2. The same seed always gives the same board."""
    if difficulty not in range(len(GRADES)):
        raise InputError(gettext("The difficulty must be 0, 1 or 2."))
    grade, dice = GRADES[difficulty], Dice(f"sokoban {difficulty} {seed}")
    fallback, fallback_effort, work = "", 0, 0
    favourite, promise = None, 0
    while not fallback or work < PATIENCE:
        if favourite and dice.below(4):
            room = alter_room(dice, favourite)
        else:
            room = draw_room(dice, dice.choice(grade.floor), dice.choice(grade.boxes))
        if room is favourite or not room.floor ^ room.goals:
            continue
        trails = yield from _pull_everywhere(room)
        work += len(trails) + 10
        switches = max(trails.values()).switches
        if switches >= max(promise, grade.switches // 2) and len(trails) < MOST_POSITIONS:
            favourite, promise = room, min(switches, grade.switches + 3)
        for boxes, reach in _candidates(room, trails, grade):
            maze = Maze(room.row, room.floor, room.goals, boxes, pick(dice, reach))
            effort = yield from search_effort(maze)
            work += 2 * effort
            if effort in grade.effort:
                return write_board(maze)
            if fallback_effort < effort < grade.effort.start:
                fallback, fallback_effort = write_board(maze), effort
    return fallback


def _pull_everywhere(room: Maze) -> Job[dict[Position, Trail]]:
    queue = [(room.goals, area) for area in room.areas(room.floor ^ room.goals)]
    trails = dict.fromkeys(queue, Trail(-1, 0, 0))
    visited = {room.goals: room.floor}
    for count, (boxes, reach) in enumerate(queue):
        switches, pushes, last = trails[boxes, reach]
        for step in 1, room.row:
            forth, back = boxes << step & reach >> step, boxes >> step & reach << step
            targets = (forth | back) & reach
            while targets:
                target = targets & -targets
                targets ^= target
                source, hero = target >> step, target << step
                if target & back:
                    source, hero = hero, source
                moved = boxes ^ source ^ target
                been = visited.get(moved, 0)
                if not been & hero:
                    position = room.position(moved, hero)
                    visited[moved] = been | position[1]
                    trails[position] = Trail(switches + (source != last), pushes + 1, target)
                    queue.append(position)
        if len(queue) >= MOST_POSITIONS:
            break
        if count % 128 == 0:
            yield None
    return trails


def _candidates(room: Maze, trails: dict[Position, Trail], grade: Grade) -> list[Position]:
    """The positions whose solutions change boxes most often, and are no straight run."""
    fit = [
        (trail, position)
        for position, trail in trails.items()
        if trail.switches >= grade.switches
        and trail.pushes in grade.pushes
        and (position[0] & room.goals).bit_count() <= 1
    ]
    distances = _distances(room) if fit else []

    def straight_run(boxes: Squares) -> int:
        return min(
            sum(table.get(box, FAR) for table, box in zip(distances, order, strict=True))
            for order in permutations(each(boxes))
        )

    return [
        position
        for trail, position in nlargest(4 * CANDIDATES, fit)
        if trail.pushes >= straight_run(position[0]) + grade.detour
    ][:CANDIDATES]


def _distances(maze: Maze) -> list[dict[Square, int]]:
    """For each portal, the pushes that a lone box needs to get there."""
    return [
        {
            square: distance
            for distance, ring in enumerate(maze.rings(goal, maze.floor, pulling=True))
            for square in each(ring)
        }
        for goal in each(maze.goals)
    ]


def search_effort(maze: Maze) -> Job[int]:
    """The positions that a player sees who always tries what looks nearest to finished."""
    tables = _distances(maze)
    nearest = {box: min(table.get(box, FAR) for table in tables) for box in each(maze.floor)}
    live = maze.spread(maze.goals, maze.floor, pulling=True)
    queue, order, effort = [(0, 0, maze.boxes, maze.hero)], 0, 0
    visited: dict[Squares, Squares] = {}
    while queue:
        left, _, boxes, hero = heappop(queue)
        if not boxes & ~maze.goals:
            break
        if visited.get(boxes, 0) & hero:
            continue
        reach = maze.flood(hero, maze.floor ^ boxes)
        visited[boxes] = visited.get(boxes, 0) | reach
        for step in maze.steps:
            for box in each(boxes & shift(reach, step) & shift(live & ~boxes, -step)):
                target, order = shift(box, step), order + 1
                closer = nearest[box] - nearest[target]
                heappush(queue, (left - closer, order, boxes ^ box ^ target, box))
        effort += 1
        if effort % 64 == 0:
            yield None
    return effort
