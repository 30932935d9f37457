"""Two pieces that fit."""

from collections.abc import Callable

from games.jigsaw.puzzle import lowest
from games.jigsaw.snapping import neighbouring
from games.jigsaw.table import Group, Table


def fitting_pair(
    table: Table, in_sight: Callable[[Group], bool] = lambda _: True
) -> tuple[int, int]:
    """A piece to move, and the one that it joins. It builds on the largest group, edges first."""
    puzzle = table.puzzle

    def worth(group: Group) -> tuple[bool, int, bool, bool]:
        on_border = bool(group.pieces & puzzle.border)
        return in_sight(group), group.pieces.bit_count(), not group.queue, on_border

    def ease(group: Group) -> tuple[bool, bool, int]:
        touching = puzzle.neighbours(group.pieces) & base.pieces
        return in_sight(group), bool(group.pieces & puzzle.border), touching.bit_count()

    base = max(table.groups(), key=worth)
    other = max(neighbouring(table, base.pieces), key=ease)
    piece = lowest(puzzle.neighbours(base.pieces) & other.pieces)
    return piece, lowest(puzzle.neighbours(1 << piece) & base.pieces)
