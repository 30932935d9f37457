"""The piece in a player's hand: choosing it, turning it, and finding it a place on the board."""

from collections.abc import Callable, Sequence
from math import dist
from typing import NamedTuple, TypeVar

from core.errors import IllegalMoveError
from core.i18n import gettext
from core.observable import Derived, Observable, Writable
from core.play.rules import Cell
from games.blokus import rules
from games.blokus.legal_moves import LegalMoves
from games.blokus.pieces import Piece, Placement, Shape, piece_of, placed_at, shape_of
from games.blokus.state import State

Item = TypeVar("Item")
Point = tuple[float, float]
"""In cells: the middle of the top left cell is (0.5, 0.5)."""

MOUSE_REACH, FINGER_REACH = 1.3, 2.2  # how many cells away a legal place attracts the piece
MARGIN = 1.5  # how far beyond the edge a piece is still pulled onto the board


class Preview(NamedTuple):
    placement: Placement
    problem: str | None  # the rule that it would break
    clashes: tuple[Cell, ...]  # its squares that cover a piece or lie along its own colour


def extent(shape: Sequence[Cell]) -> tuple[int, int]:
    return max(x for x, _ in shape) + 1, max(y for _, y in shape) + 1


def corner_of(placement: Placement) -> Cell:
    return placement[0][0], min(y for _, y in placement)


def middle_of(placement: Placement) -> Point:
    (left, top), (right, bottom) = corner_of(placement), extent(placement)
    return (left + right) / 2, (top + bottom) / 2


def is_under(placement: Placement, finger: Point, radius: float) -> bool:
    return any(dist(middle_of((cell,)), finger) < radius + 0.5 for cell in placement)


