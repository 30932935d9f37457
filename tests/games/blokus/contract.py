"""What the contract tests need of Blokparty."""

from core.jobs import finish
from games.blokus import jobs, results, rules
from games.blokus.legal_moves import LegalMoves
from games.blokus.variants import VARIANTS

__all__ = ["any_move", "daily", "good_move", "results", "rules", "setup"]


def setup(dice):
    return rules.Setup(VARIANTS[dice.choice(["duo", "duo", "three"])], False)


def any_move(state, dice):
    return good_move(state, dice) if dice.below(9) else rules.Resign(dice.below(4))


def good_move(state, dice):
    return dice.choice(LegalMoves(state, state.turn).placements())


def daily(day):
    return finish(jobs.daily(day))
