"""Positions, and an independent judge of them."""

from functools import cache

from games.slide import rules
from games.slide.position import Position, goal


@cache
def shortest_by_position(size):
    """Every position that sliding can reach, by a plain breadth-first search from the goal."""
    columns, start = size.columns, goal(size).tiles
    depths, queue = {start: 0}, [start]
    for tiles in queue:
        gap = tiles.index(0)
        sideways = [place for place in (gap - 1, gap + 1) if place // columns == gap // columns]
        for place in gap - columns, gap + columns, *sideways:
            if 0 <= place < len(tiles):
                after = bytearray(tiles)
                after[gap], after[place] = after[place], 0
                if (after := bytes(after)) not in depths:
                    depths[after] = depths[tiles] + 1
                    queue.append(after)
    return {Position(size, tiles): depth for tiles, depth in depths.items()}


def slides_of(position, tiles):
    """Each tile as a move of the rules, which refuse one that is not beside the gap."""
    state, slides = rules.start(rules.Puzzle(position)), []
    for tile in tiles:
        slides.append(rules.slide_from(state.position, state.position.cell_of(tile)))
        assert slides[-1].length == 1
        state = rules.State(state.position.after([tile]), "", 0)
    return slides


def solves(position, tiles):
    return len(slides_of(position, tiles)) == len(tiles) and position.after(tiles).solved


def readings():
    """A clock that goes on by one each time it is read: time without the machine's speed."""
    return iter(range(10**9)).__next__
