from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.dice import Dice
from core.errors import IllegalMoveError, MalformedError
from games.jigsaw import rules, sorting
from games.jigsaw.hints import fitting_pair
from games.jigsaw.puzzle import Puzzle, each
from games.jigsaw.rules import Place
from games.jigsaw.snapping import dropped
from tests.support import seeded

puzzles = st.builds(
    Puzzle,
    st.just("cat"),
    st.integers(2, 7),
    st.integers(2, 7),
    st.integers(600, 1600),
    st.integers(0, 10**6),
    st.booleans(),
)
dice = st.integers(0, 10**6).map(Dice)


def touch(puzzle, one, other):
    (y1, x1), (y2, x2) = divmod(one, puzzle.columns), divmod(other, puzzle.columns)
    return abs(x1 - x2) + abs(y1 - y2) == 1


def brought(table, piece, partner, miss=30 + 40j):
    goal = table.group_of(partner)
    moved = table.group_of(piece)._replace(origin=goal.origin + miss, turn=goal.turn)
    return rules.apply(table, (dropped(table, moved, 200),))


def assert_apart(table, groups):
    boxes = [group.box(table.puzzle).grown(-1) for group in groups]
    assert not any(one.meets(other) for one, other in combinations(boxes, 2))


@seeded
@given(puzzles)
def test_at_the_start_no_piece_touches_another_or_the_frame(puzzle):
    table = rules.start(puzzle)
    assert_apart(table, table.groups())
    assert not any(group.box(puzzle).meets(puzzle.frame) for group in table.groups())


@seeded
@given(puzzles, dice)
def test_any_order_of_joining_finishes(puzzle, dice):
    table = rules.start(puzzle)
    pairs = [pair for pair in combinations(range(puzzle.count), 2) if touch(puzzle, *pair)]
    for pair in dice.shuffled(pairs):
        piece, partner = dice.shuffled(pair)
        if table.group_of(piece) != table.group_of(partner):
            assert rules.outcome(table) is None
            table = brought(table, piece, partner)
            assert table.group_of(piece) == table.group_of(partner)
            assert table.group_count == len(list(table.groups()))
    assert rules.outcome(table) == "won"
    assert list(each(table.group_of(0).pieces)) == list(range(puzzle.count))


@seeded
@given(puzzles, st.data())
def test_only_true_neighbours_that_lie_the_same_way_join(puzzle, data):
    table = rules.start(puzzle)
    piece, partner = data.draw(st.permutations(range(puzzle.count)))[:2]
    goal, turn = table.group_of(partner), data.draw(st.integers(0, 3 * puzzle.rotation))
    moved = table.group_of(piece)._replace(origin=goal.origin, turn=turn)
    fits = touch(puzzle, piece, partner) and turn == goal.turn
    assert (partner in dropped(table, moved, 200).joins) == fits
    forced = (Place.of(moved, joins=(partner,)),)
    if fits:
        assert rules.apply(table, forced).group_count == puzzle.count - 1
    else:
        with pytest.raises(IllegalMoveError, match="do not fit"):
            rules.apply(table, forced)


@settings(seeded, max_examples=20)
@given(puzzles)
def test_following_the_hints_finishes(puzzle):
    table = rules.start(puzzle)
    for _ in range(puzzle.count - 1):
        if not rules.outcome(table):
            assert touch(puzzle, *fitting_pair(table))
            table = brought(table, *fitting_pair(table))
    assert rules.outcome(table) == "won"


def test_a_piece_joins_all_that_it_fits_and_the_larger_group_stays_put():
    table = rules.start(Puzzle("cat", 3, 3, 1000, 1))
    for move in "0,9000,9000,0,0", "3,9000,9000,0,0+0", "2,9100,9000,0,0":
        table = rules.apply(table, rules.read_move(move))
    place = dropped(table, table.group_of(1)._replace(origin=9090 + 9000j), 200)
    assert (place.x, place.y, len(place.joins)) == (9000, 9000, 2)
    assert dropped(table, table.group_of(1)._replace(origin=9400 + 9000j), 200).joins == ()


def test_the_frame_takes_an_edge_piece_and_only_the_ghost_takes_an_inner_one():
    table = rules.start(Puzzle("cat", 3, 3, 1000, 1))
    edge, inner = (table.group_of(piece)._replace(origin=50 + 0j) for piece in (1, 4))
    assert (dropped(table, edge, 200).x, dropped(table, inner, 200).x) == (0, 50)
    assert dropped(table, inner, 200, ghost=True).x == 0


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("9,0,0,0,0", "no such piece"),
        ("0,0,0,1,0", "do not turn"),
        ("0,0,0,0,0+0", "only one place"),
        ("0,0,0,0,0;0,5,5,0,0", "only one place"),
        ("0,0,0,0,1+1", "Only loose"),
        ("0,900000,0,0,0+1", "do not fit"),
    ],
)
def test_an_impossible_move_says_why(move, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        rules.apply(rules.start(Puzzle("cat", 3, 3, 1000, 1)), rules.read_move(move))


@pytest.mark.parametrize(
    "text", ["cat,1x3,1000,1,0", "cat,40x26,1000,1,0", "cat,2x2,0,1,0", "../a,2x2,1000,1,0"]
)
def test_a_setup_out_of_range_is_refused(text):
    with pytest.raises(MalformedError):
        rules.read_setup(text)


def test_a_move_shares_all_but_one_chunk_with_the_position_before():
    table = rules.start(Puzzle("cat", 40, 25, 1000, 1))
    after = rules.apply(table, (Place(500, 0, 0),))
    assert sum(old is not new for old, new in zip(table.chunks, after.chunks, strict=True)) == 1


@settings(seeded, max_examples=25)
@given(puzzles, dice, st.booleans())
def test_laying_out_leaves_joined_pieces_alone_and_nothing_overlapping(puzzle, dice, by_colour):
    table = rules.start(puzzle)
    table = brought(table, *fitting_pair(table))
    for group in [group for group in table.groups() if group.is_loose]:
        table = rules.apply(table, (Place(group.root, 7, dice.below(900), group.turn),))
    colours = [(dice.below(256), dice.below(256), 0) for _ in range(puzzle.count)]
    move = sorting.by_colour(table, colours) if by_colour else sorting.tidied(table)
    after = rules.apply(table, rules.read_move(rules.write_move(move)))
    assert_apart(after, after.groups())
    for old, new in zip(table.groups(), after.groups(), strict=True):
        assert (new.turn == old.turn and new.queue) if old.is_loose else new == old


def test_grouping_by_colour_puts_like_with_like():
    table = rules.start(Puzzle("cat", 10, 6, 1000, 1))
    colours = [[(220, 30, 30), (30, 200, 40), (20, 40, 230)][piece % 3] for piece in range(60)]
    after = rules.apply(table, sorting.by_colour(table, colours))
    order = [group.root % 3 for group in sorted(after.groups(), key=lambda group: group.queue)]
    assert order == [0] * 20 + [1] * 20 + [2] * 20
