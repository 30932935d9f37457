import pytest

from core.jobs import finish
from core.play.rules import play_out
from games.mines import api, jobs, rules
from games.mines.generator import TooDenseError
from games.mines.layout import read_layout
from tests.games.mines.samples import needs_no_guess


@pytest.mark.parametrize(
    ("width", "height", "mines", "seeds"),
    [
        (9, 9, 10, 20),
        (30, 16, 99, 10),
        (30, 16, 170, 10),
        (9, 9, 35, 20),
        (9, 9, 64, 3),
        (5, 5, 9, 20),
        (5, 5, 24, 1),
        (5, 5, 0, 1),
        (2, 12, 4, 5),
        (5, 60, 80, 3),
        (50, 50, 600, 1),
    ],
)
def test_a_board_has_its_mines_and_needs_no_guess(width, height, mines, seeds):
    for seed in range(seeds):
        first = seed * 7 % width, seed * 3 % height
        layout = read_layout(api.no_guess_board(width, height, mines, first, seed))
        assert (layout.width, layout.height, layout.mines.bit_count()) == (width, height, mines)
        assert needs_no_guess(layout, first)


def test_the_judge_refuses_a_board_that_needs_a_guess():
    assert not needs_no_guess(read_layout(["....*", "....."]), (0, 0))


def test_the_seed_decides_the_board():
    boards = [api.no_guess_board(16, 16, 40, (0, 0), seed) for seed in (1, 1, 2)]
    assert boards[0] == boards[1] != boards[2]


def test_the_first_move_of_a_no_guess_game_carries_its_board():
    state = play_out(rules, "9x9:10:n", [finish(jobs.no_guess_move("9x9:10:n", [4, 4]))])
    assert needs_no_guess(state.layout, (4, 4))


def test_a_board_not_found_in_time_is_said_to_be_so():
    with pytest.raises(TooDenseError, match="100×100 board with 5000 mines"):
        finish(jobs.no_guess_move("100x100:5000:n", (4, 4), seconds=0))


def test_the_api_gives_up_on_a_board_that_it_cannot_find_in_time(monkeypatch):
    monkeypatch.setattr(api, "LONGEST_SEARCH", 0.05)
    with pytest.raises(ValueError, match="100×100 board with 9000 mines"):
        api.no_guess_board(100, 100, 9000, (5, 5), 1)
