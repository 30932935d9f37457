"""Look back at a game: which opened squares were guesses, and did they have to be?"""

from collections.abc import Sequence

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


def needless_guesses(setup: Setup, moves: Sequence[Move]) -> Job[list[Moment]]:
    """Each guess that was made while a safe square existed."""
    moments = []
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
                    moments.append(_moment(index, played, position, analysis))
            safe, mines = position.safe, position.mines
        state = rules.apply(state, move)
        yield index / len(moves)
    return moments


def judge_loss(before: State, move: Move, index: int) -> Job[Moment]:
    """Was the move that lost a forced guess, or was a safe square to be had?"""
    played = rules.apply(before, move).detonated
    position, _ = yield from settle(_seen(before))
    analysis = yield from _analysed(position)
    return _moment(index, played, analysis.position if analysis else position, analysis)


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


def _moment(index: int, played: Squares, position: Position, analysis: Analysis | None) -> Moment:
    cells, spread = position.grid.cells, position.grid.spread
    reach = played
    while position.safe and not reach & position.safe:
        reach = spread(reach)
    position = position._replace(safe=position.safe & spread(reach))  # only the nearest are shown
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
