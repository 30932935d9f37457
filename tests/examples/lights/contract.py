"""What the contract tests need of Lights Out."""

from examples.lights import results, rules
from examples.lights.generator import scrambled as setup
from examples.lights.jobs import daily
from examples.lights.solver import solve

__all__ = ["any_move", "daily", "good_move", "results", "rules", "setup"]


def any_move(lights, dice):
    return dice.below(rules.SIDE + 1), dice.below(rules.SIDE)


def good_move(lights, dice):
    return dice.choice(solve(lights))
