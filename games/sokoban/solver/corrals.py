"""Corrals: floor that boxes fence off from the hero. They tell which pushes cannot wait."""

from games.sokoban.deadlock import Judge
from games.sokoban.maze import Position, Squares


def urgent_boxes(judge: Judge, boxes: Squares, reach: Squares) -> Squares:
    """The only boxes whose pushes need trying: all of them, unless there is a PI-corral.

    That is a corral which cannot stay as it is, whose fence can only ever be pushed inwards, and
    where the hero can make each of those pushes now. One of them must come sooner or later, and
    nothing done elsewhere first can help it, so it may as well come next.
    """
    maze = judge.maze
    unfinished = boxes & ~maze.goals if maze.spare_goals else boxes ^ maze.goals
    urgent = boxes
    for area in maze.areas(maze.floor ^ boxes ^ reach):
        corral = _closed_inwards(judge, (boxes, reach), area)
        if corral & unfinished and (corral & boxes).bit_count() < urgent.bit_count():
            urgent = corral & boxes
    return urgent


def _closed_inwards(judge: Judge, position: Position, area: Squares) -> Squares:
    """The area and its fence, grown by its neighbours into a PI-corral; nothing if it is none."""
    maze = judge.maze
    boxes, reach = position
    corral = area | maze.beside(area) & boxes
    while True:
        fence, outside = corral & boxes, maze.floor ^ corral
        room = judge.live & ~fence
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
