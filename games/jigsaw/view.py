"""The table as it is on the screen: the camera, the strip, and what is in sight."""

from core.observable import Derived, Observable, Writable
from games.jigsaw.camera import Camera
from games.jigsaw.geometry import Box, Point
from games.jigsaw.puzzle import WIDTH, Pieces
from games.jigsaw.scene import Scene, scene_of
from games.jigsaw.strip import Strip
from games.jigsaw.table import Group, Table

MARGIN = 8  # CSS pixels, like all lengths on the screen
LARGEST_PIECE = 400
CLOSER = 2


class View:
    """`hidden` are loose pieces that are out of sight, and `first` lead the strip."""

    def __init__(
        self, table: Observable[Table], hidden: Observable[Pieces], first: Observable[Pieces]
    ) -> None:
        self.table, self._hidden = table, hidden
        self.size: Writable[Point] = Writable(800 + 600j)
        self.camera = Writable(Camera())
        self.strip: Observable[Strip | None] = Derived(_strip, table, self.size)
        self.room: Observable[Box] = Derived(_room, self.size, self.strip)
        self._last: Scene | None = None
        self.scene: Observable[Scene] = Derived(
            self._scene,
            table,
            hidden,
            self.strip.map(lambda strip: strip.lanes if strip else 0),
            first,
        )
        self._bounds = self.scene.map(_bounds)
        self._scroll = Writable(0.0)
        self.scroll: Observable[float] = Derived(_scroll, self._scroll, self.strip, self.scene)
        self._fitted = True

    def in_sight(self, group: Group) -> bool:
        """Whether it lies on the table, and so can be joined."""
        waits = group.queue and self.strip.get()
        return not (waits or (group.is_loose and group.pieces & self._hidden.get()))

    def in_strip(self, point: Point) -> bool:
        strip = self.strip.get()
        return bool(strip and strip.depth(point) >= 0)

    def piece_at(self, point: Point, slop: float = 0) -> int | None:
        scene, strip, camera = self.scene.get(), self.strip.get(), self.camera.get()
        if strip and self.in_strip(point):
            index = strip.index_at(point, self.scroll.get())
            return scene.waiting[index].root if index < len(scene.waiting) else None
        return scene.piece_at(camera.to_table(point), slop / camera.scale)

    def spot(self, piece: int) -> Point:
        """Where a piece's middle is on the screen, or would be if it were scrolled to."""
        table, strip, waiting = self.table.get(), self.strip.get(), self.scene.get().waiting
        if strip and (group := table.group_of(piece)) in waiting:
            return strip.middle(waiting.index(group), self.scroll.get())
        return self.camera.get().to_screen(table.middle(piece))

    def resize(self, size: Point) -> None:
        """A table that the player has not moved fits the new size. Any other keeps its middle."""
        before = self.room.get().middle
        self.size.put(size)
        self.fit() if self._fitted else self.pan(self.room.get().middle - before)

    def fit(self) -> None:
        self.camera.put(self._fitting())
        self._fitted = True

    def restore(self, camera: Camera, scroll: float = 0) -> None:
        self._fitted = camera == self.camera.get()
        self.camera.put(camera)
        self._scroll.put(scroll)

    def zoom_in_or_fit(self, point: Point) -> None:
        bounds = self.camera.get().box_to_screen(self._bounds.get())
        self.zoom(CLOSER, bounds.nearest(point)) if self._fitted else self.fit()

    def show_laid_out(self) -> None:
        """After the loose pieces have all moved."""
        self._scroll.put(0) if self.strip.get() else self.fit()

    def pan(self, by: Point) -> None:
        self._aim(self.camera.get().panned(by))

    def zoom(self, factor: float, fixed: Point | None = None) -> None:
        camera, fitting = self.camera.get(), self._fitting().scale
        least, most = min(camera.scale, fitting / 2), max(2 * fitting, LARGEST_PIECE / WIDTH)
        factor = max(least, min(camera.scale * factor, most)) / camera.scale
        self._aim(camera.zoomed(factor, self.room.get().middle if fixed is None else fixed))

    def scroll_by(self, length: float) -> None:
        self._scroll.put(self.scroll.get() + length)

    def overhang(self) -> Box:
        """How far the frame and the pieces reach beyond each side of the room."""
        box, room = self.camera.get().box_to_screen(self._bounds.get()), self.room.get()
        return Box(*(side - edge for side, edge in zip(box, room, strict=True)))

    def reveal(self, *pieces: int) -> None:
        table, strip, spots = self.table.get(), self.strip.get(), []
        for piece in pieces:
            if strip and table.group_of(piece).queue:
                along, half = strip.split(self.spot(piece))[0], strip.cell / 2
                self.scroll_by(min(0, along - half) + max(0, along + half - strip.length))
            else:
                spots.append(table.middle(piece))
        if spots:
            self.reveal_spots(*spots)

    def reveal_spots(self, *spots: Point) -> None:
        box = Box.around(Box.between(spot, spot) for spot in spots)
        box = box.grown(self.table.get().puzzle.span * 0.4)
        camera = self.camera.get().showing(box, self.room.get())
        if abs(camera.origin - self.camera.get().origin) >= 1:
            self.camera.put(camera)
            self._fitted = False

    def _fitting(self) -> Camera:
        table = self.table.get()
        box = table.puzzle.frame if table.group_count == 1 else self._bounds.get()
        return Camera.fitting(box, self.room.get().grown(-MARGIN))

    def _aim(self, camera: Camera) -> None:
        """The middle of the room stays over the table, so that it cannot be lost."""
        middle = self.room.get().middle
        bounds = camera.box_to_screen(self._bounds.get())
        self.camera.put(camera.panned(middle - bounds.nearest(middle)))
        self._fitted = False

    def _scene(self, table: Table, hidden: Pieces, lanes: int, first: Pieces) -> Scene:
        self._last = scene_of(table, hidden, lanes, first, self._last)
        return self._last


def _bounds(scene: Scene) -> Box:
    strays = (box for group, box in scene.lying.items() if not group.is_home)
    return Box.around([scene.puzzle.frame, *strays])


def _strip(table: Table, size: Point) -> Strip | None:
    return Strip.of(size, table.puzzle.count) if table.group_count > 1 else None


def _room(size: Point, strip: Strip | None) -> Box:
    if not strip:
        return Box.between(0, size)
    return Box(0, 0, strip.box.left or size.real, strip.box.top or size.imag)


def _scroll(wanted: float, strip: Strip | None, scene: Scene) -> float:
    return max(0, min(wanted, strip.most_scroll(len(scene.waiting)))) if strip else 0
