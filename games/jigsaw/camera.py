"""Which part of the table is on the screen."""

from typing import NamedTuple

from games.jigsaw.geometry import Box, Point


class Camera(NamedTuple):
    scale: float = 1  # pixels for a unit of the table
    origin: Point = 0  # where the table's own origin is on the screen

    @classmethod
    def fitting(cls, box: Box, room: Box) -> "Camera":
        """
        >>> Camera.fitting(Box(0, 0, 10, 10), Box(0, 0, 40, 20))
        Camera(scale=2.0, origin=(10+0j))
        """
        scale = min(max(1, room.width) / box.width, max(1, room.height) / box.height)
        return cls(scale, room.middle - box.middle * scale)

    def to_screen(self, point: Point) -> Point:
        return self.origin + point * self.scale

    def to_table(self, point: Point) -> Point:
        return (point - self.origin) / self.scale

    def box_to_screen(self, box: Box) -> Box:
        return Box.between(self.to_screen(box.start), self.to_screen(box.end))

    def box_to_table(self, box: Box) -> Box:
        return Box.between(self.to_table(box.start), self.to_table(box.end))

    def panned(self, by: Point) -> "Camera":
        return Camera(self.scale, self.origin + by)

    def zoomed(self, factor: float, fixed: Point = 0) -> "Camera":
        """`fixed` is the point of the screen that stays over the same spot."""
        return Camera(self.scale * factor, fixed + (self.origin - fixed) * factor)

    def showing(self, box: Box, room: Box) -> "Camera":
        """Moved, and zoomed out, no more than it takes to have `box` in `room`."""
        camera = self.zoomed(min(1, Camera.fitting(box, room).scale / self.scale), room.middle)
        left, top, right, bottom = camera.box_to_screen(box)
        across = max(0, room.left - left) + min(0, room.right - right)
        return camera.panned(complex(across, max(0, room.top - top) + min(0, room.bottom - bottom)))
