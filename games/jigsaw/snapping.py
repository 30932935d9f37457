"""What a group fits where it is let go."""

from collections.abc import Callable

from games.jigsaw.puzzle import Pieces, lowest
from games.jigsaw.rules import Place
from games.jigsaw.table import Group, Table


def dropped(
    table: Table,
    group: Group,
    tolerance: float,
    in_sight: Callable[[Group], bool] = lambda _: True,
    ghost: bool = False,
) -> Place:
    """`group`, which has been moved, snapped to all that it fits.

    The frame takes a piece of the border, and the ghost takes any: neither gives away more than
    the player can see.
    """

    def fitting(pieces: Pieces, origin: complex) -> list[Group]:
        return [
            other
            for other in neighbouring(table, pieces)
            if other.turn == group.turn
            and abs(other.origin - origin) <= tolerance
            and in_sight(other)
        ]

    origin, pieces = group.origin, group.pieces
    if fits := fitting(pieces, origin):
        origin = max(fits, key=lambda other: (other.is_home, other.pieces.bit_count())).origin
    if not group.turn and abs(origin) <= tolerance and (ghost or pieces & table.puzzle.border):
        origin = 0
    joins: list[int] = []
    while fits := fitting(pieces, origin):
        joins += [other.root for other in fits]
        pieces |= sum(other.pieces for other in fits)
    return Place.of(group._replace(origin=origin), joins=tuple(joins))


def neighbouring(table: Table, pieces: Pieces) -> list[Group]:
    """The groups that belong next to these pieces, wherever they lie."""
    groups, left = [], table.puzzle.neighbours(pieces)
    while left:
        groups.append(table.group_of(lowest(left)))
        left &= ~groups[-1].pieces
    return groups
