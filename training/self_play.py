"""Games that the network plays against itself, and what they teach: TD(λ), one move deep."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np

from games.blokus import rules
from games.blokus.solver.evaluation import worth_if_out
from games.blokus.solver.objective import Objective
from games.blokus.solver.position import BitMove, Position
from games.blokus.state import Setup
from games.blokus.variants import DUO, Variant
from training.model import Floats, gains, inputs

LAMBDA = 0.8  # how much of a lesson comes from the rest of the game, and not the next move
TEMPERATURE = 0.4  # squares
CARELESS = 0.03  # the share of moves that are made at random
LOPSIDED = 0.03  # the share of games in which a colour is far more careless, and may resign

_worth_if_out = cache(worth_if_out)


class Lessons(NamedTuple):
    given: Floats  # the inputs, by position and colour
    wanted: Floats  # what each colour went on to gain


def play(variant: Variant, weights: Floats, width: int, chance: np.random.Generator) -> Lessons:
    """One game, in which at most `width` moves are judged at each turn."""
    start = rules.start(Setup(variant, free_corners=variant != DUO and chance.random() < 0.5))
    aims = [Objective(replace(start, turn=colour)) for colour in variant.colours]
    weak = chance.choice(variant.colours) if chance.random() < LOPSIDED else None
    position = Position.of(start)
    path, seen, choices = [position], [inputs(variant, [position])[0]], []
    while True:
        position, plays = position.with_passes()
        if not plays:
            break
        turn, aim = position.turn, aims[position.turn]
        following = [position.after(each) for each in _sample(plays, width, chance)]
        if resigns := turn == weak and chance.random() < 0.02:
            following.append(_resigned(position))
        given = inputs(variant, following)
        worths = _banked(following) + gains(weights, given)
        leads = worths @ aim.shares / aim.rivals
        chosen = int((leads + chance.gumbel(0, TEMPERATURE, len(leads))).argmax())
        if chance.random() < (0.5 if turn == weak else CARELESS):
            chosen = int(chance.integers(len(leads)))
        chosen = -1 if resigns else chosen
        position = following[chosen]
        path.append(position)
        seen.append(given[chosen].copy())
        choices.append((worths[leads.argmax()], worths[chosen]))

    # A position is worth its best move, corrected by how the chosen one turned out.
    banked = _banked(path)
    outcomes = [banked[-1]]
    for best, expected in reversed(choices):
        outcomes.append(best + LAMBDA * (outcomes[-1] - expected))
    return Lessons(np.array(seen), np.array(outcomes[::-1]) - banked)


def _sample(plays: list[BitMove], width: int, chance: np.random.Generator) -> list[BitMove]:
    """Large pieces are the likeliest to be good."""
    if len(plays) <= width:
        return plays
    urgency = 1.5 * np.array([bits.bit_count() for bits, _ in plays])
    return [plays[at] for at in np.argsort(urgency + chance.gumbel(size=len(plays)))[-width:]]


def _resigned(position: Position) -> Position:
    corners = [
        0 if colour == position.turn else each for colour, each in enumerate(position.corners)
    ]
    return position._replace(turn=(position.turn + 1) % len(corners), corners=corners)


def _banked(positions: list[Position]) -> Floats:
    return np.array([list(map(_worth_if_out, each.hands)) for each in positions], np.float32)
