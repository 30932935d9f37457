"""The jigsaw's canvas. It hands gestures to the controls, and paints at most once a frame."""

from functools import partial
from math import exp

from core.board.marks import Mark
from core.i18n import gettext
from core.input.gestures import Claim, Event, Pan, Pinch
from core.input.pointing import Pointing
from core.observable import Derived, Observable, Release, Writable, constant
from core.play.occasion import Occasion
from core.web.board.base import BaseBoard
from core.web.board.gestures import gestures
from core.web.board.pointer import prevent_fling
from core.web.board.tween import Tween
from core.web.dom import notices
from core.web.dom.keyboard import Action
from core.web.game.layout import roomy
from core.web.pictures.picture import Picture
from core.web.runtime.browser import Js, now, window
from core.web.runtime.scope import Scope
from games.jigsaw.camera import Camera
from games.jigsaw.controls import Controls
from games.jigsaw.cursor import Cursor
from games.jigsaw.geometry import Point
from games.jigsaw.hand import Hand
from games.jigsaw.play import JigsawPlay
from games.jigsaw.ui.paint import Painter, Shown
from games.jigsaw.ui.pieces import PiecePainter
from games.jigsaw.view import View

LABEL = gettext("Jigsaw table. Arrow keys choose a piece. Space lifts it and puts it down.")
SHAPE = constant(0.95)  # It fills any stage. This leaves a tall phone's height to the table.
ZOOM_STEP = 1.4
MELT_SECONDS = 2.2


