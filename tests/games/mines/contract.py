"""What the contract tests need of Emoji Minesweeper."""

from core.jobs import finish
from games.mines import jobs, results, rules
from games.mines.layout import deal
from games.mines.setup import Move, Setup, Size

__all__ = ["any_move", "daily", "good_move", "results", "rules", "setup"]


def setup(dice):
    return Setup(Size(8 + dice.below(3), 9, 16))


def any_move(state, dice):
    move = Move(dice.choice(["open", "flag", "flag", "chord"]), (dice.below(10), dice.below(10)))
    return good_move(state, dice) if move.action == "open" and not state.layout else move


def good_move(state, dice):
    grid = state.grid
    if not state.layout:
        cell = dice.choice(grid.cells(grid.all))
        move = Move("open", cell, deal(grid, state.setup.size.mines, cell, dice))
    else:
        move = Move("open", dice.choice(grid.cells(state.layout.safe & ~state.opened)))
    return Move("flag", move.cell) if state.flags & grid.square(move.cell) else move


def daily(day):
    return finish(jobs.daily(day))
