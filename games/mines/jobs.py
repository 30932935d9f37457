"""What the worker runs for Minesweeper."""

from datetime import date

from core.dice import Dice
from core.errors import MalformedError
from core.i18n import gettext
from core.jobs import Job, OutOfTimeError, within
from core.play.review import Moment
from core.play.rules import Cell, play_out
from games.mines import hints, rules
from games.mines.daily import daily_setup
from games.mines.generator import TooDenseError, no_guess_layout
from games.mines.review import judge_loss, needless_guesses
from games.mines.setup import Move
from games.mines.solver.counting import TooHardError
from games.mines.solver.odds import analyse, risks
from games.mines.solver.position import Position, read_position
from games.mines.visible import Hint, VisibleBoard

SECONDS = 5
"""How long a player is kept waiting for a board, a hint or the probabilities."""


def daily(day: str) -> Job[str]:
    try:
        day = date.fromisoformat(day).isoformat()
    except ValueError:
        raise MalformedError(gettext("{text} is not a date.", text=repr(day[:20]))) from None
    return rules.write_setup((yield from daily_setup(day)))


def review(setup: str, moves: list[str]) -> Job[list[Moment]]:
    return needless_guesses(rules.read_setup(setup), [rules.read_move(move) for move in moves])


def verdict(setup: str, moves: list[str]) -> Job[Moment]:
    """What to make of the last move of a lost game."""
    before = play_out(rules, setup, moves[:-1])
    return judge_loss(before, rules.read_move(moves[-1]), len(moves) - 1)


def no_guess_move(setup: str, cell: Cell, seconds: float = SECONDS) -> Job[str]:
    """The written move that opens `cell` first, on a board that then needs no guess."""
    size, start = rules.read_setup(setup).size, (cell[0], cell[1])
    try:
        layout = yield from within(no_guess_layout(size.grid, size.mines, start, Dice()), seconds)
    except OutOfTimeError:
        raise TooDenseError(size.grid, size.mines) from None
    return rules.write_move(Move("open", start, layout))


def hint(visible: VisibleBoard, seconds: float = SECONDS) -> Job[Hint]:
    position = _position(visible)
    try:
        return (
            yield from within(
                hints.hint(position, position.grid.squares(visible["flags"])), seconds
            )
        )
    except OutOfTimeError:
        raise TooHardError from None


def probabilities(visible: VisibleBoard, seconds: float = SECONDS) -> Job[list[list[float | None]]]:
    try:
        return risks((yield from within(analyse(_position(visible)), seconds)))
    except OutOfTimeError:
        raise TooHardError from None


def _position(visible: VisibleBoard) -> Position:
    position = read_position(visible["rows"], visible["mines"])
    return position.knowing(safe=position.grid.squares(visible["start"]))
