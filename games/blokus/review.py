"""The moves of a game that cost most. Work is counted, not timed, so a review never varies."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from core.i18n import gettext, ngettext
from core.jobs import Job, OutOfTimeError, within
from core.play.review import Moment
from core.words import paragraph
from games.blokus import rules
from games.blokus.coordinates import cell_name
from games.blokus.estimates import lead_limits
from games.blokus.pieces import Placement, piece_of
from games.blokus.solver import bot
from games.blokus.solver.endgame import Endgame
from games.blokus.solver.evaluation import POINTS_A_SQUARE
from games.blokus.solver.objective import Objective
from games.blokus.solver.position import BitMove
from games.blokus.solver.search import Line, Search
from games.blokus.state import Move, Resign, Setup, State
from games.blokus.variants import COLOUR_NAMES
from games.blokus.words import piece_name

MOMENTS_A_SEAT = 3
SUSPECTS_A_SEAT = 5  # the worst moves at a glance, which then get a deeper look
DEEP_LOOK = 100  # visits
SMALLEST_ESTIMATE = 4  # points; anything less is within the computer's own error
SOLVING_STEPS = 500


class Turn(NamedTuple):
    number: int
    state: State
    played: Placement


class Verdict(NamedTuple):
    turn: Turn
    better: BitMove
    cost: float  # in points of final lead
    leads: tuple[int, int] | None = None  # after the better move and the played one, if solved


def costly_moves(setup: Setup, moves: Sequence[Move]) -> Job[list[Moment]]:
    turns, state = [], rules.start(setup)
    for number, move in enumerate(moves):
        if not isinstance(move, Resign):
            turns.append(Turn(number, state, move))
        state = rules.apply(state, move)
    verdicts = []
    for turn in turns:
        verdicts.append((yield from _solved(turn)) or (yield from _estimated(turn, visits=0)))
    worst = []
    for seat in setup.variant.seats:
        own = [verdict for verdict in verdicts if verdict.turn.state.seat == seat]
        worst += yield from _worst(own)
    return sorted(map(_moment, worst), key=lambda moment: moment["move"])


def _worst(verdicts: list[Verdict]) -> Job[list[Verdict]]:
    """Of one seat's moves: those that changed the result first, then those that cost most."""
    verdicts = sorted((each for each in verdicts if each.cost > 0), key=lambda each: -each.cost)
    worst = [verdict for verdict in verdicts if verdict.leads]
    for suspect in [verdict for verdict in verdicts if not verdict.leads][:SUSPECTS_A_SEAT]:
        verdict = yield from _estimated(suspect.turn, DEEP_LOOK)
        if verdict.cost >= SMALLEST_ESTIMATE:
            worst.append(verdict)
    return sorted(worst, key=lambda each: (not _lost_result(each), -each.cost))[:MOMENTS_A_SEAT]


def _solved(turn: Turn) -> Job[Verdict | None]:
    """Only two seats have one best line: with more, it depends on who turns against whom."""
    if Objective(turn.state).rivals == 1 and bot.is_small(turn.state):
        with suppress(OutOfTimeError):
            return (yield from within(_solving(turn), SOLVING_STEPS, timer=count().__next__))
    return None


def _solving(turn: Turn) -> Job[Verdict]:
    endgame, bits = Endgame(turn.state), turn.state.variant.grid.bits(turn.played)
    better, best = yield from endgame.best()
    lead = yield from endgame.lead_after(next(play for play in endgame.plays if play[0] == bits))
    return Verdict(turn, better, best - lead, (best, lead))


def _estimated(turn: Turn, visits: int) -> Job[Verdict]:
    search, bits = Search(turn.state), turn.state.variant.grid.bits(turn.played)
    yield from search.score_moves()
    yield from search.deepen(visits)
    better, played = search.best, next(line for line in search.lines if line.play[0] == bits)
    yield from search.deepen(better.visits, played)
    return Verdict(turn, better.play, _possible(turn, better) - _possible(turn, played))


def _possible(turn: Turn, line: Line) -> float:
    """A line's lead in points, held to what can still happen after its move."""
    after = rules.apply(turn.state, bot.placement_of(line.play, turn.state))
    return lead_limits(after)[turn.state.seat or 0].clamp(POINTS_A_SQUARE * line.lead)


def _lost_result(verdict: Verdict) -> bool:
    best, lead = verdict.leads or (0, 0)
    return best > 0 >= lead or best == 0 > lead


def _moment(verdict: Verdict) -> Moment:
    number, state, played = verdict.turn
    better = bot.placement_of(verdict.better, state)
    piece, other = piece_name(piece_of(played)), piece_name(piece_of(better))
    cost, colour = int(verdict.cost), COLOUR_NAMES[state.turn or 0]
    if not verdict.leads:
        loss = ngettext(
            "{colour}’s {piece} may have cost about {count} point.",
            "{colour}’s {piece} may have cost about {count} points.",
            cost,
            colour=colour,
            piece=piece,
        )
    elif not _lost_result(verdict):
        loss = ngettext(
            "{colour}’s {piece} cost {count} point against best play.",
            "{colour}’s {piece} cost {count} points against best play.",
            cost,
            colour=colour,
            piece=piece,
        )
    elif verdict.leads[0] > 0:
        loss = ngettext(
            "{colour}’s {piece} gave up a forced win, and cost {count} point.",
            "{colour}’s {piece} gave up a forced win, and cost {count} points.",
            cost,
            colour=colour,
            piece=piece,
        )
    else:
        loss = ngettext(
            "{colour}’s {piece} gave up a forced tie, and cost {count} point.",
            "{colour}’s {piece} gave up a forced tie, and cost {count} points.",
            cost,
            colour=colour,
            piece=piece,
        )
    # One square that the two moves do not share is enough to find the better one.
    cell = cell_name(min(set(better) - set(played) or better), state.variant.grid.size)
    sure = verdict.leads is not None
    advice = (
        gettext("Best was the {piece} at {cell}.", piece=other, cell=cell)
        if sure
        else gettext("The {piece} at {cell} looks better.", piece=other, cell=cell)
    )
    text = paragraph(loss, advice)
    return Moment(move=number, text=text, sure=sure, played=list(played), better=list(better))
