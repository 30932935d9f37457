"""What the contract tests need of Pixel Hero."""

from core.jobs import finish
from games.sokoban import jobs, results, rules

__all__ = ["any_move", "daily", "good_move", "results", "rules", "setup"]


def setup(dice):
    return rules.read_setup("##########|#--------#|#@$----.-#|#-$---.--#|#--------#|##########")


def any_move(state, dice):
    return "".join(dice.choice("lurd") for _ in range(1 + dice.below(2)))


def good_move(state, dice):
    position = rules.write_setup(rules.make_level(rules.write_position(state).split("\n")))
    return finish(jobs.solve(position, []))[0]


def daily(day):
    return finish(jobs.daily(day))
