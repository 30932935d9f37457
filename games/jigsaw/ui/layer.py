"""A picture of the table with all that rests on it. Only what changes is painted again."""

from collections.abc import Sequence
from math import ceil, floor
from typing import NamedTuple

from core.web.runtime.browser import Js, new_canvas
from games.jigsaw.camera import Camera
from games.jigsaw.geometry import Box
from games.jigsaw.puzzle import Pieces
from games.jigsaw.scene import Scene
from games.jigsaw.ui.pieces import PiecePainter

GHOST_GROUND, GHOST_OPACITY = "#e6e4dfb8", 0.42  # Pale, so that no piece is taken for it.
TILES = 4  # each way, when all is to be painted again a little at a time
MOST_BOXES = 40
SPILL = 4  # CSS pixels that an outline may reach beyond a group's box


class Look(NamedTuple):
    painter: PiecePainter
    scene: Scene
    selected: Pieces
    colour: str
    ghost: bool


class Layer:
    """`stale` holds the boxes of its canvas that are out of date."""

    def __init__(self, width: int, height: int, camera: Camera) -> None:
        self.canvas, self.camera = new_canvas(width, height), camera
        self.box = Box(0, 0, width, height)
        self._pen = self.canvas.getContext("2d")
        self.stale: list[Box] = []
        self.spoil_all()

    def spoil_all(self) -> None:
        width, height = ceil(self.box.width / TILES), ceil(self.box.height / TILES)
        tiles = [
            Box(x * width, y * height, (x + 1) * width, (y + 1) * height)
            for x in range(TILES)
            for y in range(TILES)
        ]
        self.stale = sorted(tiles, key=lambda tile: -abs(tile.middle - self.box.middle))

    def on_canvas(self, boxes: Sequence[Box], density: float) -> list[Box]:
        """Boxes of the table in whole pixels. Many become one."""
        boxes = [Box.around(boxes)] if len(boxes) > MOST_BOXES else boxes
        grown = (self.camera.box_to_screen(box).grown(SPILL * density) for box in boxes)
        return [
            Box(floor(box.left), floor(box.top), ceil(box.right), ceil(box.bottom))
            for box in (
                Box.between(self.box.nearest(box.start), self.box.nearest(box.end)) for box in grown
            )
            if box.width and box.height
        ]

    def spoil(self, boxes: Sequence[Box], density: float) -> None:
        self.stale += self.on_canvas(boxes, density)
        if len(self.stale) > MOST_BOXES:
            self.spoil_all()

    def refresh(self, look: Look, pieces: int) -> None:
        """Paint stale boxes until about so many pieces have been drawn."""
        while self.stale and pieces > 0:
            pieces -= self.paint(look, self.stale.pop())

    def paint_all(self, look: Look, camera: Camera) -> None:
        self.camera, self.stale = camera, []
        self.paint(look, self.box)

    def paint(self, look: Look, box: Box) -> int:
        """Returns how many pieces that took."""
        pen, painter, camera = self._pen, look.painter, self.camera
        area = camera.box_to_table(box.grown(SPILL * painter.density))
        groups = look.scene.meeting(area)
        pen.save()
        pen.beginPath()
        pen.rect(box.left, box.top, box.width, box.height)
        pen.clip()
        pen.fillStyle = look.colour
        pen.fill()
        if area.meets(painter.puzzle.frame):
            self._paint_frame(look)
        painter.draw(pen, camera, groups, area, look.selected)
        pen.restore()
        return sum(painter.shown(group, area).bit_count() for group in groups)

    def draw(self, pen: Js, camera: Camera) -> None:
        """As another camera sees it, which is quick, and blurred if that has zoomed in."""
        box = camera.box_to_screen(self.camera.box_to_table(self.box))
        if camera.scale == self.camera.scale:  # Whole pixels make it a plain copy.
            pen.drawImage(self.canvas, round(box.left), round(box.top))
        else:
            pen.drawImage(self.canvas, box.left, box.top, box.width, box.height)

    def draw_part(self, pen: Js, camera: Camera, box: Box) -> None:
        """Only into a box of the screen."""
        part = self.camera.box_to_screen(camera.box_to_table(box))
        source = part.left, part.top, part.width, part.height
        pen.drawImage(self.canvas, *source, box.left, box.top, box.width, box.height)

    def aim(self, camera: Camera, backdrop: "Layer", colour: str) -> None:
        """Take another camera, and make do with the old pixels until the new are painted."""
        pen = self._pen
        pen.save()
        pen.globalCompositeOperation = "copy"
        self.draw(pen, camera)
        pen.globalCompositeOperation, pen.fillStyle = "destination-over", colour
        backdrop.draw(pen, camera)
        pen.fillRect(*self.box)
        pen.restore()
        self.camera = camera
        self.spoil_all()

    def release(self) -> None:
        self.canvas.width = self.canvas.height = 0  # An iPhone is slow to free a canvas by itself.

    def _paint_frame(self, look: Look) -> None:
        pen, frame = self._pen, self.camera.box_to_screen(look.painter.puzzle.frame)
        rectangle = frame.left, frame.top, frame.width, frame.height
        pen.fillStyle, pen.strokeStyle, pen.lineWidth = (
            "#00000017",
            "#8888888c",
            look.painter.density,
        )
        pen.fillRect(*rectangle)
        pen.strokeRect(*rectangle)
        if look.ghost:
            pen.fillStyle = GHOST_GROUND
            pen.fillRect(*rectangle)
            pen.globalAlpha = GHOST_OPACITY
            look.painter.picture(pen, self.camera)
            pen.globalAlpha = 1
