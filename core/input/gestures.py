"""The one gesture recogniser. It sees every pointer on the page, in the page's CSS pixels.

The page feeds it each `Contact`. What lies under a press may then `claim` it, and gets the steps
of its gesture, or else the pans and pinches that it turns into.

>>> recogniser = Recogniser(target_at=lambda point: None)
>>> recogniser.feed(Contact("down", 1, (50, 50), time=0.0))
[]
>>> [step.kind for step in recogniser.claim(1, Claim(drag_pans=True))]
['down']
>>> cancel, pan = recogniser.feed(Contact("move", 1, (20, 50), time=0.1))
>>> cancel.kind, pan
('cancel', Pan(right=-30.0, down=0.0))
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import dist
from typing import Literal, NamedTuple

from core.input.pointing import LEFT, Kind, Pointing

Point = tuple[float, float]

MOUSE_SLOP, FINGER_SLOP = 5, 10  # how far a tap may wander
MOUSE_DOUBLE_TAP, FINGER_DOUBLE_TAP = 8, 32  # how far apart the halves of a double tap may be
DOUBLE_TAP_SECONDS = 0.5
LONG_PRESS_SECONDS = 0.35


class Contact(NamedTuple):
    """One pointer event."""

    kind: Literal["down", "move", "up", "lost"]
    pointer: int
    point: Point
    time: float  # seconds, from the event itself: a busy page handles it much later
    touch: bool = True
    buttons: int = LEFT
    ctrl: bool = False
    alone: bool = True  # for "down": the browser knows of no other finger
    target: object = None  # for "down": what was pressed


class Claim(NamedTuple):
    """What a press may become."""

    plays: bool = True  # otherwise it can only pan and pinch
    drag_pans: bool = False
    long_press: float | None = None  # seconds, for a finger


class Pan(NamedTuple):
    right: float
    down: float


class Pinch(NamedTuple):
    factor: float  # since the last one
    middle: Point


Event = Pointing | Pan | Pinch
"""A Pointing from here has the page's x and y, and no cell yet."""


@dataclass
class _Gesture:
    press: Contact
    claim: Claim
    dragged: bool = False

    def step(self, kind: Kind, contact: Contact) -> Pointing:
        start_x, start_y = self.press.point
        x, y = contact.point if self.dragged else self.press.point
        touch, travel = self.press.touch, (x - start_x, y - start_y)
        buttons = 0 if contact.kind == "up" else LEFT if touch else contact.buttons
        return Pointing(kind, x, y, None, buttons, touch, contact.ctrl, travel, self.dragged)

    @property
    def long_press(self) -> float | None:
        return self.claim.long_press if self.press.touch and not self.dragged else None


class Recogniser:
    """At most one gesture runs at a time, and it always gets its ending.

    `target_at` says what a press at a point would hit now.
    """

    def __init__(self, target_at: Callable[[Point], object]) -> None:
        self._target_at = target_at
        self._down: dict[int, Contact] = {}  # every pointer that is down, as it went down
        self._points: dict[int, Point] = {}  # and where each is now
        self._gesture: _Gesture | None = None
        self._claimed = False  # whether any pointer was, since the page was last untouched
        self._panning = False
        self._last_tap: Contact | None = None  # its press, with the time of its release
        self.second_tap: int | None = None  # a pointer that was meant for something now gone

    @property
    def is_idle(self) -> bool:
        return not self._down

    def is_free(self, pointer: int) -> bool:
        """Whether a control that acts as it is pressed may act on this pointer."""
        return pointer != self.second_tap and not (self._claimed and self._panning)

    def feed(self, contact: Contact) -> list[Event]:
        if contact.kind == "down":
            return self._press(contact)
        if contact.pointer not in self._down:
            return []
        if contact.kind == "up":
            return self._release(contact)
        if contact.kind == "move" and (contact.touch or contact.buttons):
            return self._move(contact)
        self._forget(contact.pointer)  # Also a mouse that was released where we could not see it.
        return self.cancel()

    def claim(self, pointer: int, claim: Claim) -> list[Event]:
        """Take the press that was just fed."""
        press = self._down.get(pointer)
        if not press:
            return []
        self._claimed = True
        self._panning |= not claim.plays or pointer == self.second_tap
        if self._panning:
            return []
        self._gesture = _Gesture(press, claim)
        return [self._gesture.step("down", press)]

    def arm(self) -> list[Event]:
        """To be called once the claim's `long_press` has passed."""
        gesture = self._gesture
        return [gesture.step("armed", gesture.press)] if gesture and gesture.long_press else []

    def cancel(self) -> list[Event]:
        """End the gesture in progress, if any, without effect."""
        gesture, self._gesture = self._gesture, None
        return [Pointing("cancel", touch=gesture.press.touch)] if gesture else []

    def _press(self, press: Contact) -> list[Event]:
        if press.alone:  # Then we missed the release of any other.
            self._down.clear()
            self._points.clear()
        if not self._down:
            self._claimed = False
        self._panning = not press.alone
        self.second_tap = press.pointer if self._is_second_tap(press) else None
        self._down[press.pointer], self._points[press.pointer] = press, press.point
        return self.cancel()

    def _is_second_tap(self, press: Contact) -> bool:
        first = self._last_tap
        reach = FINGER_DOUBLE_TAP if press.touch else MOUSE_DOUBLE_TAP
        return (
            first is not None
            and press.time - first.time < DOUBLE_TAP_SECONDS
            and dist(press.point, first.point) <= reach
            and first.target not in (press.target, self._target_at(first.point))
        )

    def _move(self, contact: Contact) -> list[Event]:
        events: list[Event] = []
        (x, y), spread = self._points[contact.pointer], self._spread()
        self._points[contact.pointer] = contact.point
        if gesture := self._gesture:
            gesture.dragged |= _has_travelled(gesture.press, contact)
            if not (gesture.dragged and gesture.claim.drag_pans):
                return [gesture.step("move", contact)]
            self._panning, events = True, self.cancel()
            x, y = gesture.press.point  # The board catches up with the finger.
        if self._panning and self._claimed:
            count = len(self._points)
            right, down = contact.point[0] - x, contact.point[1] - y
            events.append(Pan(right / count, down / count))
            if count == 2:
                (x1, y1), (x2, y2) = self._points.values()
                events.append(Pinch(self._spread() / spread, ((x1 + x2) / 2, (y1 + y2) / 2)))
        return events

    def _release(self, contact: Contact) -> list[Event]:
        press, gesture = self._forget(contact.pointer), self._gesture
        if not (self._claimed and contact.pointer == self.second_tap):  # A third may follow.
            self._last_tap = press._replace(time=contact.time)
        if not gesture:
            return []
        gesture.dragged |= _has_travelled(press, contact)
        if gesture.dragged and gesture.claim.drag_pans:
            return self.cancel()
        self._gesture = None
        held = gesture.long_press and contact.time - press.time >= gesture.long_press
        return [gesture.step("hold" if held else "up", contact)]

    def _forget(self, pointer: int) -> Contact:
        del self._points[pointer]
        return self._down.pop(pointer)

    def _spread(self) -> float:
        points = list(self._points.values())
        return max(1.0, dist(points[0], points[-1]))


def _has_travelled(press: Contact, now: Contact) -> bool:
    return dist(press.point, now.point) > (FINGER_SLOP if press.touch else MOUSE_SLOP)
