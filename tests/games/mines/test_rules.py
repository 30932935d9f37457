import pytest

from core.dice import Dice
from core.errors import IllegalMoveError
from core.play.rules import play_out
from games.mines import rules
from games.mines.layout import deal, read_layout
from games.mines.setup import LEVELS, Move, Setup, given
from games.mines.visible import visible_board


def drawn(picture):
    return picture.split()


BOARD = read_layout(
    drawn("""
    *.*..
    .....
    .....
    ...**
    ...*.
    """)
)
SETUP = rules.write_setup(given(BOARD, (0, 4)))


def play(moves, setup=SETUP):
    return play_out(rules, setup, moves.split())


def test_zeros_flood_open_and_remove_flags():
    visible = visible_board(play("f1,3 f4,0 o0,4"))
    assert visible["rows"] == drawn("""
        ?????
        121??
        001??
        002??
        002??
        """)
    assert visible["flags"] == [(4, 0)]


def test_a_flag_comes_off_again_and_may_outnumber_the_mines():
    assert play("f0,0 f0,0").flags == 0
    assert play("f0,0 f1,0 f2,0 f3,0 f4,0 f0,1").mines_left == -1


def test_a_chord_opens_the_unflagged_neighbours():
    assert visible_board(play("o0,4 f0,0 c0,1"))["rows"][0] == "?2???"


def test_a_chord_on_a_wrong_flag_loses():
    state = play("o0,4 f1,0 c0,1")
    assert rules.outcome(state) == "lost"
    assert state.grid.cells(state.detonated) == [(0, 0)]


def test_a_win_flags_the_mines_that_are_left():
    state = play("o0,4 o1,0 o4,0 o4,4")
    assert rules.outcome(state) == "won"
    assert state.flags == BOARD.mines


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        ("o0,4 f0,4", "already open"),
        ("o0,4 o0,4", "already open"),
        ("f0,0 o0,0", "flagged"),
        ("o5,0", "not on the board"),
        ("c0,0", "Only an open number"),
        ("o0,4 c0,1", "needs as many flags"),
        ("o0,4 c0,4", "nothing left"),
        ("o0,0 o0,4", "over"),
        ("o0,4=5x5=1f", "already in place"),
    ],
)
def test_an_illegal_move_says_why(moves, why):
    with pytest.raises(IllegalMoveError, match=why):
        play(moves)


@pytest.mark.parametrize(
    ("move", "why"),
    [("o0,0", "must say where"), ("o0,0=5x5=3", "never a mine"), ("o4,4=5x5=7", "another board")],
)
def test_the_first_opened_square_must_bring_fitting_mines(move, why):
    with pytest.raises(IllegalMoveError, match=why):
        play(move, "5x5:2")


def test_the_same_board_starts_where_the_game_did():
    size = LEVELS["beginner"]
    layout = deal(size.grid, size.mines, (2, 7), Dice(1))
    state = rules.apply(rules.start(Setup(size, no_guess=True)), Move("open", (2, 7), layout))
    assert rules.same_board(state) == Setup(size, True, layout, (2, 7))


@pytest.mark.parametrize("seed", range(20))
def test_a_deal_spares_the_first_square_and_can_promise_an_opening(seed):
    grid, dice = LEVELS["beginner"].grid, Dice(seed)
    start = dice.below(9), dice.below(9)
    assert deal(grid, 80, start, dice, opening=True).safe == grid.square(start)
    layout = deal(grid, 60, start, dice, opening=True)
    assert layout.mines.bit_count() == 60
    assert layout.zeros & grid.square(start)


def test_a_deal_favours_no_square():
    grid, dice = LEVELS["beginner"].grid, Dice(0)
    deals = [deal(grid, 40, (0, 0), dice).mines for _ in range(1000)]
    for cell in grid.cells(grid.all)[1:]:
        assert 430 < sum(bool(mines & grid.square(cell)) for mines in deals) < 570
