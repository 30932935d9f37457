"""Corrals: floor that boxes fence off from the hero.

Some can never be opened, and then the position is lost. Some tell which pushes cannot wait.
"""

from collections.abc import Iterable

from games.sokoban.bitboards import Position, Squares, each, shift
from games.sokoban.deadlock import DeadlockChecker

MOST_POSITIONS = 30
"""A corral that takes more search than this gets the benefit of the doubt."""

MOST_REMEMBERED = 20_000


def urgent_boxes(checker: DeadlockChecker, position: Position, areas: Iterable[Squares]) -> Squares:
    """The only boxes whose pushes need trying: all of them, unless there is a PI-corral.

    That is a corral which cannot stay as it is, whose fence can only ever be pushed inwards, and
    where the hero can make each of those pushes now. One of them must come sooner or later, and
    nothing done elsewhere first can help it, so it may as well come next.
    """
    maze, boxes = checker.maze, position[0]
    unfinished = boxes & ~maze.goals if maze.spare_goals else boxes ^ maze.goals
    urgent = boxes
    for area in areas:
        corral = _closed_inwards(checker, position, area)
        if corral & unfinished and (corral & boxes).bit_count() < urgent.bit_count():
            urgent = corral & boxes
    return urgent


def _closed_inwards(checker: DeadlockChecker, position: Position, area: Squares) -> Squares:
    """The area and its fence, grown by its neighbours into a PI-corral; nothing if it is none."""
    maze = checker.maze
    boxes, reach = position
    corral = area | maze.beside(area) & boxes
    while True:
        fence, outside = corral & boxes, maze.floor ^ corral
        room = checker.live & ~fence
        out = room & reach
        involved = 0
        for step in (1, maze.row):
            if fence & (reach << step & out >> step | reach >> step & out << step):
                return 0
            forth = fence & outside << step & room >> step
            back = fence & outside >> step & room << step
            involved |= (forth | back) << step | (forth | back) >> step
        involved &= outside ^ reach
        if not involved:
            return corral
        area = maze.flood(involved & ~boxes, maze.floor ^ boxes)
        corral |= involved | area | maze.beside(area) & boxes


class CorralSearch:
    """Small searches of one corral's fence alone, whose verdicts are remembered."""

    def __init__(self, checker: DeadlockChecker) -> None:
        self.checker = checker
        self.pushes_tried = 0
        self._verdicts: dict[Position, bool] = {}

    def hopeless(self, position: Position, area: Squares) -> bool:
        """Whether the boxes round this area can neither be cleared nor all be put on portals."""
        maze = self.checker.maze
        boxes, reach = position
        fence = maze.beside(area) & boxes
        fence |= maze.beside(fence) & boxes
        if not fence & ~maze.goals:
            return False
        alone = maze.position(fence, reach)
        verdict = self._verdicts.get(alone)
        if verdict is None:
            if len(self._verdicts) >= MOST_REMEMBERED:
                self._verdicts.clear()
            verdict = self._verdicts[alone] = self._stays_shut(alone)
        return verdict

    def _stays_shut(self, start: Position) -> bool:
        checker, maze = self.checker, self.checker.maze
        corral = maze.floor ^ start[1]
        stack, seen = [start], {start}
        while stack:
            boxes, reach = stack.pop()
            room = checker.live & ~boxes
            for step in maze.steps:
                for box in each(boxes & shift(reach, step) & shift(room, -step)):
                    self.pushes_tried += 1
                    # A box that is pushed out of the corral is no longer its problem.
                    moved = boxes ^ box | shift(box, step) & corral
                    if checker.frozen(moved) & ~maze.goals:
                        continue
                    position = maze.position(moved, box)
                    if position in seen:
                        continue
                    opened = moved | position[1] == maze.floor
                    if opened or not moved & ~maze.goals or len(seen) > MOST_POSITIONS:
                        return False
                    seen.add(position)
                    stack.append(position)
        return True
