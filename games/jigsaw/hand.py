"""What the player has selected and is carrying, by pointer or by key."""

from collections.abc import Callable
from math import ceil, sqrt

from core.observable import Observable, Writable
from games.jigsaw.geometry import Point
from games.jigsaw.puzzle import WIDTH, Pieces
from games.jigsaw.rules import Move, Place
from games.jigsaw.snapping import dropped
from games.jigsaw.sorting import put_back
from games.jigsaw.strip import FEW_PIECES
from games.jigsaw.table import Group
from games.jigsaw.view import View

# How near a fit must be: so many CSS pixels, but within these parts of a piece.
SNAP, TIGHTEST, TIGHTEST_FOR_A_CHILD, LOOSEST = 14, 0.2, 0.35, 0.6


class Hand:
    """It carries `groups`, held by `piece`, and `shift` is how far it has taken them."""

    def __init__(self, view: View, ghost: Observable[bool], move: Callable[[Move], object]) -> None:
        self._view, self._ghost, self._move = view, ghost, move
        self.selected: Writable[Pieces] = Writable(0)
        self.groups: Writable[tuple[Group, ...]] = Writable(())
        self.shift: Writable[Point] = Writable(0)
        self.piece = 0
        self._lifted_at: Point = 0

    @property
    def position(self) -> Point:
        """Of the middle of `piece`, on the table."""
        return self._lifted_at + self.shift.get()

    def toggle(self, piece: int) -> None:
        pieces = self._view.table.get().group_of(piece).pieces
        self.selected.set(lambda now: now & ~pieces if now & pieces else now | pieces)

    def lift(self, piece: int) -> None:
        """A selected piece brings the others. Those from the strip gather round it."""
        table, scene = self._view.table.get(), self._view.scene.get()
        held, selected = table.group_of(piece), self.selected.get()
        if not selected & held.pieces:
            self.selected.put(selected := 0)
        waiting = [group for group in scene.waiting if group.pieces & selected and group != held]
        lying = [group for group in scene.lying if group.pieces & selected and group != held]
        if held in scene.waiting:
            lying, waiting = [], waiting + [group for group in lying if group.is_loose]
        self.piece, self._lifted_at = piece, table.middle(piece)
        side = ceil(sqrt(len(waiting) + 1))
        for index, group in enumerate(waiting, 1):
            spot = self._lifted_at + complex(index % side, -(index // side)) * table.puzzle.span
            lying.append(group.shifted(spot - table.middle(group.root)))
        self.shift.put(0)
        self.groups.put((*lying, held))

    def carry_to(self, position: Point) -> None:
        self.shift.put(position - self._lifted_at)

    def turn(self) -> None:
        self.groups.set(lambda groups: tuple(group.turned(self._lifted_at) for group in groups))

    def turn_in_place(self, piece: int) -> None:
        self.selected.put(0)
        self.lift(piece)
        self.turn()
        if (group := self.groups.get()[0]).queue:
            self._play((Place.of(group, group.queue),))
        else:
            self.drop()

    def let_go(self) -> None:
        """Without a move: all is back where it was."""
        self.groups.put(())

    def drop(self) -> None:
        """One group snaps to what it fits. Several are only being sorted, and join nothing."""
        view, table = self._view, self._view.table.get()
        groups = [group.shifted(self.shift.get()) for group in self.groups.get()]
        if len(groups) > 1:
            self._play(tuple(map(Place.of, groups)))
        elif groups:
            self.selected.put(0)
            place = dropped(table, groups[0], self._tolerance(), view.in_sight, self._ghost.get())
            was = table.group_of(place.piece)
            self._play(() if place == Place.of(was, was.queue) else (place,))

    def drop_in_strip(self, point: Point) -> None:
        """Loose pieces go in where the point is. Joined ones go back to where they lay."""
        view, table = self._view, self._view.table.get()
        strip, waiting = view.strip.get(), view.scene.get().waiting
        groups = [group for group in self.groups.get() if group.is_loose and not group.queue]
        queue = 1
        if strip and waiting:
            queue = waiting[min(strip.index_at(point, view.scroll.get()), len(waiting) - 1)].queue
        self.selected.put(0)
        self._play(put_back(table, groups, queue) if groups else ())

    def _play(self, move: Move) -> None:
        try:
            if move:
                self._move(move)
        finally:
            self.let_go()

    def _tolerance(self) -> float:
        puzzle = self._view.table.get().puzzle
        side = min(WIDTH, puzzle.height)
        tightest = TIGHTEST_FOR_A_CHILD if puzzle.count <= FEW_PIECES else TIGHTEST
        return max(tightest * side, min(SNAP / self._view.camera.get().scale, LOOSEST * side))
