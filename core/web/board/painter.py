"""Puts scenes on a canvas with few calls, since every call from Python costs microseconds."""

from collections import defaultdict
from collections.abc import Callable

from core.board.scene import Look, Run, Scene, dirty_runs
from core.board.viewport import Viewport
from core.web.runtime.browser import Js, new_canvas, window

Paint = Callable[[Js, Look, int, int], None]
"""Draws a look with a 2D context, in the box from (0, 0) to (width, height) device pixels."""

MOST_STAMPS = 600


class Painter:
    """Each look is painted once, on a stamp. All dirty cells of a look then take one fill."""

    def __init__(self, canvas: Js, paint: Paint) -> None:
        self._canvas = canvas
        self._pen = canvas.getContext("2d")
        self._paint = paint
        self._stamps: dict[Look, Js] = {}
        self._ground = ""
        self._shown: Scene | None = None
        self._view: Viewport | None = None

    def forget(self) -> None:
        """For when the same looks are to be painted differently, as after a change of theme."""
        self._stamps.clear()
        self._shown = None

    def draw(self, scene: Scene, view: Viewport) -> None:
        if view != self._view:
            self._move_to(view)
        if scene == self._shown:
            return
        if len(self._stamps) > MOST_STAMPS:
            self._stamps.clear()
        runs_by_look: defaultdict[Look, list[Run]] = defaultdict(list)
        for run in dirty_runs(self._shown, scene, *view.visible()):
            runs_by_look[run.look].append(run)
        for look, runs in runs_by_look.items():
            self._fill(self._stamp(look, view), runs, view)
        self._draw_sprites(scene, view)
        self._shown = scene

    def _move_to(self, view: Viewport) -> None:
        old, self._view, self._shown = self._view, view, None
        if not old or (old.cell_width, old.cell_height) != (view.cell_width, view.cell_height):
            self._stamps.clear()
        if not old or (old.width, old.height) != (view.width, view.height):
            self._canvas.width, self._canvas.height = view.width, view.height
        self._pen.setTransform(1, 0, 0, 1, view.left, view.top)

    def _stamp(self, look: Look, view: Viewport) -> Js:
        if look not in self._stamps:
            if not self._stamps:
                self._ground = window.getComputedStyle(self._canvas).backgroundColor
            stamp = new_canvas(view.cell_width, view.cell_height)
            pen = stamp.getContext("2d")
            pen.fillStyle = self._ground  # Opaque, so that a stamp covers what was there.
            pen.fillRect(0, 0, view.cell_width, view.cell_height)
            self._paint(pen, look, view.cell_width, view.cell_height)
            self._stamps[look] = stamp
        return self._stamps[look]

    def _fill(self, stamp: Js, runs: list[Run], view: Viewport) -> None:
        width, height = view.cell_width, view.cell_height
        if len(runs) == 1 and runs[0].length == 1:
            self._pen.drawImage(stamp, runs[0].x * width, runs[0].y * height)
            return
        outline = "".join(
            f"M{x * width} {y * height}h{length * width}v{height}H{x * width}z"
            for _, x, y, length in runs
        )
        self._pen.fillStyle = self._pen.createPattern(stamp, "repeat")
        self._pen.fill(window.Path2D.new(outline))

    def _draw_sprites(self, scene: Scene, view: Viewport) -> None:
        pen, across, down = self._pen, view.cell_width, view.cell_height
        for look, x, y, width, height in scene.sprites:
            pen.save()
            pen.translate(round(x * across), round(y * down))
            self._paint(pen, look, round(width * across), round(height * down))
            pen.restore()
