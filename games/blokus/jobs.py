"""What the worker runs for Blokparty. Setups and moves come and go in their written forms."""

from typing import NotRequired, TypedDict

from core.dice import Dice
from core.errors import InputError
from core.i18n import gettext
from core.jobs import Job
from core.play.review import Moment
from core.play.rules import play_out
from games.blokus import rules
from games.blokus.daily import puzzle
from games.blokus.estimates import leads_over_time
from games.blokus.formats import blksgf
from games.blokus.levels import LEVELS, STRONGEST
from games.blokus.review import costly_moves
from games.blokus.solver import bot
from games.blokus.solver.endgame import Endgame


class WrittenGame(TypedDict):
    setup: str
    moves: list[str]
    left_out: NotRequired[bool]  # whether the file holds variations or further games too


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


def solve(setup: str, moves: list[str]) -> Job[tuple[str, int]]:
    """A proven best move, and the final lead that it secures. The game must not be over."""
    state = play_out(rules, setup, moves)
    play, lead = yield from Endgame(state).best()
    return rules.write_move(bot.placement_of(play, state)), lead


def daily(day: str) -> Job[str]:
    """A Duo endgame in which Red, to move, can force a win."""
    return rules.write_setup((yield from puzzle(day)))


def review(setup: str, moves: list[str]) -> Job[list[Moment]]:
    return costly_moves(rules.read_setup(setup), [rules.read_move(move) for move in moves])


def leads(setup: str, moves: list[str]) -> Job[list[list[float]]]:
    """At the start and after each move: each seat's estimated final lead over its best rival."""
    return leads_over_time(rules.read_setup(setup), [rules.read_move(move) for move in moves])


def read_file(data: bytes) -> WrittenGame:
    """The game in a .blksgf file."""
    game = blksgf.read(blksgf.decode(data))
    moves = [rules.write_move(move) for move in game.moves]
    written = WrittenGame(setup=rules.write_setup(game.state.setup), moves=moves)
    if game.left_out:
        written["left_out"] = True
    return written


def write_file(setup: str, moves: list[str]) -> str:
    """A game as the text of a .blksgf file."""
    return blksgf.write(rules.read_setup(setup), map(rules.read_move, moves))
