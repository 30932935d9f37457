"""What the contract tests need of both picture puzzles."""

from games.tiles import rules
from games.tiles.daily import daily
from games.tiles.shuffle import good_swap, shuffled
from tests.games.tiles.samples import GALLERY


def setup(dice):
    side = 4 + dice.below(2)
    return shuffled("cat", side, side, [tile and max(tile, 2) for tile in range(side**2)], dice)


def any_move(state, dice):
    return rules.Swap(dice.below(26), dice.below(26))


def good_move(state, dice):
    return good_swap(state)


def daily_of(game, day):
    return rules.write_setup(daily(game, day, GALLERY))
