"""Stretches of a sequence of moves for which there is a shorter way to the same position."""

from collections.abc import Sequence
from typing import NamedTuple

from core.jobs import Job
from games.slide.position import GAP, Position, exchange, neighbours

MOST_NEARBY = 1000  # positions round each one that is passed
MOST_REMEMBERED = 50_000


class Shortcut(NamedTuple):
    first: int  # it replaces moves[first:end]
    end: int
    moves: list[int]


def find(start: Position, moves: Sequence[int], effort: int) -> Job[list[Shortcut]]:
    """The shortcuts, in order and apart, that together save most. `effort` counts positions.

    Where the surroundings of two positions on the way meet, there is a way from one to the other.
    """
    each = min(MOST_NEARBY, effort // (len(moves) + 1))
    known: dict[bytes, tuple[int, int, bytes]] = {}  # moves in all; where the way was left; how
    arrivals: list[Shortcut | None] = []
    position, length = start, -1
    for end in range(len(moves) + 1):
        nearby, arrival, length = _nearby(position, each), None, length + 1
        for tiles, back in nearby.items():
            if (met := known.get(tiles)) and met[0] + len(back) < length:
                length = met[0] + len(back)
                arrival = Shortcut(met[1], end, [*met[2], *reversed(back)])
        arrivals.append(arrival)
        if len(known) > MOST_REMEMBERED:
            known = dict(list(known.items())[len(known) // 2 :])
        for tiles, there in nearby.items():
            if tiles not in known or length + len(there) <= known[tiles][0]:
                known[tiles] = length + len(there), end, there
        position = position.after(moves[end : end + 1])
        yield None

    found, end = [], len(moves)
    while end:
        if arrival := arrivals[end]:
            found.append(arrival)
        end = arrival.first if arrival else end - 1
    return found[::-1]


def taken(moves: Sequence[int], shortcuts: Sequence[Shortcut]) -> list[int]:
    """
    >>> taken([5, 6, 6, 8], [Shortcut(1, 3, [])])
    [5, 8]
    """
    shorter = list(moves)
    for first, end, instead in reversed(shortcuts):
        shorter[first:end] = instead
    return shorter


def _nearby(position: Position, most: int) -> dict[bytes, bytes]:
    """About that many of the nearest positions, with the moves to each."""
    beside = neighbours(position.size)
    found, queue = {position.tiles: b""}, [position.tiles]
    for tiles in queue:
        if len(found) >= most:
            break
        for place in beside[tiles.index(GAP)]:
            if (after := tiles.translate(exchange(tiles[place]))) not in found:
                found[after] = found[tiles] + tiles[place : place + 1]
                queue.append(after)
    return found
