"""What the contract tests need of Slide."""

from functools import cache

from core.jobs import finish
from games.slide import results, rules
from games.slide.jobs import daily
from games.slide.position import Size, shuffled
from games.slide.solver import portfolio

__all__ = ["any_move", "daily", "good_move", "results", "rules", "setup"]
NEXT_TILE = {}


def setup(dice):
    """Far enough from the end for the tests that stop a few moves short of it."""
    while True:
        position = shuffled(dice.choice([Size(3, 3), Size(4, 2), Size(2, 3)]), dice)
        if len(_solution(position)) > 10:
            return rules.Puzzle(position)


def any_move(state, dice):
    return rules.Slide(dice.choice(list(rules.LETTERS)), 1 + dice.below(2))


def good_move(state, dice):
    position = state.position
    if position not in NEXT_TILE:
        for tile in _solution(position):
            NEXT_TILE[position], position = tile, position.after([tile])
    return rules.slide_from(state.position, state.position.cell_of(NEXT_TILE[state.position]))


@cache
def _solution(position):
    """With a clock that counts its own readings, so that every run makes the same moves."""
    readings = iter(range(10**9))
    return finish(portfolio.solve(position, 600, timer=readings.__next__)).moves
