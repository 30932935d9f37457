"""What a mouse or a finger does on the table and in the strip. Points are in CSS pixels."""

from math import inf
from typing import Literal

from core.input.gestures import DOUBLE_TAP_SECONDS, FINGER_DOUBLE_TAP
from core.input.pointing import LEFT, RIGHT, Pointing
from core.jobs import Timer
from core.observable import Writable
from games.jigsaw.geometry import Box, Point
from games.jigsaw.hand import Hand
from games.jigsaw.puzzle import WIDTH
from games.jigsaw.strip import FEW_PIECES
from games.jigsaw.view import View

FINGER_SLOP, MOUSE_SLOP = 12, 2
FINGER = 56  # a piece smaller than this is carried above the finger, where it can be seen
RAISE = -42j
OUT_OF_STRIP = 36  # a scroll that strays this far onto the table was meant as a lift
EDGE, EDGE_SPEED = 20, 600  # carrying a piece this near to a side pans, by so much a second
FRICTION, SLOWEST_FLING = 0.04, 40  # the part of its speed that is left after a second


class Controls:
    def __init__(self, view: View, hand: Hand, timer: Timer) -> None:
        self._view, self._hand, self._timer = view, hand, timer
        self.selecting = Writable(False)  # as if Ctrl were held, for a finger
        self.marquee: Writable[Box | None] = Writable(None)
        self._doing: Literal["nothing", "press", "carry", "scroll", "marquee"] = "nothing"
        self._press = Pointing("cancel")
        self._piece: int | None = None
        self._point: Point = 0
        self._grip: Point = 0  # from the pointer to the held piece's middle, on the table
        self._raised = 0.0
        self._buttons = 0
        self._last_tap: tuple[float, Point] = -inf, 0
        self._speed, self._moved_at = 0.0, 0.0

    def grabs(self, press: Pointing) -> bool:
        """Whether a drag from here is the game's. Any other pans."""
        point = complex(press.x, press.y)
        if self._view.in_strip(point) or self._selects(press):
            return True
        return bool(press.buttons & LEFT) and self._piece_under(press) is not None

    def feed(self, step: Pointing) -> None:
        before, self._point = self._point, complex(step.x, step.y)
        if step.kind == "down":
            self._down(step)
        elif step.kind == "move":
            self._drag(step, self._point - before)
        elif step.kind == "up":
            self._drag(step, self._point - before)
            self._up(step)
        if step.kind in ("up", "cancel"):
            self._doing = "nothing"
            self.marquee.put(None)
            self._hand.let_go()

    def glide(self, seconds: float) -> bool:
        """Go on with what moves by itself: a flung strip, or the table under a carried piece."""
        view = self._view
        if self._doing == "carry":
            if push := self._push():
                view.pan(push * EDGE_SPEED * seconds)
            self._carry()
            return bool(push)
        if self._doing != "nothing" or abs(self._speed) < SLOWEST_FLING:
            return False
        view.scroll_by(self._speed * seconds)
        self._speed *= FRICTION**seconds
        return True

    def _down(self, press: Pointing) -> None:
        self._hand.let_go()
        self._doing, self._press, self._piece = "press", press, self._piece_under(press)
        self._speed, self._raised, self._buttons = 0, 0, press.buttons

    def _drag(self, step: Pointing, by: Point) -> None:
        view, strip, travel = self._view, self._view.strip.get(), complex(*step.travel)
        if self._doing == "press" and step.dragged:
            self._begin(travel)
        if self._doing == "scroll" and strip:
            along, now = strip.split(by)[0], self._timer()
            view.scroll_by(-along)
            if along or now - self._moved_at > 0.1:
                speed = -along / max(now - self._moved_at, 0.012)
                self._speed, self._moved_at = (self._speed + 2 * speed) / 3 if along else 0, now
            if self._piece is not None and strip.depth(self._point) < -OUT_OF_STRIP:
                self._lift(self._piece)
        if self._doing == "marquee":
            self.marquee.put(Box.between(self._point - travel, self._point))
        if self._doing == "carry":
            self._raised = max(self._raised, min(1, abs(travel) / abs(RAISE)))
            if step.buttons & ~self._buttons & RIGHT and view.table.get().puzzle.rotation:
                self._hand.turn()
            self._carry()
        self._buttons = step.buttons

    def _begin(self, travel: Point) -> None:
        view, strip, piece = self._view, self._view.strip.get(), self._piece
        if strip and view.in_strip(self._point - travel):
            along, away = strip.split(travel)
            scrolls = strip.most_scroll(len(view.scene.get().waiting)) and abs(along) > -2 * away
            if scrolls or piece is None:
                self._doing, self._moved_at = "scroll", self._timer()
                return
        if piece is None or (self._press.ctrl and not self._hand.selected.get() >> piece & 1):
            self._doing = "marquee" if self._selects(self._press) else "nothing"
        else:
            self._lift(piece)

    def _lift(self, piece: int) -> None:
        view, start = self._view, complex(self._press.x, self._press.y)
        self._hand.lift(piece)
        pressed = view.camera.get().to_table(start)
        self._grip = 0 if view.in_strip(start) else self._hand.position - pressed
        self._doing, self._speed = "carry", 0

    def _carry(self) -> None:
        camera, groups = self._view.camera.get(), self._hand.groups.get()
        hidden = (
            self._press.touch and camera.scale * WIDTH < FINGER and groups and groups[-1].is_loose
        )
        point = self._point + (RAISE * self._raised if hidden else 0)
        self._hand.carry_to(camera.to_table(point) + self._grip)

    def _push(self) -> Point:
        """The way to pan, if the pointer is at a side beyond which there is more."""
        view, point = self._view, self._point
        if view.in_strip(point):
            return 0
        room, more = view.room.get().grown(-EDGE), view.overhang()
        across = (point.real < room.left and more.left < 0) - (
            point.real > room.right and more.right > 0
        )
        down = (point.imag < room.top and more.top < 0) - (
            point.imag > room.bottom and more.bottom > 0
        )
        return complex(across, down)

    def _up(self, step: Pointing) -> None:
        view, hand = self._view, self._hand
        if self._doing == "carry":
            spot = view.camera.get().to_screen(hand.position)
            if view.in_strip(spot):
                hand.drop_in_strip(spot)
            else:  # One that is let go off the board stays in view.
                outside = view.room.get().nearest(self._point) - self._point
                if not view.room.get().holds(spot):
                    hand.carry_to(view.camera.get().to_table(spot + outside))
                hand.drop()
        elif box := self.marquee.get():
            scene, area = view.scene.get(), view.camera.get().box_to_table(box)
            inside = (group for group, box in scene.lying.items() if area.holds(box.middle))
            hand.selected.put(hand.selected.get() | sum(group.pieces for group in inside))
        elif self._doing == "press" and self._piece is not None:
            self._tap_piece(self._piece)
        elif self._doing == "press" and not view.in_strip(self._point):
            self._tap_table()

    def _tap_piece(self, piece: int) -> None:
        """It turns a piece, or else selects it. A stray click leaves what is in its place alone."""
        hand, table = self._hand, self._view.table.get()
        group = table.group_of(piece)
        if self._selects(self._press):
            hand.toggle(piece)
        elif table.puzzle.rotation and not group.is_home:
            hand.turn_in_place(piece)
        else:
            hand.selected.set(lambda now: group.pieces * (group.is_loose and now != group.pieces))

    def _tap_table(self) -> None:
        """It brings the one selected piece there. A double tap zooms, except for a small child."""
        view, hand, selected, now = self._view, self._hand, self._hand.selected.get(), self._timer()
        (then, there), self._last_tap = self._last_tap, (-inf, 0)
        if selected.bit_count() == 1 and not self._selects(self._press):
            hand.lift(selected.bit_length() - 1)
            hand.carry_to(view.camera.get().to_table(self._point))
            hand.drop()
        elif now - then < DOUBLE_TAP_SECONDS and abs(self._point - there) < FINGER_DOUBLE_TAP:
            view.zoom_in_or_fit(self._point)
        elif view.table.get().puzzle.count > FEW_PIECES:
            self._last_tap = now, self._point
        hand.selected.put(0)

    def _selects(self, press: Pointing) -> bool:
        return press.ctrl or self.selecting.get()

    def _piece_under(self, press: Pointing) -> int | None:
        """What is in its place in the frame holds still under a finger, which pans there."""
        view = self._view
        piece = view.piece_at(complex(press.x, press.y), FINGER_SLOP if press.touch else MOUSE_SLOP)
        if piece is not None and press.touch and not self.selecting.get():
            return None if view.table.get().group_of(piece).is_home else piece
        return piece
