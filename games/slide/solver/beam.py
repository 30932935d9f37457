"""Beam search on pattern databases, for boards of up to 16 places.

A state is 64 bits: a hexadecimal digit for the place of the gap, and of each tile. A loop over
states would be too slow, so each step treats a whole layer at once: `bytes.translate` moves and
compares, and long integers add, with one byte for each state.
"""

from array import array
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import accumulate, compress, islice
from operator import itemgetter
from typing import NamedTuple

from core.jobs import Job
from games.slide.position import GAP, Position, Size, goal, neighbours
from games.slide.solver.patterns import Partition, Pattern

BATCH = 8192  # states between two yields
NARROWEST = 50
THIN_LAYERS = 6  # the last few cost little, since nearly all their states are ruled out
HOPELESS = 255
BYTES = range(256)
DIGITS = bytes(byte % 16 for byte in BYTES), bytes(byte // 16 for byte in BYTES)


class Found(NamedTuple):
    moves: list[int] | None
    exhaustive: bool  # nothing was dropped for lack of width, so nothing shorter exists


def search(
    start: Position,
    partitions: list[Partition],
    width: int,
    shorter_than: int,
    time_left: Callable[[], float],
) -> Job[Found]:
    """Breadth first, but only the `width` most promising states of each layer go on.

    It narrows as far as it must to end in time, so a busy device still gets an answer.
    """
    size, target = start.size, _state(goal(start.size))
    layer, before = [_state(start)], list[int]()
    layers: list[Sequence[int]] = []
    exhaustive, allowed = True, time_left()
    while layer and target not in layer:
        layers.append(array("Q", layer))
        reached: set[int] = set()
        for first in range(0, len(layer), BATCH):
            reached.update(_children(layer[first : first + BATCH], size))
            yield None
        reached.difference_update(before)
        states, scores = list(reached), b""
        for first in range(0, len(states), BATCH):
            scores += _scores(states[first : first + BATCH], partitions, shorter_than - len(layers))
            yield None
        hopeful = len(scores) - scores.count(HOPELESS)
        kept, left = min(width, hopeful), time_left()
        if left < allowed and sum(map(len, layers)) > BATCH // 4:
            affordable = sum(map(len, layers)) * left / (allowed - left)
            share = affordable / max(THIN_LAYERS, shorter_than - len(layers) - THIN_LAYERS)
            kept = min(kept, max(NARROWEST, int(share)))
        exhaustive &= kept == hopeful
        before, layer = layer, _best(states, scores, kept)
    return Found(_moves_to(goal(size), layers) if layer else None, exhaustive)


def _state(position: Position) -> int:
    """A smaller board is filled up with tiles that never move."""
    tiles = [*position.tiles, *range(len(position.tiles), 16)]
    return sum(place << 4 * tile for place, tile in enumerate(tiles))


def _places(packed: bytes, tile: int) -> bytes:
    """Where the tile is, in each of the states."""
    return packed[tile // 2 :: 8].translate(DIGITS[tile % 2])


@cache
def _exchange(one: int, other: int) -> bytes:
    """Translates one digit into the other, in both halves of a byte."""
    digits = list(range(16))
    digits[one], digits[other] = other, one
    return bytes(16 * high + low for high in digits for low in digits)


@cache
def _between(lowest: int, highest: int) -> bytes:
    return bytes(lowest <= byte <= highest for byte in BYTES)


def _children(states: list[int], size: Size) -> Iterable[int]:
    gaps = _places(array("Q", states).tobytes(), GAP)
    children = array("Q")
    for gap in set(gaps):
        alike = array("Q", compress(states, gaps.translate(_between(gap, gap)))).tobytes()
        for place in neighbours(size)[gap]:
            children.frombytes(alike.translate(_exchange(gap, place)))
    return children


def _scores(states: list[int], partitions: list[Partition], limit: int) -> bytes:
    """The mean of the partitions' estimates, or HOPELESS if either reaches the limit."""
    count, packed = len(states), array("Q", states).tobytes()
    places = [int.from_bytes(_places(packed, tile)) for tile in range(16)]
    # All estimates in a layer are even, or all odd, so halving them loses nothing.
    halve = bytes(byte // 2 for byte in BYTES)
    rule_out = bytes(min(limit, 256)).ljust(256, bytes([HOPELESS]))
    total = hopeless = 0
    for partition in partitions:
        estimates = sum(_look_up(pattern, places, count) for pattern in partition).to_bytes(count)
        total += int.from_bytes(estimates.translate(halve))
        hopeless |= int.from_bytes(estimates.translate(rule_out))
    return (total | hopeless).to_bytes(count)


def _look_up(pattern: Pattern, places: list[int], count: int) -> int:
    digits = [places[tile] for tile in pattern.tiles] + [0]
    arrangements = bytearray(4 * count)
    for byte, (low, high) in enumerate(zip(digits[::2], digits[1::2], strict=False)):
        arrangements[byte::4] = (high << 4 | low).to_bytes(count)
    # One more index than is needed, since `itemgetter` gives no tuple for a single one.
    moves = itemgetter(0, *array("I", arrangements))(pattern.moves)
    return int.from_bytes(bytes(moves)[1:])


def _best(states: list[int], scores: bytes, count: int) -> list[int]:
    if not count:
        return []
    present = sorted(set(scores))
    totals = accumulate(map(scores.count, present))
    worst = next(score for score, total in zip(present, totals, strict=True) if total >= count)
    best = list(compress(states, scores.translate(_between(0, worst - 1))))
    tied = compress(states, scores.translate(_between(worst, worst)))
    return best + list(islice(tied, count - len(best)))


def _moves_to(position: Position, layers: list[Sequence[int]]) -> list[int]:
    moves = []
    for layer in reversed(layers):
        movable = (position.tiles[place] for place in neighbours(position.size)[position.gap])
        moves.append(next(tile for tile in movable if _state(position.after([tile])) in layer))
        position = position.after(moves[-1:])
    return moves[::-1]
