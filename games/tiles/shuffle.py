"""Shuffling tiles, and what it takes to undo a shuffle."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from core.dice import Dice
from core.errors import InputError
from core.i18n import gettext
from games.tiles import rules
from games.tiles.rules import Puzzle, Swap, Tiles


class BlankPictureError(InputError):
    """No shuffle of this picture would look shuffled."""


def shuffled(picture: str, columns: int, rows: int, kinds: Sequence[int], dice: Dice) -> Puzzle:
    """Uniform over all the orders that do not look finished."""
    if len(set(kinds)) == 1:
        raise BlankPictureError(
            gettext(
                "Cut into {columns}×{rows}, all the tiles of this picture look the same, "
                "so there would be nothing to solve.",
                columns=columns,
                rows=rows,
            )
        )
    while True:
        order = tuple(dice.shuffled(range(columns * rows)))
        puzzle = Puzzle(picture, columns, rows, order, tuple(kinds))
        if not rules.outcome(rules.start(puzzle)):
            return puzzle


def with_kinds(puzzle: Puzzle, kinds: Sequence[int]) -> Puzzle:
    """A given shuffle with its look-alikes, unless they would make it start solved.

    >>> with_kinds(Puzzle("cat", 2, 2, (1, 0, 2, 3), (0, 1, 2, 3)), (0, 0, 2, 3)).kinds
    (0, 1, 2, 3)
    """
    seen = replace(puzzle, kinds=tuple(kinds))
    return puzzle if rules.outcome(rules.start(seen)) else seen


def par(order: Sequence[int]) -> int:
    """The swaps that put every tile home: a cycle of n tiles takes n - 1.

    >>> par([1, 2, 0, 4, 3, 5])
    3
    """
    unseen, cycles = set(order), 0
    while unseen:
        tile = unseen.pop()
        cycles += 1
        while (tile := order[tile]) in unseen:
            unseen.remove(tile)
    return len(order) - cycles


def good_swap(tiles: Tiles) -> Swap:
    """A swap that takes its first tile to a place where it fits, and if possible both."""
    wrong = tiles.misplaced()
    swaps = [Swap(at, to) for to in wrong for at in wrong if tiles.fits(tiles.order[at], to)]
    kinds = tiles.puzzle.kinds
    twins = Counter(kinds)

    def worth(swap: Swap) -> tuple[bool, int]:
        """Rare tiles go first: once they are home, the look-alikes are too."""
        return tiles.fits(tiles.order[swap.second], swap.first), -twins[kinds[swap.second]]

    return max(swaps, key=worth)
