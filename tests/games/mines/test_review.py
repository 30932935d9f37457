from core.jobs import finish
from games.mines import jobs, rules
from games.mines.layout import read_layout
from games.mines.setup import given

# The opening leaves the top row, where 1 1 proves (2, 0) safe.
ROW = rules.write_setup(given(read_layout(["*..*.", *["....."] * 4]), (0, 4)))
# The opening leaves two squares in a corner that nothing tells apart.
FIFTY_FIFTY = rules.write_setup(given(read_layout(["*.*..", "..*..", *["....."] * 3]), (0, 4)))


def review(setup, moves):
    return finish(jobs.review(setup, moves.split()))


def verdict(setup, moves):
    return finish(jobs.verdict(setup, moves.split()))


def test_play_by_logic_has_nothing_to_mark():
    assert review(ROW, "o0,4 o2,0 f3,0 c3,1 o1,0") == []


def test_a_lucky_guess_is_marked_when_a_safe_square_existed():
    (moment,) = review(ROW, "o0,4 f0,0 o1,0")
    assert (moment["move"], moment["played"], moment["better"]) == (2, [(1, 0)], [(2, 0)])
    assert moment["sure"]
    assert "50%" in moment["text"]


def test_a_chord_on_an_unproven_flag_is_a_guess():
    assert [moment["move"] for moment in review(ROW, "o0,4 f0,0 c0,1")] == [2]


def test_the_marked_start_counts_as_a_safe_square():
    (moment,) = review(ROW, "o1,0")
    assert moment["better"] == [(0, 4)]


def test_the_first_click_of_a_fresh_board_is_no_guess():
    assert review("5x5:2", "o4,4=5x5=9") == []


def test_a_loss_names_the_safe_square():
    moment = verdict(ROW, "o0,4 o0,0")
    assert moment["better"] == [(2, 0)]
    assert "certainly safe" in moment["text"]


def test_a_forced_guess_is_excused():
    moves = "o0,4 o0,0"
    assert verdict(FIFTY_FIFTY, moves)["text"].startswith("A forced guess")
    assert review(FIFTY_FIFTY, moves) == []


def test_opening_a_proven_mine_is_no_guess():
    assert verdict(FIFTY_FIFTY, "o0,4 o2,1")["text"].startswith("That was certainly a mine")


def test_a_position_that_cannot_be_counted_in_time_is_marked_unsure(monkeypatch):
    monkeypatch.setattr("games.mines.review.SECONDS_A_POSITION", 0)
    (moment,) = review(ROW, "o0,4 o1,0")
    assert not moment["sure"]
    assert "too many possibilities" in moment["text"]
