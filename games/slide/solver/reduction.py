"""Beam search that finishes rows and columns of a large board until a small one is left.

It follows the method, but tries several routes for each tile, and keeps those that also carry
the other tiles homeward, above all the ones whose turn comes soon.
"""

from collections.abc import Iterator
from heapq import nsmallest

from core.dice import Dice
from core.jobs import Job
from games.slide.position import Position, Size, distances
from games.slide.solver import method
from games.slide.solver.method import Line
from games.slide.solver.patterns import MOST_PLACES

ROUTES = 3  # tried for each tile from each position
ANY, SOON, FADING = 1.5, 2.0, 0.8
"""The moves that a step of any tile is taken to cost, the extra for the next, and how it fades."""


def plan(size: Size, dice: Dice) -> tuple[list[Line], Size]:
    """The lines to finish, the shorter kind first, and the board that is then left."""
    lines, (columns, rows) = [], size
    while columns * rows > MOST_PLACES:
        corner = size.columns - columns, size.rows - rows
        if rows > columns or (rows == columns and dice.below(2)):
            lines.append(method.top_row(size, *corner))
            rows -= 1
        else:
            lines.append(method.left_column(size, *corner))
            columns -= 1
    return lines, Size(columns, rows)


def reduce(start: Position, lines: list[Line], width: int, dice: Dice) -> Job[list[int]]:
    """Moves that finish the lines."""
    order = [place for line in lines for place in line.places]
    apart = distances(start.size)
    layer: dict[Position, list[int]] = {start: []}
    for done in _milestones(lines):
        worth = [0.0] + [ANY] * len(start.tiles)
        for turn, place in enumerate(order[done:]):
            worth[place + 1] += SOON * FADING**turn
        reached: dict[Position, list[int]] = {}
        for before in [*layer] * ROUTES:
            varied = [each * (dice.fraction() - 0.15) for each in worth]
            position, moves = before, layer[before]
            while any(position.tiles[place] != place + 1 for place in order[:done]):
                moved = method.route(position, method.next_step(position, lines), varied)
                position, moves = position.after(moved), moves + moved
            reached[position] = min(moves, reached.get(position, moves), key=len)
            yield None
        outlook = {
            position: len(moves)
            + sum(worth[tile] * apart[tile - 1][at] for at, tile in enumerate(position.tiles))
            for position, moves in reached.items()
        }
        layer = {each: reached[each] for each in nsmallest(width, outlook, outlook.__getitem__)}
    return next(iter(layer.values()))


def _milestones(lines: list[Line]) -> Iterator[int]:
    """How many tiles are home after each round. The last two of a line go in together."""
    done = 0
    for line in lines:
        yield from range(done + 1, done + len(line.places) - 1)
        yield (done := done + len(line.places))
