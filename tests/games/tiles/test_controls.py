import pytest

from core.input.pointing import LEFT, RIGHT, Pointing
from games.tiles.controls import Drag, Hand, point, target
from games.tiles.rules import Puzzle, Swap

PUZZLE = Puzzle("p", 3, 3, tuple(range(9)), tuple(range(9)))


def down(x, y, buttons=LEFT):
    return Pointing("down", x, y, (int(x), int(y)), buttons)


def move(x, y, kind="move"):
    return Pointing(kind, x, y, dragged=True)


def click(x, y):
    return [down(x, y), Pointing("up", x, y)]


def after(*steps):
    hand = Hand()
    for step in steps:
        hand, swap = point(hand, step, PUZZLE)
    return hand, swap


@pytest.mark.parametrize(
    ("corner", "place"),
    [
        ((0.1, 0.1), None),  # still at home
        ((0.4, 0), 1),  # its own place holds no tile to be nearer
        ((1.4, 0.6), 4),
        ((1.6, 1.6), 8),
        ((2.9, 2.9), 8),  # only just overlapping
        ((3, 1), None),
        ((-0.5, -0.5), None),
    ],
)
def test_the_target_is_the_overlapped_tile_with_the_nearest_corner(corner, place):
    assert target(Drag(0, (0, 0), corner), PUZZLE) == place


def test_nearest_is_measured_on_the_screen_not_in_cells():
    drag = Drag(0, (0, 0), (0.4, 0.45))
    assert (target(drag, PUZZLE, cell_shape=1), target(drag, PUZZLE, cell_shape=0.5)) == (3, 1)


def test_a_drag_goes_by_the_tile_and_not_by_the_pointer():
    assert after(down(0.9, 0.9), move(2.1, 0.9, "up")) == (Hand(), Swap(0, 1))


def test_two_clicks_swap_and_the_same_tile_again_cancels():
    assert after(*click(0.5, 0.5)) == (Hand(selected=0), None)
    assert after(*click(0.5, 0.5), *click(2.5, 0.5)) == (Hand(), Swap(0, 2))
    assert after(*click(0.5, 0.5), *click(0.5, 0.5)) == (Hand(), None)


def test_a_shaky_click_is_a_click_but_a_drag_brought_home_is_nothing():
    assert after(down(0.5, 0.5), move(0.55, 0.5, "up")) == (Hand(selected=0), None)
    assert after(down(0.5, 0.5), move(2, 2), move(0.55, 0.5, "up")) == (Hand(), None)


def test_a_cancelled_drag_and_the_right_button_do_nothing():
    assert after(down(0.5, 0.5), move(2, 2), Pointing("cancel")) == (Hand(), None)
    assert after(down(0.5, 0.5, RIGHT), move(2, 2, "up")) == (Hand(), None)
