"""One frame of the board: the resting pieces, the strip, the marks, and what is in the hand."""

from cmath import exp, pi
from typing import NamedTuple

from core.board.marks import Mark
from core.web.runtime.browser import Js
from games.jigsaw.camera import Camera
from games.jigsaw.geometry import Box, Point
from games.jigsaw.scene import Scene
from games.jigsaw.strip import Strip
from games.jigsaw.table import Group, Table
from games.jigsaw.ui.layer import Look
from games.jigsaw.ui.pieces import SELECTED, SELECTED_WASH, PiecePainter, Sprite
from games.jigsaw.ui.resting import Resting

MOST_STRIP_SPRITES = 120
SCROLL_BAR = 3  # CSS pixels


class Shown(NamedTuple):
    """All that a frame shows. Lengths on the screen are in CSS pixels."""

    table: Table
    scene: Scene
    camera: Camera
    room: Box
    strip: Strip | None
    scroll: float
    held: tuple[Group, ...]
    shift: Point
    selected: int
    marks: tuple[tuple[int, Mark], ...]  # pieces
    marquee: Box | None
    colour: str
    ghost: bool
    melted: float  # from 0 to 1, once it is finished


class Painter:
    """For one puzzle on a canvas of one size."""

    def __init__(self, canvas: Js, pieces: PiecePainter) -> None:
        self.pieces, self._density = pieces, pieces.density
        self._pen, self._size = canvas.getContext("2d"), (canvas.width, canvas.height)
        self._resting: Resting | None = None
        self._scenes: tuple[Scene, tuple[Group, ...], Scene] | None = None
        self._hand: tuple[object, Sprite] | None = None
        self._waiting: dict[Group, Sprite] = {}
        self._seams: Sprite | None = None

    def paint(self, shown: Shown, last_camera: Camera) -> float | None:
        """The seconds until it wants another frame. The ending starts from `last_camera`."""
        if shown.table.group_count == 1:
            self._paint_ending(shown, last_camera)
            return None
        self._seams = None
        camera = shown.camera.zoomed(self._density)
        look = Look(
            self.pieces, self._resting_scene(shown), shown.selected, shown.colour, shown.ghost
        )
        if not self._resting:
            size = shown.room.end * self._density
            self._resting = Resting(look, round(size.real), round(size.imag), camera)
        wait = self._resting.draw(self._pen, look, camera, busy=bool(shown.held))
        self._paint_marks(shown, camera)
        if shown.strip:
            self._paint_strip(shown, shown.strip)
        if shown.held:
            self._paint_hand(shown, camera)
        else:
            self._hand = None
        return wait

    def release(self) -> None:
        if self._resting:
            self._resting.release()
        self._resting = None

    def _resting_scene(self, shown: Shown) -> Scene:
        if not shown.held:
            return shown.scene
        if not self._scenes or self._scenes[:2] != (shown.scene, shown.held):
            without = shown.scene.without(sum(group.pieces for group in shown.held))
            self._scenes = shown.scene, shown.held, without
        return self._scenes[2]

    def _paint_marks(self, shown: Shown, camera: Camera) -> None:
        held = sum(group.pieces for group in shown.held)
        for piece, mark in shown.marks:
            group = shown.table.group_of(piece)
            if group in shown.scene.lying and not group.pieces & held:
                self._mark(camera, group, piece, mark)
        if shown.marquee:
            pen, box = self._pen, Camera(self._density).box_to_screen(shown.marquee)
            pen.fillStyle, pen.strokeStyle, pen.lineWidth = SELECTED_WASH, SELECTED, self._density
            pen.fillRect(box.left, box.top, box.width, box.height)
            pen.strokeRect(box.left, box.top, box.width, box.height)

    def _mark(self, camera: Camera, group: Group, piece: int, mark: Mark) -> None:
        """A hint is an outline and a ring, which is seen from afar. The cursor is a box."""
        pen, density, puzzle = self._pen, self._density, self.pieces.puzzle
        if mark is Mark.HINT:
            self.pieces.outline(pen, camera, group, self.pieces.path(1 << piece), mark.value)
        pen.beginPath()
        if mark is Mark.HINT:
            middle = camera.to_screen(group.to_table(puzzle.middle(piece)))
            if camera.scale * puzzle.span < 40 * density:
                pen.arc(middle.real, middle.imag, 26 * density, 0, 2 * pi)
        else:
            box = camera.box_to_screen(group.box(puzzle))
            pen.roundRect(box.left, box.top, box.width, box.height, 6 * density)
        for style, width in ("#fff", 5), (mark.value, 3):
            pen.strokeStyle, pen.lineWidth = style, width * density
            pen.stroke()

    def _paint_strip(self, shown: Shown, strip: Strip) -> None:
        pen, density, puzzle = self._pen, self._density, self.pieces.puzzle
        box, waiting = Camera(density).box_to_screen(strip.box), shown.scene.waiting
        for colour in shown.colour, "#ffffff2e":
            pen.fillStyle = colour
            pen.fillRect(int(box.left), int(box.top), box.width + 2, box.height + 2)
        scale, visible = (strip.cell - 2) * density / puzzle.span, strip.visible(shown.scroll)
        held = sum(group.pieces for group in shown.held)
        if len(self._waiting) > MOST_STRIP_SPRITES:
            self._waiting.clear()
        for index, group in enumerate(waiting[visible], visible.start):
            if group.pieces & held:
                continue
            if group not in self._waiting:
                self._waiting[group] = self.pieces.sprite([group], scale)
            middle = strip.middle(index, shown.scroll) * density
            camera = Camera(scale, middle - shown.table.middle(group.root) * scale)
            self._waiting[group].draw(pen, camera)
            if group.pieces & shown.selected:
                path = self.pieces.path(group.pieces)
                self.pieces.outline(pen, camera, group, path, SELECTED, SELECTED_WASH)
            for piece, mark in shown.marks:
                if piece == group.root:
                    self._mark(camera, group, piece, mark)
        if most := strip.most_scroll(len(waiting)):
            part = max(24, strip.length**2 / (most + strip.length))
            end = strip.box.end - strip.along * (strip.length - part) * (1 - shown.scroll / most)
            start = end - strip.along * (part - SCROLL_BAR) - SCROLL_BAR * (1 + 1j)
            bar = Box.between(start * density, end * density)
            pen.fillStyle = "#0000008c"
            pen.fillRect(bar.left, bar.top, bar.width, bar.height)

    def _paint_hand(self, shown: Shown, camera: Camera) -> None:
        moved = camera.panned(shown.shift * camera.scale)
        if not self._hand or self._hand[0] != (shown.held, camera.scale):
            width, height = self._size
            reach = moved.box_to_table(Box(-width, -height, 2 * width, 2 * height))
            sprite = self.pieces.sprite(shown.held, camera.scale, reach, lifted=True)
            self._hand = (shown.held, camera.scale), sprite
        self._hand[1].draw(self._pen, moved)

    def _paint_ending(self, shown: Shown, last_camera: Camera) -> None:
        """The picture glides upright into the middle while its seams fade."""
        self.release()
        pen, frame, group = self._pen, self.pieces.puzzle.frame, shown.table.group_of(0)
        start, end = last_camera.zoomed(self._density), shown.camera.zoomed(self._density)
        left = (1 - min(1, 1.6 * shown.melted)) ** 3
        middle = end.to_screen(frame.middle)
        middle += (start.to_screen(group.to_table(frame.middle)) - middle) * left
        scale = end.scale + (start.scale - end.scale) * left
        turn = exp(0.5j * pi * ((group.turn + 1) % 4 - 1) * left)
        pen.fillStyle = shown.colour
        pen.fillRect(0, 0, *self._size)
        pen.save()
        pen.setTransform(turn.real, turn.imag, -turn.imag, turn.real, middle.real, middle.imag)
        centred = Camera(scale, -frame.middle * scale)
        self.pieces.picture(pen, centred)
        if shown.melted < 1:
            upright = group._replace(origin=0, turn=0)
            self._seams = self._seams or self.pieces.sprite([upright], end.scale)
            pen.globalAlpha = min(1, 1.6 * (1 - shown.melted))
            self._seams.draw(pen, centred)
        pen.restore()
