"""Draws pieces from their outlines, so they are sharp at any size. Cameras are in device pixels."""

from collections.abc import Iterable, Sequence
from functools import cache
from math import ceil, sqrt
from typing import NamedTuple

from core.web.runtime.browser import Js, js_value, new_canvas, window
from games.jigsaw.camera import Camera
from games.jigsaw.cut import Edge
from games.jigsaw.geometry import TURNS, Box, Point
from games.jigsaw.puzzle import WIDTH, Pieces, Puzzle, each
from games.jigsaw.table import Group

SMALLEST_BEVELLED = 22  # CSS pixels; a smaller piece gets a plain outline, which is far cheaper
LIGHT, SHADE, SEAM, THICKNESS = "#ffffff47", "#00000047", "#00000066", "#00000070"
SELECTED, SELECTED_WASH = "#2f7bff", "#2f7bff40"
MOST_SPRITE_PIXELS = 5_000_000
SHADOW_BLUR = 5  # CSS pixels


class Sprite(NamedTuple):
    canvas: Js
    box: Box  # on the table

    def draw(self, pen: Js, camera: Camera) -> None:
        box = camera.box_to_screen(self.box)
        pen.drawImage(
            self.canvas, round(box.left), round(box.top), round(box.width), round(box.height)
        )


class PiecePainter:
    def __init__(self, puzzle: Puzzle, image: Js) -> None:
        self.puzzle, self.image = puzzle, image
        self.density = 1.0
        self._halves = [image]
        self._patterns: dict[Js, Js] = {}
        self._new_path = window.Path2D.new
        self._paths: dict[int, Js] = {}
        self._words = cache(_words)

    def path(self, pieces: Pieces) -> Js:
        """In the picture's own place."""
        if pieces.bit_count() > 1:
            path = self._new_path()
            add = path.addPath
            for piece in each(pieces):
                add(self.path(1 << piece))
            return path
        if (piece := pieces.bit_length() - 1) not in self._paths:
            start, *curves = self.puzzle.cut.outline(piece, self._words)
            self._paths[piece] = self._new_path(f"M{start}C{' '.join(curves)}Z")
        return self._paths[piece]

    def shown(self, group: Group, area: Box) -> Pieces:
        """Those of its pieces that may show in an area of the table."""
        if group.is_loose:
            return group.pieces
        inside = Box.between(group.to_picture(area.start), group.to_picture(area.end))
        return group.pieces & self.puzzle.within(inside)

    def draw(
        self, pen: Js, camera: Camera, groups: Iterable[Group], area: Box, selected: Pieces = 0
    ) -> None:
        scale = camera.scale
        pattern, bevelled = (
            self._pattern(pen, scale),
            scale * WIDTH >= SMALLEST_BEVELLED * self.density,
        )
        bevel = max(0.55 * self.density, 0.013 * scale * WIDTH) * (1 + 1j)
        place, fill, stroke = pen.setTransform, pen.fill, pen.stroke
        pen.save()
        pen.fillStyle, pen.strokeStyle, pen.lineWidth = pattern, SEAM, 0.8 / scale
        for group in groups:
            if not (pieces := self.shown(group, area)):
                continue
            path = self.path(pieces)
            if not bevelled:
                place(*matrix(camera, group))
                fill(path)
                stroke(path)
            else:
                pen.save()
                place(*matrix(camera, group, bevel * (1.2 + 0.4j)))
                pen.fillStyle = THICKNESS
                fill(path)
                place(*matrix(camera, group))
                pen.fillStyle = pattern
                fill(path)
                stroke(path)
                pen.clip(path)
                pen.lineWidth = 2 * bevel.real / scale
                for colour, shift in (LIGHT, bevel), (SHADE, -bevel * 0.8):
                    place(*matrix(camera, group, shift))
                    pen.strokeStyle = colour
                    stroke(path)
                pen.restore()
            if pieces & selected:
                self.outline(pen, camera, group, path, SELECTED, SELECTED_WASH)
        pen.restore()

    def outline(
        self, pen: Js, camera: Camera, group: Group, path: Js, colour: str, wash: str = "#0000"
    ) -> None:
        """With a white rim, so that it shows on any picture and any table."""
        pen.save()
        pen.setTransform(*matrix(camera, group))
        pen.fillStyle, pen.lineJoin = wash, "round"
        pen.fill(path)
        for style, width in ("#fff", 4.5), (colour, 2.5):
            pen.strokeStyle, pen.lineWidth = style, width * self.density / camera.scale
            pen.stroke(path)
        pen.restore()

    def picture(self, pen: Js, camera: Camera) -> None:
        """The whole of it, in the frame."""
        box = camera.box_to_screen(self.puzzle.frame)
        pen.drawImage(self._source(camera.scale), box.left, box.top, box.width, box.height)

    def sprite(
        self,
        groups: Sequence[Group],
        scale: float,
        within: Box | None = None,
        *,
        lifted: bool = False,
    ) -> Sprite:
        """Groups on a canvas of their own, as far as they are `within` a box of the table."""
        margin = (4 * SHADOW_BLUR if lifted else 2) * self.density / scale
        box = Box.around(group.box(self.puzzle) for group in groups).grown(margin)
        if within:
            box = Box.between(within.nearest(box.start), within.nearest(box.end)).grown(1)
        scale = min(scale, sqrt(MOST_SPRITE_PIXELS / (box.width * box.height)))
        size = complex(ceil(box.width * scale), ceil(box.height * scale))
        box = Box.between(box.start, box.start + size / scale)
        canvas = new_canvas(int(size.real), int(size.imag))
        self.draw(canvas.getContext("2d"), Camera(scale, -box.start * scale), groups, box)
        if lifted:
            _add_shadow(canvas, SHADOW_BLUR * self.density)
        return Sprite(canvas, box)

    def _source(self, scale: float) -> Js:
        """The picture, halved until it is near to the size wanted: a canvas shrinks badly."""
        level, wanted = 0, scale * self.puzzle.frame.width
        while (image := self._halves[level]).width > 2 * max(wanted, 16):
            level += 1
            if level == len(self._halves):
                half = new_canvas(ceil(image.width / 2), ceil(image.height / 2))
                half.getContext("2d").drawImage(image, 0, 0, half.width, half.height)
                self._halves.append(half)
        return image

    def _pattern(self, pen: Js, scale: float) -> Js:
        image, frame = self._source(scale), self.puzzle.frame
        if image.width not in self._patterns:
            pattern = self._patterns[image.width] = pen.createPattern(image, "no-repeat")
            pattern.setTransform(
                js_value({"a": frame.width / image.width, "d": frame.height / image.height})
            )
        return self._patterns[image.width]


def matrix(camera: Camera, group: Group, nudge: Point = 0) -> tuple[float, ...]:
    """The canvas transform that takes the picture to where a group is on the screen."""
    turn, origin = TURNS[group.turn] * camera.scale, camera.to_screen(group.origin) + nudge
    return turn.real, turn.imag, -turn.imag, turn.real, origin.real, origin.imag


def _words(edge: Edge) -> list[str]:
    return [f"{int(point.real)} {int(point.imag)}" for point in edge]


def _add_shadow(canvas: Js, blur: float) -> None:
    """A small copy, enlarged again, is soft, and far cheaper than a real blur."""
    width, height = canvas.width, canvas.height
    small = new_canvas(ceil(width / blur), ceil(height / blur))
    pen = small.getContext("2d")
    pen.imageSmoothingQuality = "medium"
    pen.drawImage(canvas, 0, 0, small.width, small.height)
    pen.globalCompositeOperation, pen.fillStyle = "source-in", "#00000080"
    pen.fillRect(0, 0, small.width, small.height)
    pen = canvas.getContext("2d")
    pen.globalCompositeOperation = "destination-over"
    pen.drawImage(small, 0.7 * blur, 1.3 * blur, width, height)
