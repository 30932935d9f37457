from itertools import permutations, product

import pytest

from core.dice import Dice
from core.jobs import finish
from games.slide import api
from games.slide.position import SIDES, Position, Size, goal, neighbours, shuffled
from games.slide.solver import beam, method, patterns, portfolio, shortcuts
from tests.games.slide.samples import readings, shortest_by_position, solves


@pytest.mark.parametrize("size", [Size(3, 3), Size(2, 2), Size(2, 3), Size(4, 2)])
def test_small_boards_get_the_shortest_solution_even_with_no_time(size):
    depths = shortest_by_position(size)
    positions = list(depths)
    for position in [*positions[:3], *positions[:: 1 + len(positions) // 120], *positions[-5:]]:
        moves = api.solve(list(position.tiles), size.columns, 0)
        assert solves(position, moves)
        assert len(moves) == depths[position]


def test_the_tables_never_overestimate():
    size = Size(4, 2)
    for partition in finish(patterns.partitions(size)):
        for position, depth in shortest_by_position(size).items():
            estimate = sum(
                moves[sum(position.tiles.index(tile) << 4 * at for at, tile in enumerate(tiles))]
                for tiles, moves in partition
            )
            assert (estimate <= depth, estimate % 2) == (True, depth % 2)


@pytest.mark.parametrize("size", [Size(*sides) for sides in product(SIDES, SIDES)], ids=str)
def test_every_size_is_solved_with_no_time(size):
    position = shuffled(size, Dice(1))
    assert solves(position, api.solve(position.tiles, size.columns, 0))


@pytest.mark.parametrize(
    "size", [Size(4, 4), Size(2, 8), Size(5, 5), Size(10, 2), Size(3, 7)], ids=str
)
def test_time_shortens_the_solution(size):
    position = shuffled(size, Dice(2))
    at_once, later = (
        finish(portfolio.solve(position, time, timer=readings())) for time in (0, 700)
    )
    assert solves(position, later.moves)
    assert len(later.moves) < len(at_once.moves)


def test_a_narrow_beam_comes_within_a_tenth_of_a_wide_one():
    size, dice = Size(4, 4), Dice(4)
    tables, positions = finish(patterns.partitions(size)), [shuffled(size, dice) for _ in range(4)]
    narrow, wide = (
        sum(
            len(finish(beam.search(each, tables, width, 99, lambda: 1)).moves) for each in positions
        )
        for width in (300, 2000)
    )
    assert wide <= narrow <= 1.1 * wide


def test_a_search_that_was_cut_short_claims_no_proof():
    best = finish(portfolio.solve(shuffled(Size(4, 4), Dice(2)), 300, timer=readings()))
    assert not best.proven


def test_a_near_position_is_proven():
    position = goal(Size(4, 4)).after([15, 11, 12, 15, 11, 14, 10, 12, 7, 6, 12, 7])
    best = finish(portfolio.solve(position, 3000, timer=readings()))
    assert best.proven
    assert solves(position, best.moves)
    assert len(best.moves) <= 12


@pytest.mark.parametrize("size", [Size(2, 4), Size(3, 3), Size(3, 4), Size(4, 3)], ids=str)
def test_asking_after_every_move_finishes_a_row_wherever_its_last_two_lie(size):
    """The last two columns are the same case, turned."""
    done, tracked = size.columns - 2, (size.columns - 1, size.columns, 0)
    finishing = set()
    for places in permutations(size.places[done:], 3):
        others, given = (
            iter(size.places[size.columns + 1 :]),
            dict(zip(places, tracked, strict=True)),
        )
        rest = [given[at] if at in given else next(others) for at in size.places[done:]]
        position, passed = Position(size, bytes([*range(1, done + 1), *rest])), set()
        while places[:2] != (done, done + 1) and places not in finishing:
            assert places not in passed
            passed.add(places)
            position = position.after(method.route(position, method.next_step(position))[:1])
            places = tuple(map(position.tiles.index, tracked))
        finishing |= passed


@pytest.mark.parametrize("seed", range(8))
def test_shortcuts_reach_the_same_position_sooner(seed):
    dice = Dice(seed)
    start = position = shuffled(Size(4, 3), dice)
    moves = []
    for _ in range(80):
        moves.append(position.tiles[dice.choice(neighbours(start.size)[position.gap])])
        position = position.after(moves[-1:])
    found = finish(shortcuts.find(start, moves, 3000))
    assert found
    for each in found:
        assert len(each.moves) < each.end - each.first
        assert start.after(shortcuts.taken(moves, [each])) == position
    assert start.after(shortcuts.taken(moves, found)) == position


@pytest.mark.parametrize(
    ("tiles", "columns", "reason"),
    [
        ([2, 1, 3, 0], 2, "impossible"),
        ([1, 2, 3, 4, 0], 2, "last row"),
        ([1, 1, 3, 0], 2, "no 2"),
        ([1, 2, -3, 0], 2, "no 3"),
        ([1, 2, 3, 0], 0, "from 2 to 10"),
        ([], 3, "from 2 to 10"),
        ("1230", 2, "There is no 0"),
        (None, 2, "“tiles” must"),
        ([1, 2, 0, 3], 2.0, "“columns” must"),
    ],
)
def test_the_api_names_what_is_wrong(tiles, columns, reason):
    with pytest.raises(ValueError, match=reason):
        api.solve(tiles, columns, 1)


@pytest.mark.parametrize("seconds", [None, "1", float("nan")])
def test_the_api_needs_a_time(seconds):
    with pytest.raises(ValueError, match="seconds"):
        api.solve([1, 2, 0, 3], 2, seconds)
