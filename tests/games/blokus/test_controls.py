"""Choosing, turning and snapping a piece, and what the board shows of it."""

import random
from math import dist

import pytest

from core.errors import IllegalMoveError
from core.observable import Writable
from core.play.rules import play_out
from games.blokus import rules, view
from games.blokus.controls import MOUSE_REACH, Hand, middle_of
from games.blokus.legal_moves import LegalMoves
from games.blokus.pieces import PIECES, piece_of, rotated

PIECE = {piece.name: piece for piece in PIECES}


def holding(name, setup="duo:fixed", moves=()):
    hand = Hand(Writable(play_out(rules, setup, moves)))
    hand.choose(PIECE[name])
    return hand


def mid_game(setup, length, seed=1):
    dice, state = random.Random(seed), play_out(rules, setup, [])
    for _ in range(length):
        state = rules.apply(state, dice.choice(LegalMoves(state, state.turn).placements()))
    return state


def test_a_legal_place_nearby_attracts_the_piece_and_a_far_one_does_not():
    hand = holding("I1")
    hand.aim((5.4, 5.2), MOUSE_REACH)
    assert hand.preview.get() == (((4, 4),), None, ())
    hand.aim((7.5, 4.5), MOUSE_REACH)
    assert hand.preview.get().placement == ((7, 4),)
    assert "starting square" in hand.preview.get().problem


def test_a_piece_over_the_edge_is_pulled_on_and_one_well_outside_is_not():
    hand = holding("I5", "four:free")
    hand.aim((21, 20.8), MOUSE_REACH)
    assert hand.preview.get() == (tuple((x, 19) for x in range(15, 20)), None, ())
    hand.aim((23, 10), MOUSE_REACH)
    assert hand.preview.get() is None


def test_the_preview_names_the_squares_at_fault():
    hand = holding("I3", moves=["ee", "jj"])
    hand.aim((6.5, 4.5), 0)
    assert hand.preview.get().clashes == ((5, 4),)


def test_a_nudge_is_one_cell_exactly_and_stops_at_the_edge():
    hand = holding("I2", "four:fixed")
    hand.nudge(1, 0)
    assert hand.preview.get() == (((0, 0), (1, 0)), None, ())
    hand.nudge(1, 0)
    hand.nudge(0, -1)
    assert hand.preview.get().placement == ((1, 0), (2, 0))


def test_four_turns_bring_a_lying_piece_back_to_where_it_was():
    hand = holding("L4")
    hand.aim((10.2, 10.7), MOUSE_REACH)
    seen = []
    for _ in range(5):
        seen.append(hand.preview.get().placement)
        hand.turn(rotated)
    assert len(set(seen)) == 4
    assert seen[0] == seen[4]


def test_next_fit_goes_through_every_legal_move_of_the_piece():
    state = mid_game("duo:fixed", 6)
    hand = Hand(Writable(state))
    hand.choose_next(1)
    legal = [at for at in LegalMoves(state, 0).placements() if piece_of(at) is hand.piece.get()]
    seen = set()
    for _ in legal:
        hand.next_fit()
        seen.add(hand.preview.get().placement)
    assert seen == set(legal)


def test_a_piece_that_fits_nowhere_is_skipped_and_has_no_next_fit():
    hand = holding("X5", "four:free")
    with pytest.raises(IllegalMoveError, match="fits nowhere"):
        hand.next_fit()
    seen = set()
    for _ in PIECES:
        hand.choose_next(1)
        seen.add(hand.piece.get().name)
    assert seen == PIECE.keys() - {"X5"}


def test_each_tap_on_a_corner_covers_it_in_another_way():
    hand, seen = holding("V3", "four:free"), set()
    for _ in range(3):
        hand.point_at((19.2, 0.9))
        assert hand.preview.get().problem is None
        seen.add(hand.preview.get().placement)
    assert len(seen) == 3
    assert all((19, 0) in placement for placement in seen)


@pytest.mark.parametrize(("setup", "clearance"), [("four:free", 48 / 17), ("duo:fixed", 48 / 24)])
def test_a_carried_piece_is_always_in_view_and_never_under_the_finger(setup, clearance):
    dice, state = random.Random(2), mid_game(setup, 8)
    hand, size = Hand(Writable(state)), state.variant.grid.size
    for _ in range(1500):
        hand.choose(dice.choice(hand.left.get()))
        hand.turn(rotated)
        finger = (dice.uniform(0, size), dice.uniform(0, size))
        hand.follow_finger(finger, clearance)
        gaps = [dist(finger, middle_of((cell,))) for cell in hand.preview.get().placement]
        assert min(gaps) >= clearance / 2 + 0.5


def test_the_board_marks_the_corners_of_the_colour_to_move_and_each_last_piece():
    state = play_out(rules, "four:fixed", ["aaba", "ta", "tt", "at"])
    assert [row[:4] for row in view.position(state).rows[:3]] == ["RR..", "..r.", "...."]
    assert sum(map(str.islower, "".join(view.position(state).rows))) == 1
    marked = [(sprite.x, sprite.y) for sprite in view.last_pieces(state, None, 1)]
    assert marked == [(0, 0), (19, 0), (19, 19), (0, 19)]
