from contextlib import suppress
from functools import cache
from itertools import combinations

import pytest

from core.dice import Dice
from core.errors import InputError
from core.jobs import finish
from games.mines import api, jobs
from games.mines.grid import each, grid_of
from games.mines.layout import Layout, deal, read_layout
from games.mines.solver import counting
from games.mines.solver.counting import TooHardError
from games.mines.solver.fifty_fifty import fifty_fifties, unavoidable
from games.mines.solver.odds import analyse
from games.mines.solver.position import read_position

SMALL = grid_of(5, 3)
LATTICE = ["?" * 41 if y % 2 == 0 else "?2" * 20 + "?" for y in range(41)]


def seen(layout, opened):
    grid = layout.grid
    marks = [number if opened >> at & 1 else "?" for at, number in enumerate(layout.numbers)]
    return grid.rows("".join(marks))


@cache
def every_layout():
    return [Layout(5, 3, sum(mines)) for mines in combinations(each(SMALL.all), 4)]


def small_position(seed):
    """Some open squares of a small board, and by brute force every layout that fits them."""
    dice = Dice(seed)
    layout = deal(SMALL, 4, (0, 0), dice)
    opened = sum(dice.shuffled(each(layout.safe))[: 2 + dice.below(4)])
    rows = seen(layout, opened)
    return (
        rows,
        opened,
        [o for o in every_layout() if not o.mines & opened and seen(o, opened) == rows],
    )


def wins(layouts, square, opened):
    """In how many layouts best play wins after opening this square."""
    by_number = {}
    for layout in layouts:
        if not layout.mines & square:
            by_number.setdefault(layout.numbers[square.bit_length() - 1], []).append(layout)
    return sum(most_wins(tuple(part), opened | square) for part in by_number.values())


@cache
def most_wins(layouts, opened):
    if len(layouts) == 1:
        return 1
    return max(wins(layouts, square, opened) for square in each(SMALL.all ^ opened))


def test_3bv_equals_every_shared_case(shared_cases):
    for case in shared_cases("3bv"):
        assert api.three_bv(case["rows"]) == case["3bv"]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [(["."], 1), (["*"], 0), ([".", "*", ".", "."], 2), (["..*", "...", "*.."], 2)],
)
def test_3bv_counts_openings_and_lone_numbers(rows, expected):
    assert api.three_bv(rows) == expected


def test_probabilities_equal_every_shared_case(shared_cases):
    for case in shared_cases("probabilities"):
        assert api.probabilities(case["rows"], case["mines"]) == case["probabilities"]


@pytest.mark.parametrize("seed", range(40))
def test_probabilities_and_advice_agree_with_brute_force(seed):
    rows, opened, layouts = small_position(seed)
    found, safe = api.probabilities(rows, 4), []
    for x, y in SMALL.cells(SMALL.all ^ opened):
        mined = sum(bool(layout.mines & SMALL.square((x, y))) for layout in layouts)
        assert found[y][x] == mined / len(layouts)
        safe += [(x, y)] * (not mined)
    advice = api.advise(rows, 4)
    assert advice == safe if safe else len(advice) == 1


@pytest.mark.parametrize("seed", range(40))
def test_any_digits_give_probabilities_that_sum_to_the_mines_or_our_error(seed):
    dice = Dice(seed)
    rows = ["".join(dice.choice("?????????1223") for _ in range(6)) for _ in range(5)]
    with suppress(InputError):
        assert sum(p or 0 for row in api.probabilities(rows, 8) for p in row) == pytest.approx(8)


def test_the_endgame_guess_wins_as_often_as_any_could():
    checked = 0
    for seed in range(250):
        rows, opened, layouts = small_position(seed)
        if 2 < len(layouts) <= 16 and checked < 6:
            square = SMALL.square(api.advise(rows, 4)[0])
            if any(layout.mines & square for layout in layouts):
                assert wins(layouts, square, opened) == most_wins(tuple(layouts), opened)
                checked += 1
    assert checked >= 3


def test_a_fifty_fifty_that_cannot_be_avoided_is_taken_first():
    layout = read_layout(["..*.....", "*.*.....", "..*.....", "........", ".......*"])
    opened = layout.grid.squares([(0, 0), (1, 0)])
    analysis = finish(analyse(read_position(seen(layout, opened), 5)))
    walled = analysis.position.knowing(mines=layout.grid.squares([(2, 0), (2, 1), (2, 2)]))
    analysis = finish(analyse(walled))
    square = unavoidable(analysis, finish(fifty_fifties(analysis, {})))
    assert layout.grid.cell(square) in [(0, 1), (1, 1)]


def test_an_untouched_board_is_opened_in_a_corner():
    assert api.advise(["?" * 30] * 16, 99) == [(0, 0)]


def test_a_cleared_board_needs_no_advice():
    assert api.advise(["1?"], 1) == []


def test_a_position_too_hard_for_the_time_limit_is_said_to_be_so():
    visible = {"rows": LATTICE, "mines": 420, "flags": [], "start": []}
    for job in (jobs.probabilities, jobs.hint):
        with pytest.raises(TooHardError):
            finish(job(visible, seconds=0.01))


def test_a_position_too_hard_for_the_memory_is_said_to_be_so(monkeypatch):
    monkeypatch.setattr(counting, "MOST_STATES", 2000)
    with pytest.raises(TooHardError):
        api.probabilities(LATTICE, 420)
