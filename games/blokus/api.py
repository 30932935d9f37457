"""Blokparty for scripts. A record is .blksgf text, and a move is written as there: "e10,f10"."""

import sys
from numbers import Real

from core.arguments import check_type
from core.dice import Dice
from core.errors import InputError
from core.i18n import gettext
from core.jobs import finish
from games.blokus.coordinates import placement_name
from games.blokus.formats import blksgf
from games.blokus.legal_moves import LegalMoves
from games.blokus.levels import LEVELS, STRONGEST
from games.blokus.scoring import score
from games.blokus.solver import bot
from games.blokus.state import State

__all__ = ["best_move", "legal_moves", "scores"]


def legal_moves(record: str, *, fixed_corners: bool = False) -> list[str]:
    """The moves of the next colour that can move, sorted; none once the game is over.

    >>> len(legal_moves("(;GM[Blokus])")), len(legal_moves("(;GM[Blokus])", fixed_corners=True))
    (232, 58)
    """
    state = _read(record, free_corners=not fixed_corners)
    if state.turn is None:
        return []
    size = state.variant.grid.size
    return sorted(placement_name(move, size) for move in LegalMoves(state, state.turn).placements())


def scores(record: str) -> list[int]:
    """Each colour's score, in turn order, as if the game ended now.

    >>> scores("(;GM[Blokus Duo];B[e10,f10];W[j5])")
    [-85, -87]
    """
    return [score(side).total for side in _read(record).sides]


def best_move(
    record: str, seconds: float, *, fixed_corners: bool = False, seed: int = 0
) -> str | None:
    """The strongest level's choice within about `seconds`, or None once the game is over."""
    if not (isinstance(seconds, Real) and 0 <= seconds <= sys.float_info.max):
        raise InputError(gettext("The time to think must be a number of seconds, zero or more."))
    check_type(int, float, str, bytes, type(None), seed=seed)
    state = _read(record, free_corners=not fixed_corners)
    move = finish(bot.choose(state, LEVELS[STRONGEST], Dice(seed), seconds))
    return None if move is None else placement_name(move, state.variant.grid.size)


def _read(record: str, *, free_corners: bool | None = None) -> State:
    check_type(str, record=record)
    return blksgf.read(record, free_corners=free_corners).state
