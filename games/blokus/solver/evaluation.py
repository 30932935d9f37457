"""An estimate, without looking ahead, of the lead that a position will end in."""

from collections.abc import Sequence
from functools import cache

from games.blokus.pieces import PIECES
from games.blokus.scoring import ALL_PLACED_BONUS, SINGLE_LAST_BONUS
from games.blokus.solver.objective import Objective
from games.blokus.solver.position import SINGLE_CAME_LAST, Hand, Position
from games.blokus.solver.weights import DUO_WEIGHTS, LARGE_WEIGHTS, Table, Weights
from games.blokus.state import State
from games.blokus.variants import DUO

POINTS_A_SQUARE = 2  # one for placing it, and one for not being left with it

_Terms = tuple[float, float, list[float]]
"""A hand's worth in squares if its colour is out, the same if it is not, and the weights."""


class Evaluator:
    """Values positions, in squares, for the seat that is to move in `state`."""

    def __init__(self, state: State) -> None:
        variant = state.variant
        self.objective = Objective(state)
        self._weights = DUO_WEIGHTS if variant == DUO else LARGE_WEIGHTS
        self._terms: list[dict[Hand, _Terms]] = [{} for _ in variant.colours]
        self._scored = [
            (
                colour,
                self.objective.shares[colour] / self.objective.rivals,
                [other for other in variant.colours if variant.owners[other] != owner],
                [other for other in variant.colours_of(owner) if other != colour],
            )
            for colour, owner in enumerate(variant.owners)
            if owner is not None
        ]

    def lead(self, position: Position) -> float:
        _, turn, hands, frees, reaches = position
        lead = 0.0
        for colour, share, rivals, partners in self._scored:
            wait, hand = (colour - turn) % len(hands), hands[colour]
            banked, worth, weights = self._terms[wait].get(hand) or self._learn(hand, wait)
            corners, _, reach, _, sizes = reaches[colour]
            if not corners:
                lead += share * banked
                continue
            rival_near = rival_reach = rival_free = 0
            for rival in rivals:
                rival_near |= reaches[rival][1]
                rival_reach |= reaches[rival][2]
                rival_free |= frees[rival]
            # Spelt out, because a loop over the terms would take twice as long.
            s0, s1, s2, s3, s4, s5, s6 = sizes
            w0, w1, w2, w3, w4, w5, w6, free, pressed, exposed, contested, open_, doubled = weights
            worth += w0 * s0 + w1 * s1 + w2 * s2 + w3 * s3 + w4 * s4 + w5 * s5 + w6 * s6
            worth += (
                free * frees[colour].bit_count()
                + pressed * (corners & rival_near).bit_count()
                + exposed * (corners & rival_reach).bit_count()
                + contested * (reach & rival_reach).bit_count()
                + open_ * (reach & rival_free).bit_count()
            )
            for partner in partners:
                worth += doubled * (reach & reaches[partner][2]).bit_count()
            lead += share * worth
        return lead

    def _learn(self, hand: Hand, wait: int) -> _Terms:
        held = [number for number in range(len(PIECES)) if hand >> number & 1]
        bonus = 0 if held else SINGLE_LAST_BONUS if hand == SINGLE_CAME_LAST else ALL_PLACED_BONUS
        banked = bonus / POINTS_A_SQUARE - sum(PIECES[number].size for number in held)
        placed, lateness = len(PIECES) - len(held), wait / (len(self._terms) - 1)
        pieces, (base, *weights) = _weights_at(self._weights, placed, lateness)
        terms = banked, banked + base + sum(pieces[number] for number in held), weights
        self._terms[wait][hand] = terms
        return terms


@cache
def _weights_at(weights: Weights, placed: int, lateness: float) -> tuple[list[float], list[float]]:
    """The worth of each piece in hand, and the weights of the other terms."""
    to_move, waiting = _column(weights.to_move, placed), _column(weights.just_moved, placed)
    return _column(weights.in_hand, placed), _blend(to_move, waiting, lateness)


def _column(table: Table, placed: int) -> list[float]:
    """The table's weights at a stage of the game, which may lie between two of its columns."""
    stages = table.stages
    right = next((n for n in range(1, len(stages)) if placed <= stages[n]), len(stages) - 1)
    part = (placed - stages[right - 1]) / (stages[right] - stages[right - 1])
    before, after = ([row[column] for row in table.rows] for column in (right - 1, right))
    return _blend(before, after, min(1, max(0, part)))


def _blend(first: Sequence[float], second: Sequence[float], part: float) -> list[float]:
    return [a + (b - a) * part for a, b in zip(first, second, strict=True)]
