"""New maps, made by pulling boxes off their portals, so that each one can be solved.

A room is drawn at random, and every position that pulls can reach in it is listed. The most
devious of them become candidates. A plain search, which stands in for a player, grades each one
by how many positions it has to look at.

Past dailies depend on every choice made here, which is why it shares no search with the solver.
To improve it, add a new generator beside it.
"""

from heapq import heappop, heappush, nlargest
from typing import NamedTuple

from core.dice import Dice
from core.errors import InputError
from core.jobs import Job
from games.sokoban.maze import Maze, Position, Square, each, shift
from games.sokoban.rooms import draw_room, write_board


class Grade(NamedTuple):
    boxes: tuple[int, ...]
    floor: range  # squares in the room
    pushes: range  # in the shortest solution
    switches: int  # at least this often, that solution turns from one box to another
    effort: range  # positions that the plain search looks at


GRADES = (
    Grade(boxes=(2, 3), floor=range(16, 24), pushes=range(6, 15), switches=3, effort=range(20, 70)),
    Grade((3,), range(20, 30), range(11, 25), 6, range(120, 450)),
    Grade((4,), range(22, 31), range(16, 41), 9, range(700, 100_000)),
)
CANDIDATES = 4
MOST_POSITIONS = 4_000
"""How far the pulls in one room are followed."""
PATIENCE = 30_000
"""After this much work the best map so far will do, though it falls short of its grade."""


class Trail(NamedTuple):
    """How a position was reached by the fewest pulls."""

    pushes: int
    switches: int
    box: Square  # the last one pulled


def generate(difficulty: int, seed: int | str) -> Job[str]:
    """An XSB board of difficulty 0, 1 or 2. The same seed always gives the same board."""
    if difficulty not in range(len(GRADES)):
        raise InputError("The difficulty must be 0, 1 or 2.")
    grade, dice = GRADES[difficulty], Dice(f"sokoban {difficulty} {seed}")
    best, best_effort, work = "", 0, 0
    while not best or work < PATIENCE:
        room = draw_room(dice, dice.choice(grade.floor), dice.choice(grade.boxes))
        trails = yield from _pull_everywhere(room)
        work += len(trails) + 20
        for boxes, reach in _candidates(room, trails, grade):
            maze = Maze(room.row, room.floor, room.goals, boxes, dice.choice(list(each(reach))))
            effort = yield from search_effort(maze)
            work += effort
            if effort in grade.effort:
                return write_board(maze)
            if best_effort < effort < grade.effort.start:
                best, best_effort = write_board(maze), effort
    return best


def _pull_everywhere(room: Maze) -> Job[dict[Position, Trail]]:
    queue = [(room.goals, area) for area in room.areas(room.floor ^ room.goals)]
    trails = dict.fromkeys(queue, Trail(0, -1, 0))
    for count, (boxes, reach) in enumerate(queue):
        pushes, switches, last = trails[boxes, reach]
        for step in room.steps:
            for target in each(shift(boxes, step) & reach & shift(reach, -step)):
                source = shift(target, -step)
                position = room.position(boxes ^ source ^ target, shift(target, step))
                if position not in trails:
                    trails[position] = Trail(pushes + 1, switches + (source != last), target)
                    queue.append(position)
        if len(queue) >= MOST_POSITIONS:
            break
        if count % 64 == 0:
            yield None
    return trails


def _candidates(room: Maze, trails: dict[Position, Trail], grade: Grade) -> list[Position]:
    fit = [
        (trail.switches, trail.pushes, position)
        for position, trail in trails.items()
        if trail.pushes in grade.pushes
        and trail.switches >= grade.switches
        and (position[0] & room.goals).bit_count() <= 1
    ]
    return [position for _, _, position in nlargest(CANDIDATES, fit)]


def search_effort(maze: Maze) -> Job[int]:
    """The positions that a player sees who always tries what looks nearest to finished."""
    distances = [
        {
            square: distance
            for distance, ring in enumerate(maze.rings(goal, maze.floor, pulling=True))
            for square in each(ring)
        }
        for goal in each(maze.goals)
    ]
    live = maze.spread(maze.goals, maze.floor, pulling=True)
    start = maze.position(maze.boxes, maze.hero)
    queue, seen, effort = [(0, 0, start)], {start}, 0
    while queue and queue[0][2][0] != maze.goals:
        boxes, reach = heappop(queue)[2]
        for step in maze.steps:
            for box in each(boxes & shift(reach, step) & shift(live & ~boxes, -step)):
                position = maze.position(boxes ^ box ^ shift(box, step), box)
                if position not in seen:
                    seen.add(position)
                    left = sum(min(d.get(b, 99) for d in distances) for b in each(position[0]))
                    heappush(queue, (left, len(seen), position))
        effort += 1
        if effort % 32 == 0:
            yield None
    return effort
