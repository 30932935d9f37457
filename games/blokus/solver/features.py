"""The sets of cells whose sizes tell how a colour stands, for many positions at once.

A cell is free if the colour may cover it. A piece lies within about three steps of a corner, the
reach. Later pieces go on diagonally, so the horizon is two king's steps beyond that.
"""

from collections.abc import Sequence
from functools import cache

from games.blokus.grid import Bits, Grid
from games.blokus.solver.batch import Batch
from games.blokus.solver.position import Position
from games.blokus.variants import Variant

_RIM = 3  # cells between the edge and the middle


def features(variant: Variant, positions: Sequence[Position]) -> tuple[Batch, list[Bits]]:
    """The first is the corners. A change to any needs new weights: `python3 -m parlour weights`."""
    colours = variant.colours
    batch = Batch(variant.grid, len(colours), len(positions))
    spread, beside = batch.spread, batch.beside
    partners = variant.colours_of(0)[1:]
    others = [colour for colour in colours[1:] if colour not in partners]

    def rivals(cells: Bits) -> Bits:
        return batch.of_others(cells, others)

    def avoiding(theirs: Bits, room: Bits, steps: int, king_steps: int = 0) -> Bits:
        room = _without(room, theirs)
        return spread(corners & room, room, steps, king_steps)

    corners = batch.pack(each.corners[colour] for colour in colours for each in positions)
    free = batch.pack(each.frees[colour] for colour in colours for each in positions)
    middle = batch.repeat(_middle(variant.grid))
    roomy_corners = corners & beside(free)
    near = spread(corners, free, 1)
    two_steps = spread(near, free, 1)
    reach = spread(two_steps, free, 1)
    horizon = spread(reach, free, king_steps=2)

    # The same again, without gaps that only the two smallest pieces fit.
    large = _in_threes(free, batch)
    large_corners = corners & large
    large_near = spread(large_corners, large, 1)
    large_reach = spread(large_near, large, 2)
    large_horizon = spread(large_reach, large, king_steps=2)
    large_beyond = spread(large_horizon, large, king_steps=2)

    # A race, in which all colours spread at once, and none through another.
    claimed = large_corners
    for steps in (1, 1, 1, 0, 0):
        claimed |= spread(claimed, _without(large, rivals(claimed)), steps, king_steps=1 - steps)

    their_horizon, their_large_reach = rivals(horizon), rivals(large_reach)
    private = _without(horizon, rivals(free))
    uncontested = _without(horizon, their_horizon)
    found = [
        corners,
        roomy_corners,
        free,
        two_steps,
        spread(reach, free, 5),
        spread(horizon, free, king_steps=3),
        reach & middle,
        horizon & middle,
        large,
        large_horizon,
        spread(large_beyond, large, king_steps=3),
        # What rivals cannot easily take away
        private & beside(private),
        uncontested & beside(uncontested),
        avoiding(rivals(corners), large, 3, 2),
        avoiding(rivals(near), free, 2, 4),
        avoiding(rivals(reach), free, 3),
        avoiding(their_horizon, free, 2, 4),
        spread(_without(large_corners, their_large_reach), large, 3, 2),
        _without(claimed, rivals(claimed)),
        # What is fought over
        free & rivals(roomy_corners),
        large_near & their_large_reach,
        large_horizon & rivals(large_corners),
        large_horizon & rivals(large_beyond),
    ]
    if len(colours) > 2:
        found.append(horizon & batch.of_others(horizon, partners))
    return batch, found


def _without(cells: Bits, others: Bits) -> Bits:
    return cells ^ cells & others  # `& ~others` is slower


def _in_threes(free: Bits, batch: Batch) -> Bits:
    """The free cells that join up with two more."""
    left, right, up, down = free << 1, free >> 1, free << batch.stride, free >> batch.stride
    between_two = free & (left & right | up & down | (left | right) & (up | down))
    return batch.spread(between_two, free, 1)


@cache
def _middle(grid: Grid) -> Bits:
    inner = range(_RIM, grid.size - _RIM)
    return grid.bits((x, y) for x in inner for y in inner)
