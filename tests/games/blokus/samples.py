"""Positions for the Blokparty tests."""

from pathlib import Path

import pytest

from core.dice import Dice
from games.blokus import rules
from games.blokus.coordinates import read_placement
from games.blokus.legal_moves import LegalMoves
from games.blokus.pieces import PIECES, placed_at
from games.blokus.state import Setup
from games.blokus.variants import FOUR

SHARED = Path(__file__).absolute().parents[4] / "shared" / "data" / "blokus"
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="../shared/data/blokus is absent")


def after(setup, *names):
    """The position after moves such as "e10,f10", or resignations."""
    state = rules.start(setup)
    for name in names:
        size = setup.variant.grid.size
        state = rules.apply(state, read_placement(name, size) if isinstance(name, str) else name)
    return state


def all_but(*names):
    """Red has only these pieces left, and a corner at b1. The others have not begun."""
    pieces, taken = [], set()
    origins = [(x, y) for y in range(2, 14) for x in range(15)]
    for piece in PIECES:
        if piece.name not in (*names, "V3"):
            placements = (placed_at(piece.shapes[0], origin) for origin in origins)
            pieces.append(next(cells for cells in placements if taken.isdisjoint(cells)))
            taken.update(pieces[-1])
    pieces.append(((2, 17), (2, 18), (3, 18)))
    return Setup(FOUR, pieces=tuple((0, cells) for cells in pieces))


def random_game(setup, seed):
    """Every position and every move of a game in which large pieces tend to come first."""
    dice, states, moves = Dice(seed), [rules.start(setup)], []
    while (state := states[-1]).turn is not None:
        placements = LegalMoves(state, state.turn).placements()
        moves.append(max((dice.choice(placements) for _ in range(3)), key=len))
        states.append(rules.apply(state, moves[-1]))
    return states, moves


def written(setup, moves):
    return rules.write_setup(setup), [rules.write_move(move) for move in moves]


def damaged(text, dice, junk):
    """The text cut, or with a stretch replaced, dropped or repeated many times."""
    start = dice.below(len(text) + 1)
    end = start + dice.below(6)
    middle = dice.choice([dice.choice(junk), "", text[start:end] * 2000])
    return dice.choice([text[:start], text[:start] + middle + text[end:]])
