"""The resting pieces, at the price of one or two copies a frame.

A sharp layer covers the room, and a coarse one the whole table. While the camera moves, both are
only stretched. Once it rests, the sharp one is painted again over a few frames.
"""

from math import ceil, sqrt

from core.web.runtime.browser import Js, now
from games.jigsaw.camera import Camera
from games.jigsaw.geometry import Box
from games.jigsaw.scene import dirty_boxes
from games.jigsaw.ui.layer import Layer, Look

OVERVIEW_PIXELS = 2_500_000
PIECES_A_FRAME = 40
REST = 0.2  # seconds


class Resting:
    def __init__(self, look: Look, width: int, height: int, camera: Camera) -> None:
        self._look = look
        self._sharp = Layer(width, height, camera)
        self._sharp.paint_all(look, camera)
        self._overview = _overview(look)
        self._camera, self._moved_at = camera, 0.0

    def draw(self, pen: Js, look: Look, camera: Camera, *, busy: bool) -> float | None:
        """The seconds until it wants another frame, if any. The overview waits while `busy`."""
        sharp = self._sharp
        if look != self._look:
            self._change(look, camera)
        if camera != self._camera:
            self._camera, self._moved_at = camera, now()
        if camera == sharp.camera and sharp.stale:
            sharp.refresh(look, PIECES_A_FRAME)
        elif camera == sharp.camera:
            self._overview.refresh(look, 0 if busy else PIECES_A_FRAME)
        elif self._few_show(camera):
            sharp.paint_all(look, camera)
        elif now() - self._moved_at > 0.9 * REST:
            sharp.aim(camera, self._overview, look.colour)
        else:
            self._draw_surroundings(pen, camera)
        sharp.draw(pen, camera)
        if camera != sharp.camera:
            return REST
        return 0 if sharp.stale or (self._overview.stale and not busy) else None

    def release(self) -> None:
        self._sharp.release()
        self._overview.release()

    def _change(self, look: Look, camera: Camera) -> None:
        old, self._look, density = self._look, look, look.painter.density
        if (old.colour, old.ghost) != (look.colour, look.ghost):
            self._sharp.paint_all(look, camera)
            self._overview.spoil_all()
            return
        boxes = dirty_boxes(old.scene, look.scene, old.selected ^ look.selected)
        for box in self._sharp.on_canvas(boxes, density):
            self._sharp.paint(look, box)
        covered = self._overview.camera.box_to_table(self._overview.box)
        if Box.around([covered, *boxes]) == covered:
            self._overview.spoil(boxes, density)
        else:
            self._overview.release()
            self._overview = _overview(look)

    def _draw_surroundings(self, pen: Js, camera: Camera) -> None:
        """The overview, wherever the sharp layer no longer reaches."""
        room = self._sharp.box
        box = camera.box_to_screen(self._sharp.camera.box_to_table(room))
        box = Box.between(room.nearest(box.start), room.nearest(box.end))
        left, top, right, bottom = ceil(box.left), ceil(box.top), int(box.right), int(box.bottom)
        pen.fillStyle = self._look.colour
        for band in (
            room._replace(bottom=top),
            room._replace(top=bottom),
            Box(0, top, left, bottom),
            Box(right, top, room.right, bottom),
        ):
            if band.width > 0 and band.height > 0:
                pen.fillRect(band.left, band.top, band.width, band.height)
                self._overview.draw_part(pen, camera, band)

    def _few_show(self, camera: Camera) -> bool:
        """So few that painting them is as quick as making do."""
        look, area = self._look, camera.box_to_table(self._sharp.box)
        groups = look.scene.meeting(area)
        return (
            len(groups) <= PIECES_A_FRAME
            and sum(look.painter.shown(group, area).bit_count() for group in groups)
            <= PIECES_A_FRAME
        )


def _overview(look: Look) -> Layer:
    box = Box.around([look.scene.puzzle.frame, *look.scene.lying.values()])
    box = box.grown(min(box.width, box.height) / 5)
    scale = sqrt(OVERVIEW_PIXELS / (box.width * box.height))
    return Layer(
        ceil(box.width * scale), ceil(box.height * scale), Camera(scale, -box.start * scale)
    )
