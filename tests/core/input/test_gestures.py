import random
import re
from collections import Counter
from math import dist, prod

import pytest

from core.input.gestures import FINGER_SLOP, Claim, Contact, Pan, Pinch, Recogniser
from core.input.pointing import LEFT, RIGHT, Pointing

MINEFIELD = Claim(drag_pans=True, long_press=0.35)
EDGE = 300  # The board lies above this, and the rest of the page below.


class Page:
    """Does what the browser does. `events` holds all that the board was told."""

    def __init__(self, claim=MINEFIELD, touch=True):
        self.claim, self.touch = claim, touch
        self.board = "board"
        self.recogniser = Recogniser(self.target_at)
        self.time, self.fingers, self.events = 0, {}, []
        self._arms_at = None

    def target_at(self, point):
        return self.board if point[1] < EDGE else "page"

    def down(self, finger, x, y, **more):
        target, alone = self.target_at((x, y)), not self.fingers
        self._feed("down", finger, (x, y), **{"alone": alone, "target": target, **more})
        if target == "board":
            self.events += self.recogniser.claim(finger, self.claim)
            self._arms_at = self.claim.long_press and self.time + self.claim.long_press

    def move(self, finger, right, down, **more):
        x, y = self.fingers[finger]
        self._feed("move", finger, (x + right, y + down), **more)

    def up(self, finger, kind="up"):
        self._feed(kind, finger, self.fingers[finger])
        del self.fingers[finger]

    def tap(self, x, y):
        self.down(0, x, y)
        self.wait(0.05)
        self.up(0)

    def wait(self, seconds):
        self.time += seconds
        if self._arms_at and self.time >= self._arms_at:
            self._arms_at = None
            self.events += self.recogniser.arm()

    def kinds(self):
        return " ".join(getattr(each, "kind", type(each).__name__) for each in self.events)

    def _feed(self, kind, finger, point, **more):
        self.fingers[finger] = point
        contact = Contact(kind, finger, point, self.time, self.touch, **more)
        self.events += self.recogniser.feed(contact)


def touch_at_random(page, dice):
    """From the first finger down to the last one up. Returns how many, and the farthest travel."""
    starts, farthest = [], 0
    while page.fingers or not starts:
        finger = dice.choice(list(page.fingers)) if page.fingers else None
        act = dice.choices(["down", "move", "wait", "up", "lost"], [1, 5, 3, 4, 0.3])[0]
        if finger is None or act == "down":
            starts.append((dice.choice([100, 110, 200]), dice.choice([100, 290, 320])))
            page.down(len(starts) - 1, *starts[-1])
        elif act == "move":
            reach = dice.choice([2, 2, 8, 80])
            page.move(finger, dice.uniform(-reach, reach), dice.uniform(-reach, reach))
            farthest = max(farthest, dist(starts[finger], page.fingers[finger]))
        elif act == "wait":
            page.wait(dice.choice([0.02, 0.2, 0.4]))
        else:
            page.up(finger, act)
    return len(starts), farthest


@pytest.mark.parametrize("claim", [MINEFIELD, Claim(long_press=0.15), Claim(), Claim(plays=False)])
def test_random_touches_never_misfire(claim):
    dice, page, seen = random.Random(13), Page(claim), Counter()
    for _ in range(3000):
        page.events.clear()
        fingers, farthest = touch_at_random(page, dice)
        told, kinds = page.kinds(), set(page.kinds().split())
        assert re.fullmatch(
            r"(down( move)*( armed( move)*)? (up|hold|cancel))?( ?Pan( Pinch)?)*", told
        )
        if fingers > 1 or "Pan" in kinds or (claim.drag_pans and farthest > FINGER_SLOP):
            assert not kinds & {"up", "hold"}, told
        if "armed" in kinds and "up" in kinds:  # It went on as a drag, which is no tap.
            assert page.events[-1].dragged
        if "hold" in kinds:
            assert "armed" in kinds
            assert farthest <= FINGER_SLOP
        assert page.recogniser.is_idle
        seen.update(kinds)
    assert seen["Pinch"] > 100
    assert (seen["up"] > 100) == claim.plays
    assert (seen["hold"] > 100) == bool(claim.long_press)


