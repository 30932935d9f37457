"""From positions to the hero's steps."""

from itertools import pairwise

from core.jobs import Job
from games.sokoban.maze import Maze, Position, Square, Squares, shift


def walk(maze: Maze, free: Squares, start: Square, end: Square) -> str:
    """A shortest walk, as straight as it can be. There must be one."""
    rings, seen = [end], end
    while not seen & start:
        rings.append(maze.beside(rings[-1]) & free & ~seen)
        seen |= rings[-1]
    letters, way = "", 0
    for ring in rings[-2::-1]:
        way = next(way for way in (way, 0, 1, 2, 3) if shift(start, maze.steps[way]) & ring)
        start = shift(start, maze.steps[way])
        letters += "lurd"[way]
    return letters


def write_lurd(maze: Maze, path: list[Position]) -> Job[str]:
    """The steps along positions that are one push apart."""
    hero, lurd = maze.hero, []
    for (before, _), (after, _) in pairwise(path):
        source, target = before & ~after, after & ~before
        step = target.bit_length() - source.bit_length()
        lurd.append(walk(maze, maze.floor ^ before, hero, shift(source, -step)))
        lurd.append("LURD"[maze.steps.index(step)])
        hero = source
        yield None
    return "".join(lurd)
