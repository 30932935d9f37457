import pytest

from core.input.pointing import LEFT, RIGHT, Pointing
from games.slide import rules
from games.slide.controls import Controls
from games.slide.notation import read_position

START = read_position("1 2 3/4 5 6/0 7 8")


def played(*pointings, hover=False):
    controls, position, moves = Controls(), START, []
    for pointing in pointings:
        for slide in controls.point(pointing, position, hover=hover):
            moves.append(rules.write_move(slide))
            position = position.after(rules.run_of(position, slide))
    return " ".join(moves)


def press(cell, **more):
    return Pointing("down", cell=cell, buttons=LEFT, **more)


def lift(travel=(0, 0), **more):
    return Pointing("up", travel=travel, dragged=any(travel), **more)


def over(*cells):
    return [Pointing("hover", cell=cell) for cell in cells]


def test_a_mouse_plays_as_it_is_pressed_and_only_once():
    assert played(press((2, 2))) == played(press((2, 2)), lift((-90, 0))) == "L2"
    assert played(press((1, 1)), lift()) == played(Pointing("down", 0, 0, (2, 2), RIGHT)) == ""


@pytest.mark.parametrize(
    ("cell", "travel", "moves"),
    [
        ((0, 0), (0, 0), "D2"),
        ((0, 0), (14, 0), "D2"),  # a slip
        ((0, 0), (5, 80), "D2"),
        ((0, 0), (-80, 5), "L"),
        ((2, 0), (0, 80), "D"),
        ((1, 2), (80, 0), ""),
    ],
)
def test_a_finger_taps_or_swipes_as_it_lifts(cell, travel, moves):
    assert played(press(cell, touch=True)) == ""
    assert played(press(cell, touch=True), lift(travel, touch=True)) == moves


def test_a_cancelled_touch_plays_nothing():
    assert played(press((0, 0), touch=True), Pointing("cancel"), lift(touch=True)) == ""


def test_the_gap_follows_a_hovering_mouse_also_round_a_cut_corner():
    assert played(*over((0, 1), (2, 0), (2, 0)), hover=True) == "D L2 D"
    assert played(*over((0, 1), (2, 0))) == ""


def test_a_mouse_that_has_not_met_the_gap_moves_nothing():
    assert played(*over((2, 0), (1, 1)), hover=True) == ""
    assert played(*over((0, 2)), Pointing("leave"), *over((2, 0)), hover=True) == ""


def test_a_resting_mouse_does_not_take_back_an_undo():
    controls = Controls()
    first, again = (controls.point(each, START, hover=True) for each in over((0, 1), (0, 1)))
    assert (len(first), again) == (1, [])
