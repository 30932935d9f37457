"""What the contract tests need of Photo Puzzle."""

from games.tiles import results, rules
from tests.games.tiles.contract import any_move, daily_of, good_move, setup

__all__ = ["any_move", "daily", "good_move", "results", "rules", "setup"]


def daily(day):
    return daily_of("photo", day)