class JigsawBoard(BaseBoard):
    def __init__(
        self,
        scope: Scope,
        play: JigsawPlay,
        picture: Observable[Picture],
        colour: Observable[str],
        ghost: Observable[bool],
    ) -> None:
        table = play.session.state
        self._play, self._picture, self._colour, self._ghost = play, picture, colour, ghost
        first = play.hinted.map(lambda pair: sum(1 << piece for piece in pair))
        self.view = View(table, play.hidden_pieces, first)
        self.hand = Hand(self.view, ghost, play.move)
        self.controls = Controls(self.view, self.hand, now)
        self.cursor = Cursor(self.view, self.hand, notices.announce)
        self._melted, self._last_camera = Tween(scope), self.view.camera.get()
        self._painter: Painter | None = None
        self._painted: object = None  # what the painter was made for
        self._cancel_frame: Release | None = None
        self._cancel_wait: Release = lambda: None
        self._frame_time, self._density = 0.0, 1.0
        self._corner: Point = 0  # of the canvas, on the page
        self._over_piece = Writable(False)
        classes = {"over-piece": self._over_piece, "carrying": self.hand.groups.map(bool)}
        canvas = {
            "data_groups": table.map(lambda now: now.group_count),
            "data_cursor": self.cursor.piece,
            "classes": classes | {"selecting": self.controls.selecting},
            "style": {"--board": colour},
        }
        super().__init__(LABEL, SHAPE, canvas)

    def mount(self, parent: Js, owner: Scope, before: Js = None) -> None:
        super().mount(parent, owner, before)
        scope, play, view, hand = self.scope, self._play, self.view, self.hand
        canvas = self.canvas.element
        scope.listen(canvas, "pointerdown", self._on_down)
        scope.listen(canvas, "pointermove", self._on_hover)
        scope.listen(canvas, "wheel", self._on_wheel, passive=False)
        scope.listen(canvas, "touchmove", prevent_fling, passive=False)
        for menu_autoscroll_or_paste in ("contextmenu", "mousedown", "auxclick"):
            scope.listen(canvas, menu_autoscroll_or_paste, lambda event: event.preventDefault())
        scope.on_resize(self.element, self.draw)
        scope.listen(window, "resize", lambda _: self.draw())  # also a change of screen density

        scope.subscribe(view.table, lambda _: hand.let_go())
        scope.subscribe(play.locked, lambda _: hand.let_go())
        scope.subscribe(play.game_id, self._start_afresh)
        scope.subscribe(play.session.outcome, self._on_outcome)
        scope.subscribe(self.controls.selecting, lambda on: None if on else hand.selected.put(0))
        scope.subscribe(play.hinted, self._show_hint)
        if play.occasion is not Occasion.REPLAY:  # whose heading needs the room
            scope.watch(roomy(scope), self.needs_zoom.put)
        sources = [view.scene, view.camera, view.scroll, hand.groups, hand.shift, hand.selected]
        sources += [self.cursor.piece, self.controls.marquee, self._melted]
        everything = Derived(lambda *_: None, *sources, self._picture, self._colour, self._ghost)
        scope.own(everything.when_stale(self._request_frame))
        scope.own(lambda: self._painter.release() if self._painter else None)

    def draw(self) -> None:
        canvas, density = self.canvas.element, window.devicePixelRatio
        width, height = max(1, self.element.clientWidth), max(1, self.element.clientHeight)
        if not self._painter or (complex(width, height), density) != (
            self.view.size.get(),
            self._density,
        ):
            self._density = density
            canvas.width, canvas.height = round(width * density), round(height * density)
            canvas.style.width, canvas.style.height = f"{width}px", f"{height}px"
            self.view.resize(complex(width, height))
        self._paint_frame()

    def zoom_actions(self) -> list[Action]:
        grow, shrink = partial(self._zoom, ZOOM_STEP), partial(self._zoom, 1 / ZOOM_STEP)
        return [
            Action(gettext("Zoom in"), ["+", "="], grow, "plus", repeats=True),
            Action(gettext("Zoom out"), ["-"], shrink, "minus", repeats=True),
            Action(gettext("Show everything"), ["F", "0"], self.view.fit, "scan"),
        ]

    def view_numbers(self) -> list[float]:
        scale, origin = self.view.camera.get()
        return [scale, origin.real, origin.imag, self.view.scroll.get()]

    def restore_view(self, size: float, left: float, top: float, /, *more: float) -> None:
        self.view.restore(Camera(size, complex(left, top)), *more)

    def show_laid_out(self) -> None:
        self.hand.selected.put(0)
        self.view.show_laid_out()

    def _zoom(self, factor: float) -> None:
        self.view.zoom(factor)
        if self.hand.groups.get():
            self.view.reveal_spots(self.hand.position)
        elif (piece := self.cursor.piece.get()) is not None:
            self.view.reveal(piece)

    def _start_afresh(self, _: object) -> None:
        self.hand.selected.put(0)
        self.controls.selecting.put(False)
        self.cursor.start_afresh()
        self.view.scroll_by(-self.view.scroll.get())
        self.view.fit()

    def _on_outcome(self, outcome: str | None) -> None:
        self._last_camera = self.view.camera.get()
        self._start_afresh(None)
        self._melted.run(MELT_SECONDS, eased=False) if outcome else self._melted.finish()

    def _show_hint(self, pair: tuple[int, ...]) -> None:
        self.view.reveal(*pair)
        if pair and self.cursor.in_use and not self.hand.groups.get():
            self.cursor.piece.put(pair[0])

    def _on_down(self, event: Js) -> None:
        self.canvas.element.focus(preventScroll=True, focusVisible=False)
        self.cursor.put_away()
        press = self._locate(event)._replace(ctrl=event.ctrlKey or event.metaKey or event.shiftKey)
        claim = Claim(plays=self._play.can_move.get(), drag_pans=not self.controls.grabs(press))
        gestures.claim(event, claim, partial(self._receive, press.ctrl), self.scope)

    def _receive(self, selects: bool, event: Event) -> None:
        if isinstance(event, Pan):
            self.view.pan(complex(*event))
        elif isinstance(event, Pinch):
            self.view.zoom(event.factor, complex(*event.middle) - self._corner)
        else:
            x, y = event.x - self._corner.real, event.y - self._corner.imag
            self.controls.feed(event._replace(x=x, y=y, ctrl=selects))
            self._request_frame()

    def _on_hover(self, event: Js) -> None:
        if gestures.recogniser.is_idle and event.pointerType != "touch":
            over = self.view.piece_at(complex(event.offsetX, event.offsetY)) is not None
            self._over_piece.put(over and self._play.can_move.get())

    def _on_wheel(self, event: Js) -> None:
        """It zooms, as on a map. A trackpad's pinch comes as a wheel with Ctrl, in finer steps."""
        event.preventDefault()
        at, unit = self._locate(event), 30 if event.deltaMode else 1
        point, across, down = complex(at.x, at.y), event.deltaX * unit, event.deltaY * unit
        if self.view.in_strip(point):
            self.view.scroll_by(across + down)
        elif abs(across) > abs(down):
            self.view.pan(-across)
        else:
            self.view.zoom(exp(max(-0.3, min(-down / (100 if event.ctrlKey else 450), 0.3))), point)

    def _locate(self, event: Js) -> Pointing:
        box = self.canvas.element.getBoundingClientRect()
        self._corner = complex(box.left, box.top)
        touch = getattr(event, "pointerType", "") == "touch"
        x, y = event.clientX - box.left, event.clientY - box.top
        return Pointing("down", x, y, buttons=event.buttons, touch=touch)

    def _request_frame(self) -> None:
        if not self._cancel_frame:
            self._cancel_frame = self.scope.next_frame(self._paint_frame)

    def _paint_frame(self) -> None:
        time = now()
        gliding = self.controls.glide(min(0.05, time - self._frame_time))
        self._frame_time = time
        if self._cancel_frame:
            self._cancel_frame()
            self._cancel_frame = None
        if not (painter := self._current_painter()):
            return
        shown = self._shown()
        wait = painter.paint(shown, self._last_camera)
        self._cancel_wait()
        if gliding or wait == 0:
            self._request_frame()
        elif wait:
            self._cancel_wait = self.scope.after(wait, self._request_frame)
        scale, origin = shown.camera
        data = self.canvas.element.dataset
        data.camera = f"{scale:.6g} {origin.real:.6g} {origin.imag:.6g} {shown.scroll:.6g}"
        self.canvas.element.toggleAttribute("data-painting", wait is not None)

    def _current_painter(self) -> Painter | None:
        """None while the picture of another game is on its way."""
        puzzle, picture = self.view.table.get().puzzle, self._picture.get()
        if picture.name != puzzle.picture:
            return None
        wanted = puzzle, picture, self.view.size.get(), self._density
        if not self._painter or wanted != self._painted:
            pieces = self._painter and self._painter.pieces
            if self._painter:
                self._painter.release()
            if not pieces or pieces.puzzle != puzzle or pieces.image is not picture.image:
                pieces = PiecePainter(puzzle, picture.image)
            pieces.density = self._density
            self._painter, self._painted = Painter(self.canvas.element, pieces), wanted
        return self._painter

    def _shown(self) -> Shown:
        view, hand, cursor = self.view, self.hand, self.cursor.piece.get()
        marks = [(piece, Mark.HINT) for piece in self._play.hinted.get()]
        return Shown(
            view.table.get(),
            view.scene.get(),
            view.camera.get(),
            view.room.get(),
            view.strip.get(),
            view.scroll.get(),
            hand.groups.get(),
            hand.shift.get(),
            hand.selected.get(),
            (*marks, *([] if cursor is None else [(cursor, Mark.CURSOR)])),
            self.controls.marquee.get(),
            self._colour.get(),
            self._ghost.get(),
            self._melted.get(),
        )
