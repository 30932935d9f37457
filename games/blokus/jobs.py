"""What the worker runs for Blokparty. Setups and moves come and go in their written forms."""

from typing import TypedDict

from core.dice import Dice
from core.errors import InputError
from core.i18n import gettext
from core.jobs import Job
from core.play.review import Moment
from core.play.rules import play_out
from games.blokus import rules
from games.blokus.daily import puzzle
from games.blokus.formats import blksgf
from games.blokus.levels import LEVELS, STRONGEST
from games.blokus.review import costly_moves
from games.blokus.solver import bot


class WrittenGame(TypedDict):
    setup: str
    moves: list[str]


def choose_move(setup: str, moves: list[str], level: int, seed: int) -> Job[str | None]:
    """The computer's move for the colour whose turn it is, or None if the game is over."""
    if level not in LEVELS:
        raise InputError(gettext("The computer’s levels go from 1 to {last}.", last=STRONGEST))
    state = play_out(rules, setup, moves)
    move = yield from bot.choose(state, LEVELS[level], Dice(f"{seed}/{len(moves)}"))
    return None if move is None else rules.write_move(move)


def exact_move(setup: str, moves: list[str]) -> Job[str | None]:
    """A proven best move, however long it takes. For the daily, whose endgames are small."""
    state = play_out(rules, setup, moves)
    return None if state.turn is None else rules.write_move((yield from bot.solve(state)))


def daily(day: str) -> Job[str]:
    """A Duo endgame in which Red, to move, can force a win."""
    return rules.write_setup((yield from puzzle(day)))


def review(setup: str, moves: list[str]) -> Job[list[Moment]]:
    return costly_moves(rules.read_setup(setup), [rules.read_move(move) for move in moves])


def read_file(data: bytes) -> WrittenGame:
    """The game in a .blksgf file."""
    game = blksgf.read(blksgf.decode(data))
    moves = [rules.write_move(move) for move in game.moves]
    return {"setup": rules.write_setup(game.state.setup), "moves": moves}


def write_file(setup: str, moves: list[str]) -> str:
    """A game as the text of a .blksgf file."""
    return blksgf.write(rules.read_setup(setup), map(rules.read_move, moves))
