from itertools import count

import pytest

from core.errors import IllegalMoveError, MalformedError
from core.jobs import finish
from games.sokoban.review import first_lost_push

HALL = "#######\n#     #\n#@$ . #\n#     #\n#######"


def verdict(board, lurd, ticks=100_000):
    return finish(first_lost_push(board, lurd, ticks, count().__next__))


@pytest.mark.parametrize("lurd", ["", "Ru", "RR"])
def test_a_game_that_is_open_or_won_has_no_lost_push(lurd):
    assert verdict(HALL, lurd) == {"lost": None, "solvable": len(lurd), "sure": True}


def test_the_push_against_the_wall_is_blamed_and_not_those_after_it():
    assert verdict(HALL, "RurDldR") == {"lost": 3, "solvable": 3, "sure": True}


def test_a_map_that_was_never_possible_blames_no_push():
    assert verdict("######\n#.@$ #\n######", "R") == {"lost": None, "solvable": None, "sure": True}


def test_without_time_the_plain_loss_is_named_but_not_as_sure():
    assert verdict(HALL, "RurDldR", ticks=0) == {"lost": 3, "solvable": None, "sure": False}


@pytest.mark.parametrize(
    ("lurd", "error"), [("Rx", MalformedError), ("l", IllegalMoveError), ("RRRR", IllegalMoveError)]
)
def test_steps_that_cannot_be_played_are_refused(lurd, error):
    with pytest.raises(error, match=f"Step {len(lurd)}"):
        verdict(HALL, lurd)
