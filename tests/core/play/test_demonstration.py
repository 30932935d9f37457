"""The loop that plays a demonstration, with Lights Out as its game."""

import pytest

from core.errors import IllegalMoveError
from core.play.demonstration import Loop, Step
from examples.lights.demonstration import DEMONSTRATION
from tests.support import FakeDevice

FIRST, LAST = Step("tap", (1, 1), "1,1"), Step("tap", (3, 3), "3,3")


def frames(*steps):
    return [beat.last for beat in Loop(DEMONSTRATION._replace(steps=steps), FakeDevice()).beats]


def test_a_move_shows_only_once_the_finger_has_pressed_and_the_win_comes_last():
    assert [(each.phase, each.touches, len(each.state)) for each in frames(FIRST, LAST)] == [
        ("reach", False, 10),
        ("press", True, 10),
        ("result", False, 5),
        ("reach", False, 5),
        ("press", True, 5),
        ("result", False, 0),
        ("won", False, 0),
    ]


def test_a_wrong_move_is_shown_and_taken_back():
    shown = frames(Step("hold", (4, 0), "4,0", wrong=True), FIRST, LAST)
    assert [(each.phase, len(each.state)) for each in shown[:5]] == [
        ("reach", 10),
        ("hold", 10),
        ("result", 13),
        ("wrong", 13),
        ("reach", 10),
    ]
    assert not shown[-1].state


def test_a_drag_that_the_rules_refuse_goes_on_without_letting_go():
    refused = Step("drag", (0, 0), "9,9", to=(2, 1), wrong=True)
    shown = frames(refused, Step("drag", (2, 1), "1,1", to=(1, 1)), LAST)
    assert [(each.phase, each.finger, each.touches) for each in shown[1:6]] == [
        ("press", (0, 0), True),
        ("carry", (2, 1), True),
        ("wrong", (2, 1), True),
        ("carry", (1, 1), True),
        ("result", (1, 1), False),
    ]


def test_a_tap_with_no_move_picks_until_the_next_move():
    picked = [each.picked for each in frames(Step("tap", (0.2, 2)), FIRST, LAST)]
    assert picked[:6] == [None, None, (0, 2), (0, 2), (0, 2), None]


def test_an_illegal_record_is_refused():
    with pytest.raises(IllegalMoveError):
        frames(FIRST, LAST, FIRST)


def test_it_loops_until_it_is_paused_and_goes_on_from_there():
    loop = Loop(DEMONSTRATION, device := FakeDevice())
    assert not device.wake()
    loop.playback.start()
    parts = []
    for _ in loop.beats:
        parts.append(loop.part_played(0))
        device.wake()
    assert (parts[0], parts[-1], parts) == (0, 1, sorted(parts))
    assert loop.beat.get() == loop.beats[0]
    assert device.timer.seconds == pytest.approx(sum(beat.seconds for beat in loop.beats))

    device.wake()
    loop.playback.toggle()
    assert not device.wake()
    loop.playback.toggle()
    assert loop.beat.get() == loop.beats[1]
