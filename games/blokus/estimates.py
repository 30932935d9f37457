"""The lead that a position will end in: as the computer expects it, and as the rules limit it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from core.jobs import Job
from games.blokus import rules
from games.blokus.legal_moves import LegalMoves
from games.blokus.scoring import SINGLE_LAST_BONUS, score
from games.blokus.solver.evaluation import POINTS_A_SQUARE, Evaluator
from games.blokus.solver.position import Position
from games.blokus.state import Move, Setup, State
from games.blokus.variants import Colour, Seat


class Limits(NamedTuple):
    least: float
    most: float

    def clamp(self, value: float) -> float:
        return max(self.least, min(value, self.most))


def lead_limits(state: State) -> list[Limits]:
    """For each seat's final lead over the average of the others, however the game goes on."""
    variant, rivals = state.variant, len(state.variant.seats) - 1
    least = [
        sum(score(state.sides[colour]).total for colour in variant.colours_of(seat))
        for seat in variant.seats
    ]
    most = [
        least[seat] + sum(_most_to_gain(state, colour) for colour in variant.colours_of(seat))
        for seat in variant.seats
    ]
    return [
        Limits(low - (sum(most) - high) / rivals, high - (sum(least) - low) / rivals)
        for low, high in zip(least, most, strict=True)
    ]


def leads_over_time(setup: Setup, moves: Sequence[Move]) -> Job[list[list[float]]]:
    """At the start and after each move: each seat's expected final lead over its best rival."""
    start, seats = rules.start(setup), setup.variant.seats
    evaluators = [_evaluator(start, seat) for seat in seats]
    rows = []
    for state in accumulate(moves, rules.apply, initial=start):
        position = Position.of(state)
        # Scaled so that the gap between two of these is the gap between the two scores.
        scores = [
            limits.clamp(POINTS_A_SQUARE * evaluator.lead(position)) * (len(seats) - 1) / len(seats)
            for limits, evaluator in zip(lead_limits(state), evaluators, strict=True)
        ]
        rows.append([round(scores[at] - max(scores[:at] + scores[at + 1 :]), 1) for at in seats])
        yield None
    return rows


def _evaluator(state: State, seat: Seat) -> Evaluator:
    return Evaluator(replace(state, turn=state.variant.colours_of(seat)[0]))


def _most_to_gain(state: State, colour: Colour) -> int:
    pieces = LegalMoves(state, colour).future_pieces()
    can_finish = pieces and len(pieces) == len(state.sides[colour].left)
    bonus = SINGLE_LAST_BONUS if can_finish else 0
    return POINTS_A_SQUARE * sum(piece.size for piece in pieces) + bonus
