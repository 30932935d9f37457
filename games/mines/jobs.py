"""What the worker runs for Minesweeper."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from core.dice import Dice
from core.errors import MalformedError
from core.i18n import gettext
from core.jobs import Job, OutOfTimeError, Result, within
from core.play.record import write_record
from core.play.review import Moment
from core.play.rules import Cell, play_out
from games.mines import hints, rules
from games.mines.daily import daily_setup
from games.mines.generator import TooDenseError, no_guess_layout
from games.mines.review import Guess, judge_loss, moment, needless_guesses
from games.mines.setup import Move
from games.mines.solver.counting import TooHardError
from games.mines.solver.odds import analyse, risks
from games.mines.solver.position import Position, read_position
from games.mines.training.drills import drill_of
from games.mines.training.exercise import Exercise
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
    return [moment(guess) for guess in (yield from _guesses(setup, moves))]


def drills(setup: str, moves: list[str]) -> Job[tuple[int, list[tuple[object, ...]]]]:
    """How many guesses of a game could have been avoided, and each one's Drill as plain data."""
    sure = [guess for guess in (yield from _guesses(setup, moves)) if guess.analysis]
    found: list[tuple[object, ...]] = []
    for _, state, _, known, _ in sure:
        if state.start and state.grid.square(state.start) & state.opened:  # else it is ticked
            shown = state._replace(flags=state.flags & known.mines)
            found.append(tuple(drill_of(Exercise(shown, known.safe, known.mines))))
    return len(sure), found


def recorded_game(hexadecimal: str) -> Job[dict[str, Any]]:
    """The written record of a replay file."""
    from games.mines.formats.replays.reader import read_recording
    from games.mines.formats.replays.recording import as_record

    yield from ()  # In one step, or the page would hand even a small file to the worker.
    return write_record(as_record(read_recording(bytes.fromhex(hexadecimal))))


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


def hint(visible: VisibleBoard, taught: Sequence[Cell] = (), seconds: float = SECONDS) -> Job[Hint]:
    position = _position(visible)
    flags, known = map(position.grid.squares, (visible["flags"], taught))
    return _in_time(hints.hint(position, flags, known), seconds)


def proof(visible: VisibleBoard, wanted: Sequence[Cell]) -> Job[list[Hint]]:
    position = _position(visible)
    flags, squares = map(position.grid.squares, (visible["flags"], wanted))
    return _in_time(hints.proof(position, flags, squares), SECONDS)


def probabilities(visible: VisibleBoard, seconds: float = SECONDS) -> Job[list[list[float | None]]]:
    return risks((yield from _in_time(analyse(_position(visible)), seconds)))


def _in_time(job: Job[Result], seconds: float) -> Job[Result]:
    try:
        return (yield from within(job, seconds))
    except OutOfTimeError:
        raise TooHardError from None


def _guesses(setup: str, moves: list[str]) -> Job[list[Guess]]:
    return needless_guesses(rules.read_setup(setup), [rules.read_move(move) for move in moves])


def _position(visible: VisibleBoard) -> Position:
    position = read_position(visible["rows"], visible["mines"])
    return position.knowing(safe=position.grid.squares(visible["start"]))