def test_random_double_taps_that_began_on_something_now_gone_never_play():
    dice, page = random.Random(5), Page(Claim())
    for _ in range(500):
        page.board, x, y = "New game", dice.uniform(0, 300), dice.uniform(0, 250)
        page.tap(x, y)
        page.board = "board"
        for _ in range(dice.choice([1, 2])):
            page.wait(dice.uniform(0.03, 0.2))
            page.tap(x + dice.uniform(-20, 20), y + dice.uniform(-20, 20))
        assert page.events == []
        page.wait(0.5)
        page.tap(x, y)
        assert page.kinds() == "down up"
        page.events.clear()
        page.wait(dice.uniform(0, 1))


def test_quick_taps_play_after_the_board_a_control_that_stays_or_one_far_away():
    page = Page()
    page.tap(100, 305)
    page.tap(100, 295)
    page.tap(100, 295)
    page.board = "New game"
    page.tap(200, 100)
    page.board = "board"
    page.tap(100, 100)
    assert page.kinds() == "down up down up down up"


@pytest.mark.parametrize("order", [(290, 320), (320, 290)])
def test_a_finger_beside_the_board_makes_a_pinch_with_one_on_it(order):
    page = Page(Claim())
    for finger, y in enumerate(order):
        page.down(finger, 100, y)
    assert not page.recogniser.is_free(1)
    for _ in range(3):
        page.move(order.index(290), 0, -10)
    page.up(0)
    page.up(1)
    assert "up" not in page.kinds()
    assert prod(each.factor for each in page.events if isinstance(each, Pinch)) == pytest.approx(2)


def test_two_thumbs_on_controls_are_both_free_and_move_no_board():
    page = Page()
    page.down(0, 100, 400)
    page.down(1, 200, 400)
    page.move(1, 50, 0)
    assert page.recogniser.is_free(1)
    assert page.events == []


def test_a_finger_that_the_browser_took_for_scrolling_still_counts():
    page = Page()
    page.down(1, 100, 100, alone=False)
    page.up(1)
    assert page.events == []


def test_a_finger_that_rests_and_then_travels_pans():
    page = Page()
    page.down(0, 100, 100)
    page.wait(0.45)
    page.move(0, -5, 0)
    page.move(0, -35, 0)
    page.up(0)
    assert page.kinds() == "down armed move cancel Pan"
    assert page.events[-1] == Pan(-40, 0)


@pytest.mark.parametrize(("long_press", "told"), [(0.2, "down armed hold"), (0.5, "down up")])
def test_a_long_press_acts_on_release_after_the_boards_own_time(long_press, told):
    page = Page(Claim(long_press=long_press))
    page.down(0, 100, 100)
    page.wait(0.3)
    page.up(0)
    assert page.kinds() == told


def test_a_quick_tap_that_a_busy_page_handles_late_is_no_hold():
    page = Page()
    page.down(0, 100, 100)
    page.recogniser.arm()
    page.wait(0.05)
    page.up(0)
    assert page.kinds() == "down up"


@pytest.mark.parametrize("touch", [True, False])
def test_a_slip_stays_where_the_press_began_and_a_drag_goes_anywhere(touch):
    page = Page(Claim(), touch)
    page.down(0, 100, 100)
    page.move(0, 3, 3)
    page.move(0, 40.5, 0)
    page.up(0)
    assert [(step.x, step.dragged) for step in page.events[1:3]] == [(100, False), (143.5, True)]
    assert page.events[-1].swipe == (1, 0)


def test_a_mouse_reports_its_buttons_never_holds_and_is_cancelled_if_released_unseen():
    page = Page(touch=False)
    page.down(0, 100, 100)
    page.wait(1)
    page.move(0, 0, 0, buttons=LEFT | RIGHT)
    page.move(0, 0, 0, buttons=0)
    assert page.events[1:] == [Pointing("move", 100, 100, buttons=3), Pointing("cancel")]
