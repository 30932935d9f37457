"""Pattern databases: the moves that a few tiles need to get home, with the others taken away.

An arrangement of a pattern's tiles is a number, with one hexadecimal digit for each tile's
place. A set of arrangements is one long integer with a bit for each. Moving a tile adds the same
to every arrangement's number, so one shift moves it in a million arrangements at once.
"""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import NamedTuple

from core.jobs import Job
from games.slide.position import Size

MOST_PLACES = 16
MOST_TILES = 5
BLOCKS = [
    [[1, 2, 3, 5, 6], [4, 7, 8, 11, 12], [9, 10, 13, 14, 15]],
    [[1, 2, 5, 6, 9], [3, 4, 7, 8, 12], [10, 11, 13, 14, 15]],
]
"""For 4×4: three compact blocks, and their mirror image. They guide better than lines."""


class Pattern(NamedTuple):
    tiles: Sequence[int]
    moves: bytes  # for each arrangement


Partition = list[Pattern]
"""Every tile once. No move counts twice, so the sum never exceeds the shortest solution."""

_made: dict[Size, list[Partition]] = {}


def partitions(size: Size) -> Job[list[Partition]]:
    if size not in _made:
        made: list[Partition] = []
        for groups in _groupings(size):
            made.append([])
            for tiles in groups:
                made[-1].append(Pattern(tiles, (yield from _table(size, tiles))))
        _made[size] = made
    return _made[size]


def _groupings(size: Size) -> list[list[list[int]]]:
    if size == (4, 4):
        return BLOCKS
    by_rows = list(size.places[1:])
    by_columns = sorted(by_rows, key=lambda tile: size.cell(tile - 1))
    length = ceil(len(by_rows) / ceil(len(by_rows) / MOST_TILES))
    return [
        [order[first : first + length] for first in range(0, len(order), length)]
        for order in (by_rows, by_columns)
    ]


def _table(size: Size, tiles: Sequence[int]) -> Job[bytes]:
    """A breadth-first search from home."""
    count, digits = 16 ** len(tiles), range(len(tiles))

    def having(digit: int, places: Iterable[int]) -> int:
        """The arrangements in which that tile is in one of these places."""
        run = 16**digit
        found, length = sum(((1 << run) - 1) << run * place for place in places), 16 * run
        while length < count:
            found, length = found | found << length, 2 * length
        return found

    unseen = (1 << count) - 1
    for place in size.places:
        taken = 0
        for digit in digits:
            here = having(digit, [place])
            unseen ^= unseen & taken & here  # two tiles in one place
            taken |= here
        yield None
    can_go_right = [place for place in size.places if (place + 1) % size.columns]
    can_go_down = size.places[: -size.columns]
    steps = [
        (having(digit, places), stride * 16**digit)
        for digit in digits
        for places, stride in ((can_go_right, 1), (can_go_down, size.columns))
    ]

    frontier = 1 << sum((tile - 1) * 16**digit for digit, tile in enumerate(tiles))
    planes, depth = [0] * 6, 0  # each holds one binary digit of every arrangement's depth
    while frontier:
        unseen ^= frontier
        planes = [
            plane | frontier if depth >> bit & 1 else plane for bit, plane in enumerate(planes)
        ]
        reached = 0
        for movable, shift in steps:
            reached |= (frontier & movable) << shift | (frontier >> shift) & movable
        frontier, depth = reached & unseen, depth + 1
        yield None

    depths = 0
    for bit, plane in enumerate(planes):
        worth = bytes.maketrans(b"01", bytes([0, 1 << bit]))
        depths |= int.from_bytes(f"{plane:b}".encode().translate(worth))
        yield None
    return depths.to_bytes(count, "little")
