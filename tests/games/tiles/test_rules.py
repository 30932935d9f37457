from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.dice import Dice
from games.tiles import rules
from games.tiles.lookalikes import TOLERANCE, kinds_of
from games.tiles.rules import Puzzle
from games.tiles.shuffle import BlankPictureError, good_swap, par, shuffled
from tests.support import seeded


def test_a_board_that_looks_finished_is_finished():
    sky_above = (0, 0, 2, 3)
    assert rules.outcome(rules.start(Puzzle("p", 2, 2, (1, 0, 2, 3), sky_above))) == "won"
    assert rules.outcome(rules.start(Puzzle("p", 2, 2, (0, 1, 3, 2), sky_above))) is None


@pytest.mark.parametrize(("kinds", "orders"), [((0, 1, 2, 3), 23), ((0, 0, 0, 3), 18)])
def test_the_shuffle_is_uniform_over_the_unsolved_orders(kinds, orders):
    dice, each = Dice(1), 300
    counts = Counter(shuffled("p", 2, 2, kinds, dice).order for _ in range(orders * each))
    chi_squared = sum((count - each) ** 2 / each for count in counts.values())
    assert len(counts) == orders
    assert chi_squared < 2.2 * orders  # A fair shuffle exceeds this about once in a thousand.


def test_a_picture_whose_tiles_all_look_the_same_is_refused():
    with pytest.raises(BlankPictureError, match="look the same"):
        shuffled("p", 2, 2, (0, 0, 0, 0), Dice(1))


@seeded
@given(st.permutations(range(12)))
def test_following_the_hints_takes_exactly_par(order):
    tiles, moves = rules.start(Puzzle("p", 3, 4, tuple(order), tuple(range(12)))), 0
    while not rules.outcome(tiles):
        tiles, moves = rules.apply(tiles, good_swap(tiles)), moves + 1
    assert moves == par(order)


@seeded
@given(st.lists(st.lists(st.integers(0, 30), min_size=2, max_size=2).map(bytes), max_size=30))
def test_every_two_tiles_of_a_kind_look_alike_and_twins_are_never_parted(samples):
    for (one, kind), (other, other_kind) in combinations(
        zip(samples, kinds_of(samples), strict=True), 2
    ):
        difference = max(abs(a - b) for a, b in zip(one, other, strict=True))
        assert difference <= TOLERANCE if kind == other_kind else difference > 0
