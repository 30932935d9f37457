"""What the contract tests need of Jigsaw."""

from games.jigsaw import results, rules
from games.jigsaw.hints import fitting_pair
from games.jigsaw.jobs import daily
from games.jigsaw.puzzle import SEEDS, Puzzle
from games.jigsaw.rules import Place
from games.jigsaw.snapping import dropped

__all__ = ["any_move", "daily", "good_move", "results", "rules", "setup"]


def setup(dice):
    return Puzzle.of("red-panda", (1600, 900), 6, dice.below(SEEDS))


def any_move(table, dice):
    if dice.below(4) == 0:
        return good_move(table, dice)
    count = table.puzzle.count
    x, y = dice.below(4000) - 2000, dice.below(4000) - 2000
    joins = (dice.below(count),) * (dice.below(5) == 0)
    return (Place(dice.below(count + 1), x, y, dice.below(9) // 8, dice.below(2), joins),)


def good_move(table, dice):
    """The first piece goes into the frame, and each of the others joins it there."""
    piece, partner = fitting_pair(table)
    base = table.group_of(partner)
    if not base.is_home:
        return (dropped(table, base._replace(origin=0, turn=0), 1, lambda other: not other.queue),)
    return (dropped(table, table.group_of(piece)._replace(origin=0, turn=0), 1),)
