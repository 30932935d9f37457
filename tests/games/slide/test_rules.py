from collections import Counter
from itertools import permutations

import pytest

from core.dice import Dice
from core.errors import IllegalMoveError, MalformedError
from core.play.rules import play_out
from games.slide import rules
from games.slide.notation import read_position, write_position
from games.slide.position import Position, Size, shuffled, solvable
from tests.games.slide.samples import shortest_by_position


@pytest.mark.parametrize("size", [Size(2, 2), Size(3, 2), Size(2, 3), Size(2, 4)])
def test_solvable_means_that_sliding_reaches_it(size):
    every = (Position(size, bytes(tiles)) for tiles in permutations(size.places))
    assert set(filter(solvable, every)) == set(shortest_by_position(size))


def test_the_shuffle_is_uniform_over_the_unsolved_positions():
    size, dice = Size(2, 2), Dice(1)
    counts = Counter(shuffled(size, dice) for _ in range(5500))
    assert set(counts) == {each for each, depth in shortest_by_position(size).items() if depth}
    assert sum((count - 500) ** 2 / 500 for count in counts.values()) < 23.2  # χ², 10 df, 1%


def test_a_run_slides_as_one_move_and_counts_each_tile():
    state = play_out(rules, "1 2 3/4 5 6/7 0 8;cat", ["D2", "R"])
    assert (write_position(state.position), state.moves) == ("0 1 3/4 2 6/7 5 8", 3)


@pytest.mark.parametrize("move", ["U", "R2", "D3"])
def test_no_tile_comes_from_outside_the_board(move):
    with pytest.raises(IllegalMoveError, match="No tile"):
        play_out(rules, "1 2 3/4 5 6/7 0 8", [move])


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff1 2 3\r\n4 5 6\r\n7 0 8\r\n",
        "1, 2, 3 / 4,5,6 / 7,0,8/",
        "01\t2\xa03/4 5 6/7 0 8",
        "`1 2 3/4 5 6/7 0 8`.",
        "1 2 3 4 5 6 7 0 8",
        "[1, 2, 3, 4, 5, 6, 7, 0, 8]",
        "[[1, 2, 3], [4, 5, 6], [7, 0, 8]]",
        "1 2 3; 4 5 6; 7 0 8",
        '"1";"2";"3"\n4;5;6\n7;0;8',
        "| 1 | 2 | 3 |\n| 4 | 5 | 6 |\n| 7 | 0 | 8 |",
    ],
)
def test_a_position_reads_as_people_paste_it(text):
    assert write_position(read_position(text)) == "1 2 3/4 5 6/7 0 8"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("1 2 3/4 5 6/8 7 0", "impossible"),
        ("1 2 3/4 5/6 7 0 8", "Row 2 is not as long"),
        ("1 2 3/4 5 5/7 0 8", "There is no 6"),
        ("1 2 3/4 5 6/7 9 8", "There is no 0"),
        ("1 2 3/4 5 6/7 8 0", "solved already"),
        ("1 2 3 4 0 5", "not a position"),
        ("1 2/-3 0", "not a position"),
        ("/".join(["1 2"] * 11), "from 2 to 10"),
        ("1 2/x 0", "not a position"),
        ("1 2/² 0", "not a position"),
        ("", "not a position"),
        ("1 " * 5000, "too long"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_position_is_refused_with_the_reason(text, reason):
    with pytest.raises(MalformedError, match=reason):
        rules.read_setup(text)
