import pytest

from core.input.pointing import LEFT, MIDDLE, RIGHT, Pointing
from core.play.rules import play_out
from games.mines import rules
from games.mines.controls import follow, pressed_cells

# Mines at (0, 0) and (2, 0), with the rest of the top row covered too.
STATE = play_out(rules, "5x5:2@0,4=5", ["o0,4"])
COVERED, NUMBER = (1, 0), (1, 1)
BOTH = LEFT | RIGHT


def gesture(*steps, flag_mode=False, **common):
    """The moves that steps of (kind, cell, buttons) ask for, and the squares left pressed."""
    press, moves, dragged = None, [], False
    for kind, cell, buttons in steps:
        dragged = dragged or cell != steps[0][1]
        pointing = Pointing(kind, cell=cell, buttons=buttons, dragged=dragged)._replace(**common)
        press, move = follow(press, pointing, STATE, flag_mode)
        moves += [rules.write_move(move)] if move else []
    return moves, pressed_cells(press, STATE)


def test_a_square_is_pressed_until_the_release_opens_it():
    assert gesture(("down", COVERED, LEFT)) == ([], (COVERED,))
    assert gesture(("down", COVERED, LEFT), ("up", COVERED, 0)) == (["o1,0"], ())


@pytest.mark.parametrize("elsewhere", [(0, 0), None])
def test_sliding_off_cancels_and_sliding_back_does_not(elsewhere):
    away = [("down", COVERED, LEFT), ("move", elsewhere, LEFT)]
    assert gesture(*away) == ([], ())
    assert gesture(*away, ("up", elsewhere, 0)) == ([], ())
    assert gesture(*away, ("move", COVERED, LEFT), ("up", COVERED, 0))[0] == ["o1,0"]


def test_a_shake_across_the_edge_is_still_a_click():
    assert gesture(("down", COVERED, LEFT), ("up", (0, 0), 0), dragged=False)[0] == ["o1,0"]


def test_a_finger_that_travelled_makes_no_move():
    steps = ("down", COVERED, LEFT), ("move", (4, 4), LEFT), ("up", COVERED, 0)
    assert gesture(*steps, touch=True)[0] == []


@pytest.mark.parametrize(("buttons", "ctrl"), [(RIGHT, False), (LEFT, True)])
def test_a_flag_goes_down_with_the_button_and_only_once(buttons, ctrl):
    down = "down", COVERED, buttons
    assert (
        gesture(down, ctrl=ctrl) == gesture(down, ("up", COVERED, 0), ctrl=ctrl) == (["f1,0"], ())
    )


@pytest.mark.parametrize("first", [LEFT, RIGHT])
@pytest.mark.parametrize("last", [LEFT, RIGHT])
def test_both_buttons_chord_once_in_any_order(first, last):
    held = [("down", NUMBER, first), ("move", NUMBER, BOTH)]
    assert gesture(*held) == ([], ((0, 0), (1, 0), (2, 0)))
    assert gesture(*held, ("move", NUMBER, last), ("up", NUMBER, 0)) == (["c1,1"], ())


@pytest.mark.parametrize("button", [LEFT, MIDDLE])
def test_one_button_chords_a_number(button):
    assert gesture(("down", NUMBER, button), ("up", NUMBER, 0))[0] == ["c1,1"]


def test_flag_then_slide_and_chord_without_letting_go():
    steps = [("down", (0, 0), RIGHT), ("move", (0, 1), RIGHT), ("move", (0, 1), BOTH)]
    assert gesture(*steps, ("move", (0, 1), LEFT), ("up", (0, 1), 0))[0] == ["f0,0", "c0,1"]


def test_flag_mode_flags_covered_squares_and_still_chords():
    for cell, move in ((COVERED, "f1,0"), (NUMBER, "c1,1")):
        assert gesture(("down", cell, LEFT), ("up", cell, 0), flag_mode=True)[0] == [move]


@pytest.mark.parametrize(
    ("cell", "flag_mode", "move"),
    [(NUMBER, False, "c1,1"), (NUMBER, True, "c1,1"), (COVERED, True, "o1,0")],
)
def test_a_long_press_chords_a_number_and_opens_in_flag_mode(cell, flag_mode, move):
    armed = ("down", cell, LEFT), ("armed", cell, LEFT)
    assert gesture(*armed, flag_mode=flag_mode)[0] == []
    assert gesture(*armed, ("hold", cell, 0), flag_mode=flag_mode)[0] == [move]


def test_a_long_press_flags_and_a_cancelled_gesture_does_nothing():
    assert gesture(("down", COVERED, LEFT), ("hold", COVERED, LEFT)) == (["f1,0"], ())
    assert gesture(("down", COVERED, LEFT), ("cancel", None, 0)) == ([], ())
