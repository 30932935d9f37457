"""Playing by keyboard. The cursor is on a piece, and a lifted piece steps from cell to cell."""

from collections.abc import Callable
from math import floor

from core.i18n import gettext, ngettext
from core.observable import Writable
from core.play.rules import Cell
from core.words import place_name
from games.jigsaw.geometry import Point
from games.jigsaw.hand import Hand
from games.jigsaw.puzzle import WIDTH
from games.jigsaw.view import View

SIDES = {
    (1, 0, 0, 0): gettext("A piece that is flat on the left"),
    (0, 1, 0, 0): gettext("A piece that is flat at the top"),
    (0, 0, 1, 0): gettext("A piece that is flat on the right"),
    (0, 0, 0, 1): gettext("A piece that is flat at the bottom"),
    (0, 0, 0, 0): gettext("An inner piece"),
}


class Cursor:
    """Hidden until a key is used. It comes back where it was."""

    def __init__(self, view: View, hand: Hand, announce: Callable[[str], object]) -> None:
        self._view, self._hand, self._announce = view, hand, announce
        self.piece: Writable[int | None] = Writable(None)
        self.in_use = False
        self._last: Point | None = None  # on the screen
        self._cell: Cell = (0, 0)  # in the frame, where a loose piece was last carried

    def hide(self) -> None:
        self.piece.put(None)

    def start_afresh(self) -> None:
        """The next puzzle may be too small to have the last one's cell."""
        self._cell = (0, 0)
        self.hide()

    def put_away(self) -> None:
        self.in_use = False
        self.hide()

    def show(self, piece: int) -> None:
        self.in_use = True
        self.piece.put(piece)
        self._view.reveal(piece)
        self._last = self._view.spot(piece)
        self._announce(self._describe(piece))

    def step(self, way: Point, cells: int = 1) -> None:
        if self._hand.groups.get():
            x, y = self._cell_under(self._hand.position)
            self._carry((x + round(way.real) * cells, y + round(way.imag) * cells))
        elif (piece := self._current()) is not None:
            spots = self._spots()
            here = spots.pop(self._view.table.get().group_of(piece).root)
            offsets = {root: (spot - here) / way for root, spot in spots.items()}
            ahead = {
                root: to.real + 3 * abs(to.imag) for root, to in offsets.items() if to.real > 1
            }
            self.show(min(ahead, key=ahead.__getitem__, default=piece))

    def cycle(self, by: int) -> None:
        """Through every group in reading order, which also reaches one that lies under another."""
        if not self._hand.groups.get() and (piece := self._current()) is not None:
            spots = self._spots()
            roots = sorted(
                spots, key=lambda root: (round(spots[root].imag), spots[root].real, root)
            )
            at = roots.index(self._view.table.get().group_of(piece).root)
            self.show(roots[(at + by) % len(roots)])

    def lift_or_drop(self) -> None:
        """A loose piece jumps to where the last one was taken, which is where the work is."""
        view, hand = self._view, self._hand
        if hand.groups.get():
            waited = hand.groups.get()[-1].queue
            hand.drop()
            if waited or view.table.get().group_of(hand.piece).is_loose:
                self.hide()  # It comes back among the pieces that this one came from.
        elif (piece := self._current()) is not None:
            hand.lift(piece)
            alone = len(hand.groups.get()) == 1
            fresh = hand.groups.get()[-1].queue and (alone or view.strip.get())
            self._carry(self._cell if fresh else self._cell_under(hand.position))

    def turn(self) -> None:
        if self._hand.groups.get():
            self._hand.turn()
        elif (piece := self._current()) is not None:
            self._hand.turn_in_place(piece)

    def select(self) -> None:
        if not self._hand.groups.get() and (piece := self._current()) is not None:
            self._hand.toggle(piece)
            count = self._hand.selected.get().bit_count()
            self._announce(
                ngettext("{count} piece is selected.", "{count} pieces are selected.", count)
            )

    def _current(self) -> int | None:
        """The piece under the cursor. If there is none the cursor appears, and that is all."""
        piece, spots = self.piece.get(), self._spots()
        if piece is not None and self._view.table.get().group_of(piece).root in spots:
            return piece
        near = self._view.room.get().middle if self._last is None else self._last
        self.show(min(spots, key=lambda root: abs(spots[root] - near)))
        return None

    def _spots(self) -> dict[int, Point]:
        """On the screen, by each group's root."""
        view = self._view
        scene, strip, camera = view.scene.get(), view.strip.get(), view.camera.get()
        spots = {group.root: camera.to_screen(box.middle) for group, box in scene.lying.items()}
        for index, group in enumerate(scene.waiting if strip else ()):
            assert strip
            spots[group.root] = strip.middle(index, view.scroll.get())
        return spots

    def _cell_under(self, point: Point) -> Cell:
        return floor(point.real / WIDTH), floor(point.imag / self._view.table.get().puzzle.height)

    def _carry(self, cell: Cell) -> None:
        puzzle, (x, y) = self._view.table.get().puzzle, cell
        self._hand.carry_to(complex((x + 0.5) * WIDTH, (y + 0.5) * puzzle.height))
        self._view.reveal_spots(self._hand.position)
        if puzzle.frame.holds(self._hand.position):
            self._cell = cell
            # Translators: Where a piece that is being carried is now.
            self._announce(gettext("Over {place}", place=place_name(cell)))
        else:
            self._announce(gettext("Outside the frame"))

    def _describe(self, piece: int) -> str:
        table = self._view.table.get()
        group, puzzle = table.group_of(piece), table.puzzle
        if not group.is_loose:
            count = group.pieces.bit_count()
            return ngettext("A group of {count} piece", "A group of {count} pieces", count)
        row, column = divmod(piece, puzzle.columns)
        flat = [column == 0, row == 0, column == puzzle.columns - 1, row == puzzle.rows - 1]
        left, top, right, bottom = (flat[side - group.turn] for side in range(4))
        return SIDES.get((left, top, right, bottom), gettext("A corner piece"))
