"""The moves of a game that cost most. Work is counted, not timed, so a review never varies."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from core.i18n import ngettext
from core.jobs import Job, OutOfTimeError, within
from core.play.review import Moment
from games.blokus import rules
from games.blokus.coordinates import placement_name
from games.blokus.pieces import Placement
from games.blokus.solver import bot
from games.blokus.solver.endgame import Endgame
from games.blokus.solver.evaluation import POINTS_A_SQUARE
from games.blokus.solver.objective import Objective
from games.blokus.solver.position import BitMove
from games.blokus.solver.search import Search
from games.blokus.state import Move, Resign, Setup, State
from games.blokus.variants import COLOUR_NAMES

MOMENTS_A_SEAT = 3
SUSPECTS_A_SEAT = 5  # the worst moves at a glance, which then get a deeper look
DEEP_LOOK = 4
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
        verdicts.append((yield from _solved(turn)) or (yield from _estimated(turn, depth=1)))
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


def _estimated(turn: Turn, depth: int) -> Job[Verdict]:
    search, bits = Search(turn.state), turn.state.variant.grid.bits(turn.played)
    yield from search.score_moves()
    yield from search.deepen(depth)
    better, played = search.lines[0], next(line for line in search.lines if line.play[0] == bits)
    best, lead = better.lead, played.lead
    if depth > 1:
        best = yield from search.lead_after(better, depth - 1)
        lead = best if played is better else (yield from search.lead_after(played, depth - 1))
    return Verdict(turn, better.play, POINTS_A_SQUARE * (best - lead))


def _lost_result(verdict: Verdict) -> bool:
    best, lead = verdict.leads or (0, 0)
    return best > 0 >= lead or best == 0 > lead


def _moment(verdict: Verdict) -> Moment:
    number, state, played = verdict.turn
    better = bot.placement_of(verdict.better, state)
    where = placement_name(better, state.variant.grid.size).replace(",", " ")
    mover, cost = COLOUR_NAMES[state.turn or 0], round(verdict.cost)
    if not verdict.leads:
        text = ngettext(
            "{colour}’s move may have cost about {count} point. "
            "The computer would play {cells}, but it cannot be sure.",
            "{colour}’s move may have cost about {count} points. "
            "The computer would play {cells}, but it cannot be sure.",
            cost,
            colour=mover,
            cells=where,
        )
    elif not _lost_result(verdict):
        text = ngettext(
            "{colour}’s move cost {count} point against best play. A best move was {cells}.",
            "{colour}’s move cost {count} points against best play. A best move was {cells}.",
            cost,
            colour=mover,
            cells=where,
        )
    elif verdict.leads[0] > 0:
        text = ngettext(
            "{colour}’s move gave up a forced win, and cost {count} point. "
            "A best move was {cells}.",
            "{colour}’s move gave up a forced win, and cost {count} points. "
            "A best move was {cells}.",
            cost,
            colour=mover,
            cells=where,
        )
    else:
        text = ngettext(
            "{colour}’s move gave up a forced tie, and cost {count} point. "
            "A best move was {cells}.",
            "{colour}’s move gave up a forced tie, and cost {count} points. "
            "A best move was {cells}.",
            cost,
            colour=mover,
            cells=where,
        )
    sure = verdict.leads is not None
    return Moment(move=number, text=text, sure=sure, played=list(played), better=list(better))
