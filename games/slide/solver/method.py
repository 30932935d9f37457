"""The row-by-row method, as people use it. It solves any board at once, though not briefly.

Rows are finished from the top until two are left, and those column by column. Each step follows
from the position alone, and is still the step after any move of its route, so a player who asks
after every move is led to the end.
"""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple

from core.jobs import Job
from games.slide.position import Position, Size, distances, exchange, neighbours


class Kind(Enum):
    HOME = auto()  # one tile goes to its place
    CORNER = auto()  # the last but one of a line waits in the last one's place
    BEHIND = auto()  # the last one joins it
    ARRANGE = auto()  # the same two aims at once, when both tiles are near
    TURN_IN = auto()
    LAST_THREE = auto()


class Line(NamedTuple):
    """A row, or what is left of a column."""

    places: range
    inward: int  # from one of its places to the next line


class Step(NamedTuple):
    kind: Kind
    line: Line
    aims: dict[int, int]  # the place for each tile
    locked: frozenset[int]  # places that the gap keeps out of
    window: frozenset[int] | None = None  # places that the aimed tiles keep within


def solve(position: Position) -> Job[list[int]]:
    moves: list[int] = []
    while not position.solved:
        moved = route(position, next_step(position))
        moves += moved
        position = position.after(moved)
        yield None
    return moves


def next_step(position: Position, lines: Iterable[Line] | None = None) -> Step:
    """For a position that is not solved."""
    size, locked = position.size, frozenset[int]()
    for line in lines or _rows_then_columns(size):
        wrong = [place for place in line.places if position.tiles[place] != place + 1]
        if wrong and wrong[0] in line.places[:-2]:
            done = line.places[: line.places.index(wrong[0])]
            return Step(Kind.HOME, line, {wrong[0] + 1: wrong[0]}, locked.union(done))
        if wrong:
            return _last_two(position, line, locked.union(line.places[:-2]))
        locked = locked.union(line.places)
    aims = {place + 1: place for place in size.places[:-1] if place not in locked}
    return Step(Kind.LAST_THREE, Line(size.places[-2:], 0), aims, locked)


def top_row(size: Size, left: int, top: int) -> Line:
    """Of the part of the board that begins at this cell."""
    return Line(size.places[size.place((left, top)) : (top + 1) * size.columns], size.columns)


def left_column(size: Size, left: int, top: int) -> Line:
    return Line(size.places[size.place((left, top)) :: size.columns], 1)


def _rows_then_columns(size: Size) -> Iterator[Line]:
    yield from (top_row(size, 0, top) for top in range(size.rows - 2))
    yield from (left_column(size, left, size.rows - 2) for left in range(size.columns - 2))


def _last_two(position: Position, line: Line, locked: frozenset[int]) -> Step:
    beside, corner = line.places[-2:]
    first, last, behind = beside + 1, corner + 1, corner + line.inward
    now = position.tiles.index(first), position.tiles.index(last)
    window = frozenset(end + depth * line.inward for end in (beside, corner) for depth in range(3))
    if now == (corner, behind) or (*now, position.gap) == (beside, behind, corner):
        homes = {first: beside, last: corner}
        return Step(Kind.TURN_IN, line, homes, locked, frozenset([beside, corner, behind]))
    ways_in = {at for at in window if {*neighbours(position.size)[at]} - window - locked}
    if window.issuperset(now) and (position.gap in window or ways_in.difference(now)):
        return Step(Kind.ARRANGE, line, {first: corner, last: behind}, locked, window)
    if now[0] == corner:
        return Step(Kind.BEHIND, line, {last: behind}, locked | {corner})
    return Step(Kind.CORNER, line, {first: corner}, locked)


def route(position: Position, step: Step, worth: Sequence[float] | None = None) -> list[int]:
    """The fewest moves that carry out the step: A* on the places of the gap and the aimed tiles.

    `worth` says for each other tile what part of a move it saves to bring it one step homeward.
    """
    size, aims = position.size, tuple(step.aims.values())
    apart, beside = distances(size), neighbours(size)

    def at_least(gap: int, places: tuple[int, ...]) -> int:
        """The gap must reach a tile, and then go round it: 3 moves on a turn, 5 straight on."""
        if places[0] == aims[0]:
            return 0
        (x, y), (u, v) = size.cell(places[0]), size.cell(aims[0])
        straight = max(0, abs(abs(x - u) - abs(y - v)) - 1)
        return apart[gap][places[0]] + 3 * (apart[places[0]][aims[0]] - 1) + 2 * straight

    start = position.gap, tuple(map(position.tiles.index, step.aims))
    queue = [(0.0, 0.0, start, position.tiles, b"")]
    fewest: dict[object, int] = {}
    while True:
        _, cost, state, tiles, moved = heappop(queue)
        gap, places = state
        if places == aims:
            return list(moved)
        if fewest.get(state, inf) <= len(moved):
            continue
        fewest[state] = len(moved)
        for to in beside[gap]:
            tile, price, after = tiles[to], cost + 1, places
            if tile in step.aims:
                if step.window and gap not in step.window:
                    continue
                after = tuple(gap if place == to else place for place in places)
            elif worth:
                price += worth[tile] * (apart[tile - 1][gap] - apart[tile - 1][to])
            if to not in step.locked and fewest.get((to, after), inf) > len(moved) + 1:
                then = (to, after), tiles.translate(exchange(tile)), moved + bytes([tile])
                heappush(queue, (price + at_least(to, after), price, *then))
