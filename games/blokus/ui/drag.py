"""Mouse and finger: dragging the piece from the tray or the pane, and moving it on the board."""

from collections.abc import Callable

from core.errors import IllegalMoveError
from core.i18n import gettext
from core.input.pointing import LEFT, RIGHT, Pointing
from core.observable import Derived, Writable
from core.web.board.board import Board
from core.web.dom.components import Component, el
from core.web.runtime.browser import Js, now, window
from core.web.runtime.scope import Scope
from games.blokus.controls import MOUSE_REACH, Hand, Point, extent, is_under, middle_of
from games.blokus.pieces import flipped_left_right, rotated
from games.blokus.ui.piece_images import squares

CLEARANCE = 48  # CSS pixels between a finger and the piece that it carries, before it snaps
SLIDING_REACH = 0.8  # cells; any more, and a piece would cling to the place that it is leaving
WHEEL_REST = 0.16  # seconds; a trackpad sends a stream of events for one stroke


class Drag:
    """A mouse places a piece by letting go. A finger leaves it lying, to be confirmed."""

    def __init__(self, hand: Hand, board: Board, scope: Scope, place: Callable[[], object]) -> None:
        self._hand, self._board, self._scope, self._place = hand, board, scope, place
        self._listeners = Scope()  # the listeners of one drag from the tray or the pane
        self._floating_at: Writable[Point | None] = Writable(None)  # its middle, in CSS pixels
        self._offset: Point | None = None  # from a finger on the board to the piece's middle
        self._pressed = self._hovering = False
        self._last_wheel = 0.0

    def floating_piece(self) -> Component:
        """The piece on its way. Over the board, the preview takes its place."""
        spot = Derived(
            lambda at, lying: None if lying else at, self._floating_at, self._hand.preview
        )
        return el(
            "div.floating",
            squares(self._hand.shape),
            hidden=spot.map(lambda at: at is None),
            data_colour=self._hand.colour,
            style={
                "translate": spot.map(lambda at: at and f"{at[0]}px {at[1]}px"),
                "font-size": self._board.view.map(lambda _: f"{self._cell_size()}px"),
            },
        )

    def start(self, press: Js, pick_up: Callable[[], object] = lambda: None) -> None:
        """Follow this pointer with the piece that `pick_up` chooses, at a tap or as a drag begins.

        A finger that goes along a strip of pieces scrolls it, and picks up nothing.
        """
        start_x, start_y, source = press.clientX, press.clientY, press.currentTarget
        scrolls = press.pointerType == "touch" and source.scrollWidth > source.clientWidth

        def follow(pointing: Pointing) -> None:
            right, down = pointing.travel
            if pointing.kind == "down":
                self._listeners = Scope(self._scope)
                self._listeners.listen(window, "wheel", self.on_wheel, passive=False)
            elif pointing.kind == "cancel":
                self._abandon()
            elif pointing.kind == "up":
                was_carrying = self.is_carrying
                self._stop()
                if not pointing.dragged:
                    pick_up()
                elif was_carrying:
                    self._follow(pointing)
                    self._drop(touch=pointing.touch)
            elif pointing.dragged and (self.is_carrying or not scrolls or abs(down) > abs(right)):
                pick_up()
                lift = self._lift() if pointing.touch else 0
                self._follow(pointing)
                self._floating_at.put((start_x + right, start_y + down - lift))

        self._board.pointer.follow(press, follow)

    @property
    def is_carrying(self) -> bool:
        return self._floating_at.get() is not None

    def _stop(self) -> None:
        self._listeners.close()
        self._floating_at.put(None)

    def on_wheel(self, event: Js) -> None:
        travel = event.deltaY or event.deltaX
        if not (self._hand.shape.get() and travel) or event.ctrlKey or event.defaultPrevented:
            return
        event.preventDefault()
        if now() - self._last_wheel >= WHEEL_REST:
            self._last_wheel = now()
            if event.shiftKey:
                self._hand.turn(flipped_left_right)
            else:
                self._hand.turn(lambda shape: rotated(shape, clockwise=travel > 0))

    def on_pointing(self, pointing: Pointing) -> None:
        if not self._hand.shape.get():
            if pointing.kind == "up":
                raise IllegalMoveError(gettext("Choose one of your pieces first."))
        elif pointing.touch:
            self._on_finger(pointing)
        else:
            self._on_mouse(pointing)

    def _on_mouse(self, pointing: Pointing) -> None:
        if pointing.kind == "down":
            self._pressed = pointing.buttons == LEFT
            if pointing.buttons == RIGHT:
                self._hand.turn(flipped_left_right)
        if pointing.kind in ("hover", "down", "move", "up"):
            self._hovering = True
            self._follow(pointing)
        elif pointing.kind == "leave" and self._hovering and not self._floating_at.get():
            self._hovering = False
            self._hand.withdraw()
        if pointing.kind == "up" and self._pressed:
            self._drop(touch=False)

    def _on_finger(self, pointing: Pointing) -> None:
        """A finger beside a lying piece slides it, as on a trackpad. A finger on it lifts it."""
        self._hovering = False
        finger, preview = (pointing.x, pointing.y), self._hand.preview.get()
        clear = preview and not is_under(preview.placement, finger, self._clearance() / 2)
        if not clear:
            self._offset = None
        if pointing.kind == "down" and preview and clear:
            x, y = middle_of(preview.placement)
            self._offset = (x - pointing.x, y - pointing.y)
        elif pointing.kind == "move" and pointing.dragged:
            if self._offset:
                middle = (pointing.x + self._offset[0], pointing.y + self._offset[1])
                self._hand.aim(middle, SLIDING_REACH)
            else:
                self._follow(pointing)
        elif pointing.kind == "up" and not pointing.dragged:
            self._hand.point_at(finger)

    def _follow(self, pointing: Pointing) -> None:
        if pointing.touch:
            self._hand.follow_finger((pointing.x, pointing.y), self._clearance())
        else:
            self._hand.aim((pointing.x, pointing.y), MOUSE_REACH)

    def _drop(self, *, touch: bool) -> None:
        preview = self._hand.preview.get()
        if preview and preview.problem:
            self._hand.withdraw()
            raise IllegalMoveError(preview.problem)
        if preview and not touch:
            self._place()

    def _abandon(self) -> None:
        if self._floating_at.get():
            self._hand.withdraw()
        self._stop()

    def _lift(self) -> float:
        """How many CSS pixels above a finger the piece's middle is carried."""
        _, height = extent(self._hand.shape.get() or [(0, 0)])
        return CLEARANCE + height / 2 * self._cell_size()

    def _clearance(self) -> float:
        return CLEARANCE / self._cell_size()

    def _cell_size(self) -> float:
        return self._board.view.get().cell_width / float(window.devicePixelRatio)
