"""Look back at a game: which opened squares were guesses, and did they have to be?"""

from collections.abc import Sequence
from typing import NamedTuple

from core.i18n import gettext, ngettext
from core.jobs import Job, OutOfTimeError, within
from core.play.review import Moment
from games.mines import rules
from games.mines.grid import Squares, each
from games.mines.rules import State
from games.mines.setup import Move, Setup
from games.mines.solver.counting import TooHardError
from games.mines.solver.odds import Analysis, analyse
from games.mines.solver.position import Position, settle
from games.mines.words import chance

SECONDS_A_POSITION = 3


class Guess(NamedTuple):
    number: int  # of the move
    before: State
    played: Squares
    position: Position  # with all that was certain
    analysis: Analysis | None  # None if it was too hard to count


def needless_guesses(setup: Setup, moves: Sequence[Move]) -> Job[list[Guess]]:
    """Each guess that was made while a safe square existed, or may have."""
    guesses = []
    state, safe, mines = rules.start(setup), 0, 0
    for index, move in enumerate(moves):
        played = rules.targets(state, move)
        # What was once certain stays so, which spares most moves any thought.
        if move.action != "flag" and state.layout and played & ~safe:
            position, _ = yield from settle(
                _seen(state).knowing(safe=safe & ~state.opened, mines=mines)
            )
            if played & ~position.safe:
                analysis = yield from _analysed(position)
                position = analysis.position if analysis else position
                if played & ~position.safe and (position.safe or not analysis):
                    guesses.append(Guess(index, state, played, position, analysis))
            safe, mines = position.safe, position.mines
        state = rules.apply(state, move)
        yield index / len(moves)
    return guesses


def judge_loss(before: State, move: Move, index: int) -> Job[Moment]:
    """Was the move that lost a forced guess, or was a safe square to be had?"""
    played = rules.apply(before, move).detonated
    position, _ = yield from settle(_seen(before))
    analysis = yield from _analysed(position)
    position = analysis.position if analysis else position
    return moment(Guess(index, before, played, position, analysis))


def _seen(state: State) -> Position:
    assert state.layout
    assert state.start
    covered = state.grid.all ^ state.opened
    start = state.grid.square(state.start) & covered
    return Position(state.grid, state.layout.numbers, covered, state.setup.size.mines, start)


def _analysed(position: Position) -> Job[Analysis | None]:
    try:
        return (yield from within(analyse(position), SECONDS_A_POSITION))
    except (OutOfTimeError, TooHardError):
        return None


def moment(guess: Guess) -> Moment:
    index, _, played, position, analysis = guess
    grid, cells = position.grid, position.grid.cells
    nearby = grid.spread(grid.nearest(position.safe, played))
    position = position._replace(safe=position.safe & nearby)  # only the nearest are shown
    return Moment(
        move=index,
        text=_verdict(played, position, analysis),
        sure=bool(analysis or played & position.mines),
        played=cells(played),
        better=cells(position.safe),
    )


def _verdict(played: Squares, position: Position, analysis: Analysis | None) -> str:
    count = position.safe.bit_count()
    if played & position.mines:
        if count:
            return ngettext(
                "That was certainly a mine, while the ringed square was certainly safe.",
                "That was certainly a mine, while the {count} ringed squares were certainly safe.",
                count,
            )
        if analysis:
            return gettext("That was certainly a mine. A guess was needed, but not there.")
        return gettext("That was certainly a mine.")
    if not analysis:
        if count:
            return ngettext(
                "That may have been a guess, while the ringed square was certainly safe.",
                "That may have been a guess, while the {count} ringed squares were certainly safe.",
                count,
            )
        return gettext(
            "This position has too many possibilities to tell whether a square was safe."
        )
    risk = chance(max(map(analysis.odds.risk, each(played))))
    if count:
        return ngettext(
            "That was a guess (chance of a mine: {risk}), while the ringed square was certainly "
            "safe.",
            "That was a guess (chance of a mine: {risk}), while the {count} ringed squares were "
            "certainly safe.",
            count,
            risk=risk,
        )
    least = chance(min(mined for box, mined in analysis.odds.boxes if box) / analysis.odds.layouts)
    if least == risk:
        return gettext(
            "A forced guess: no square was safe. Its chance of a mine was {risk}, as low as any.",
            risk=risk,
        )
    return gettext(
        "A forced guess: no square was safe. Its chance of a mine was {risk}; the lowest was "
        "{least}.",
        risk=risk,
        least=least,
    )
