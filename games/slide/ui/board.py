"""The board: its scene, its gliding tiles, and the gestures and keys that play on it."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from core.board.scene import Look, Scene
from core.i18n import gettext
from core.input.pointing import Pointing
from core.observable import Derived, Observable, Writable
from core.play.rules import Cell
from core.web.board.board import Board
from core.web.board.cursor import ARROWS, Cursor
from core.web.board.tween import Tween
from core.web.dom import notices, sound
from core.web.dom.keyboard import Action
from core.web.pictures.picture import Picture
from core.web.runtime.browser import BrowserError, Js, document
from core.web.runtime.scope import Scope
from core.words import place_name
from games.slide import controls, view
from games.slide.play import SlidePlay
from games.slide.position import GAP, Position
from games.slide.rules import Slide, run_of, slide_from
from games.slide.ui.cutting import Cut, cut
from games.slide.ui.paint import FONT, paint
from games.slide.ui.settings import Settings

if TYPE_CHECKING:
    from core.board.reader import Reader

GLIDE_SECONDS = 0.11
PLACES = {"ArrowLeft": "KeyA", "ArrowRight": "KeyD", "ArrowUp": "KeyW", "ArrowDown": "KeyS"}


class SlideBoard:
    """A move changes the position at once. The gliding only follows it."""

    def __init__(
        self, scope: Scope, play: SlidePlay, picture: Observable[Picture | None], settings: Settings
    ) -> None:
        self._play, self._settings = play, settings
        self._controls = controls.Controls()
        self._cut = Derived(lambda shown, size: shown and cut(shown, size), picture, play.size)
        self.picture = self._cut.map(lambda now: now and now.picture)  # as the tiles have it
        self._shown = play.position.get()
        self._glides: Writable[view.Glides] = Writable({})
        self._gliding = Tween(scope)
        looks = Derived(_looks, play.position, self._cut, settings.numbers, play.marks)
        scene = Derived(_scene, play.position, self._cut, looks, self._glides, self._gliding)
        label = gettext("Sliding tiles. Arrow keys slide a tile; with Shift they look around.")
        self.board = Board(label, scene, self._paint, self._on_pointing)
        self.cursor = Cursor(self.board, self._read, self._tap)

        scope.watch(play.position, lambda now: self.cursor.rest_on(now.cell_of(GAP)))
        scope.subscribe(play.position, self._glide_to)
        style = Derived(lambda *all_: all_, self._cut, play.size, settings.colouring)
        scope.subscribe(style, lambda _: self.board.repaint())
        scope.after(0, partial(self._load_font, scope))

    def keys(self) -> list[Action]:
        def push(right: int, down: int) -> None:
            sign = -1 if self._settings.arrows_move_gap.get() else 1
            slides = controls.pushed(self._play.position.get(), (sign * right, sign * down))
            if not slides:
                notices.announce(gettext("No tile can slide that way."))
            self._slide(slides)

        label = gettext("Slide a tile")
        tap = self.cursor.action(gettext("Slide the tile you look at"), ["Enter"], self._tap)
        describe = partial(self.cursor.run, lambda reader, cell: reader.board(cell))
        return [
            *(
                Action(label, [key, PLACES[key]], partial(push, *direction), repeats=True)
                for key, direction in ARROWS.items()
            ),
            tap._replace(enabled=self.board.cursor.map(bool)),
            Action(gettext("Describe the board"), ["Space"], describe),
        ]

    def _read(self) -> "Reader":
        from games.slide.reader import SlideReader

        return SlideReader(self._play.position.get())

    def _tap(self, cell: Cell) -> None:
        if slide := slide_from(self._play.position.get(), cell):
            self._slide([slide])
        else:
            notices.announce(gettext("Only a tile in the gap’s row or column can slide."))

    def _on_pointing(self, pointing: Pointing) -> None:
        position, hover = self._play.position.get(), self._settings.hover.get()
        self._slide(self._controls.point(pointing, position, hover=hover))

    def _slide(self, slides: list[Slide]) -> None:
        before = self._play.position.get()
        self._play.slide(slides)
        if (now := self._play.position.get()) != before and not now.solved:
            sound.play("tick")
            tile, gap = run_of(before, slides[0])[-1], place_name(now.cell_of(GAP))
            notices.announce(gettext("Slid {tile}. The gap is at {place}.", tile=tile, place=gap))

    def _glide_to(self, position: Position) -> None:
        glides = view.glides_to(position, self._shown, self._glides.get(), self._gliding.get())
        self._shown = position
        self._glides.put(glides)
        self._gliding.run(GLIDE_SECONDS) if glides else self._gliding.finish()

    def _paint(self, pen: Js, look: Look, width: int, height: int) -> None:
        size, colouring = self._play.size.get(), self._settings.colouring.get()
        paint(pen, look, width, height, size, self._cut.get(), colouring)

    async def _load_font(self, scope: Scope) -> None:
        """The board takes moves before its digits' face has come."""
        with suppress(BrowserError):  # Another face will do.
            await document.fonts.load(f"700 16px {FONT}")
        if not scope.closed:
            self.board.repaint()


def _looks(position: Position, cut: Cut | None, wanted: bool, marks: object) -> list[Look]:
    """A hint names tiles by their numbers, so they show while there is one."""
    numbered = position.size.places if not cut or wanted or marks else cut.in_doubt(position)
    return view.looks_of(position, numbered)


def _scene(
    position: Position,
    cut: Cut | None,
    looks: list[Look],
    glides: view.Glides,
    progress: float,
) -> Scene:
    if cut and position.solved and progress == 1:
        return view.whole_picture(position.size, cut.cell_shape)
    return view.scene(position, looks, glides, progress, cut.cell_shape if cut else 1)