class Hand:
    """`position` is the game as if the colour in this hand were to move."""

    def __init__(self, position: Observable[State]) -> None:
        self.position = position
        self.colour = position.map(lambda state: state.turn or 0)
        self.left = Derived(lambda state, colour: state.sides[colour].left, position, self.colour)
        self._legal = Derived(LegalMoves, position, self.colour)
        self.fitting = self._legal.map(LegalMoves.fitting_pieces)
        # One value, so that nobody sees a new shape at an old origin.
        self._held: Writable[tuple[Shape | None, Cell | None]] = Writable((None, None))
        self.shape = self._held.map(lambda held: held[0])
        self.piece = self.shape.map(lambda shape: piece_of(shape) if shape else None)
        self.preview = Derived(_preview, self._held, position, self._legal)
        self._aim: tuple[Point, float] = ((0, 0), 0)  # what a turned piece is centred on again

    def choose(self, piece: Piece) -> None:
        if piece != self.piece.get():
            self._reshape(piece.shapes[0])

    def choose_next(self, step: int) -> None:
        """Through the pieces that fit somewhere, largest first, and straight onto the board."""
        if pieces := self.fitting.get()[::-1]:
            self.choose(_next_of(pieces, self.piece.get(), step))
            self.nudge(0, 0)

    def turn(self, transform: Callable[[Shape], Shape]) -> None:
        if shape := self.shape.get():
            self._reshape(transform(shape))

    def withdraw(self) -> None:
        """From the board to the pane."""
        self._held.put((self.shape.get(), None))

    def put_back(self) -> None:
        self._held.put((None, None))

    def lay(self, placement: Placement) -> None:
        self._aim = middle_of(placement), FINGER_REACH
        self._held.put((shape_of(placement), corner_of(placement)))

    def aim(self, middle: Point, reach: float) -> None:
        """Centre the piece on a point, or on a legal place within reach of it."""
        self._aim = middle, reach
        if shape := self.shape.get():
            self._held.put((shape, self._snap(shape, middle, reach)))

    def follow_finger(self, finger: Point, clearance: float) -> None:
        """Hold the piece above a finger; near the top, where there is no room, beside it."""
        if not (shape := self.shape.get()):
            return
        (x, y), (width, height) = finger, extent(shape)
        above = y - clearance - height / 2
        if y > 0:  # While the finger is on the board, so is the piece.
            above = max(0, above)
        inwards = 1 if x < self._legal.get().grid.size / 2 else -1
        beside = x + inwards * (clearance + width / 2)
        for middle in ((x, above), (beside, above)):
            for reach in (FINGER_REACH, 0):
                origin = self._snap(shape, middle, reach)
                if not (origin and is_under(placed_at(shape, origin), finger, clearance / 2)):
                    self.aim(middle, reach)
                    return

    def nudge(self, right: int, down: int) -> None:
        """By exactly one cell. A piece in the pane goes to the board, where it fits if it can."""
        shape, origin = self._held.get()
        if shape and origin:
            x, y = self._on_board(shape, (origin[0] + right, origin[1] + down))
            self.lay(placed_at(shape, (int(x), int(y))))
        elif shape:
            legal = self._legal.get()
            places = self._places([shape]) or [(cell,) for cell in legal.playable_corners()]
            if places:
                self.aim(min(map(middle_of, places), key=lambda at: dist(at, self._aim[0])), 0.5)

    def point_at(self, point: Point) -> None:
        """A tap. Near a playable corner the piece turns to fit, and another way at each tap."""
        corners = self._legal.get().playable_corners()
        corner = min(corners, key=lambda cell: dist(middle_of((cell,)), point), default=None)
        near = corner is not None and dist(middle_of((corner,)), point) <= MOUSE_REACH
        places = [place for place in self._places(self._shapes()) if near and corner in place]
        if not places:
            self.aim(point, FINGER_REACH)
        elif self._placement() in places:
            self.lay(_next_of(sorted(places), self._placement()))
        else:
            self.lay(places[0])

    def next_fit(self) -> None:
        """Go through every legal move of this piece."""
        if not (places := self._places(self._shapes())):
            raise IllegalMoveError(gettext("That piece fits nowhere now."))
        if self._placement() in places:
            places.sort()
        self.lay(_next_of(places, self._placement()))

    def _placement(self) -> Placement | None:
        preview = self.preview.get()
        return preview.placement if preview else None

    def _shapes(self) -> list[Shape]:
        """The piece's orientations, the present one first."""
        shape = self.shape.get()
        return list(dict.fromkeys([shape, *piece_of(shape).shapes])) if shape else []

    def _places(self, shapes: list[Shape]) -> list[Placement]:
        legal = self._legal.get()
        return [placed_at(shape, origin) for shape in shapes for origin in legal.origins(shape)]

    def _reshape(self, shape: Shape) -> None:
        self._held.put((shape, self._snap(shape, *self._aim) if self.preview.get() else None))

    def _snap(self, shape: Shape, middle: Point, reach: float) -> Cell | None:
        (x, y), (width, height) = middle, extent(shape)
        legal = self._legal.get()
        half = legal.grid.size / 2
        if abs(x - half) > half + MARGIN or abs(y - half) > half + MARGIN:
            return None
        wanted = self._on_board(shape, (x - width / 2, y - height / 2))
        near = [origin for origin in legal.origins(shape) if dist(origin, wanted) <= reach]
        nearest_cell = int(wanted[0] + 0.5), int(wanted[1] + 0.5)
        return min(near, key=lambda origin: dist(origin, wanted), default=nearest_cell)

    def _on_board(self, shape: Shape, origin: Point) -> Point:
        size, (width, height) = self._legal.get().grid.size, extent(shape)
        return max(0, min(origin[0], size - width)), max(0, min(origin[1], size - height))


def _preview(
    held: tuple[Shape | None, Cell | None], state: State, legal: LegalMoves
) -> Preview | None:
    shape, origin = held
    if not (shape and origin):
        return None
    placement = placed_at(shape, origin)
    try:
        rules.check(state, placement)
    except IllegalMoveError as error:
        clashes = legal.grid.cells(legal.grid.bits(placement) & ~legal.free)
        return Preview(placement, str(error), tuple(clashes))
    return Preview(placement, None, ())


def _next_of(items: Sequence[Item], present: Item | None, step: int = 1) -> Item:
    """Round and round. From outside the sequence, its first or its last."""
    if present is not None and present in items:
        return items[(items.index(present) + step) % len(items)]
    return items[0 if step > 0 else -1]
