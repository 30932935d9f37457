"""Pixel Hero for scripts. A board is XSB text, and bad input raises a subclass of ValueError."""

from typing import TypedDict

from core.arguments import check_seconds, check_type
from core.errors import InputError
from core.i18n import gettext
from core.jobs import finish
from games.sokoban import optimiser, rules, solver
from games.sokoban.formats.levels import LevelInfo, read_board, read_file
from games.sokoban.formats.lurd import read_lurd
from games.sokoban.scores import GOALS, Goal

__all__ = ["LevelInfo", "Replay", "optimise", "read_levels", "replay", "solve"]  # not prose


class Replay(TypedDict):
    solved: bool
    moves: int
    pushes: int


def read_levels(data: bytes) -> list[LevelInfo]:
    r"""The levels of an XSB, .txt, .sok or SLC file. A broken level is listed with its problem.

    >>> [level["title"] for level in read_levels(b"; Short\n5#|#@$.#|5#")]
    ['Short']
    """
    check_type(bytes, bytearray, data=data)
    return finish(read_file(data))["levels"]


def replay(board: str, lurd: str) -> Replay:
    r"""Play the moves from the start. As in the game, the push that finishes the map is the last.

    >>> replay("######\n#@ $.#\n######", "2r")
    {'solved': True, 'moves': 2, 'pushes': 1}
    """
    check_type(str, board=board, lurd=lurd)
    end = rules.follow(rules.start(read_board(board)), "".join(read_lurd(lurd)))
    return Replay(solved=rules.outcome(end) == "won", moves=end.moves, pushes=end.pushes)


def solve(board: str, seconds: float) -> str | None:
    r"""A solution as LURD, or None when time ran out. Raises if there is proven to be none.

    >>> solve("######\n#@ $.#\n######", seconds=5)
    'rR'
    """
    check_type(str, board=board)
    check_seconds(seconds)
    position = rules.write_position(rules.start(read_board(board)))
    return finish(solver.solve_within(position, seconds))


def optimise(board: str, lurd: str, seconds: float, *, goal: Goal = "moves") -> str:
    r"""A solution with no more moves, or pushes, than `lurd`. The other count settles a tie.

    >>> optimise("######\n#@ $.#\n######", "rlrr", seconds=5)
    'rR'
    """
    check_type(str, board=board, lurd=lurd)
    check_seconds(seconds)
    if goal not in GOALS:
        raise InputError(gettext("The goal is “moves” or “pushes”, not {goal}.", goal=repr(goal)))
    start = rules.start(read_board(board))
    end = rules.follow(start, "".join(read_lurd(lurd)))
    if not rules.outcome(end):
        raise InputError(gettext("Those moves do not finish the map."))
    return finish(optimiser.optimise(rules.write_position(start), end.last, goal, seconds)).lurd
