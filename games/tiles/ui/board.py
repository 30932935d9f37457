"""The tiles on the board and the hand that moves them."""

from typing import TYPE_CHECKING

from core.board.scene import Look, Scene
from core.i18n import gettext, ngettext
from core.input.pointing import Pointing
from core.observable import Derived, Observable, Writable
from core.play.play import Message
from core.play.rules import Cell
from core.web.board.board import Board
from core.web.board.cursor import Cursor
from core.web.board.tween import Tween
from core.web.dom import notices, sound
from core.web.dom.components import Child, el
from core.web.dom.keyboard import Action
from core.web.pictures.picture import Picture
from core.web.runtime.browser import Js
from core.web.runtime.scope import Scope
from core.words import place_name
from games.tiles import controls, rules, view
from games.tiles.controls import Hand
from games.tiles.lookalikes import overlooked
from games.tiles.play import TilePlay
from games.tiles.rules import Swap, Tiles
from games.tiles.ui.paint import paint

if TYPE_CHECKING:
    from core.board.reader import Reader

GLIDE_SECONDS, CLOSING_SECONDS = 0.22, 0.7


class TileBoard:
    """Shows the whole picture while the game is not `live`: before its start and after its end."""

    def __init__(
        self, scope: Scope, play: TilePlay, picture: Observable[Picture], overlay: Child = None
    ) -> None:
        tiles, live = play.session.state, play.session.under_way
        self._tiles, self._picture, self._live, self._play = tiles, picture, live, play.move
        self._hand = Writable(Hand())
        self._glides: Writable[view.Glides] = Writable({})
        self._gliding, self._closing = Tween(scope), Tween(scope)
        self._shown = tiles.get()
        self._dropped: view.Glides = {}
        size = tiles.map(lambda now: (now.puzzle.columns, now.puzzle.rows))
        cells = Derived(lambda picture, size: picture.cells(*size), picture, size)
        self._overlooked: Observable[frozenset[int]] = Derived(overlooked, tiles, cells)
        warning = Derived(lambda picture, size: picture.warning(*size), picture, size)
        untouched = play.session.record.map(lambda record: not record.moves)
        self.status: Observable[Message | None] = Derived(
            _status, live, self._overlooked, untouched, warning
        )
        sources = (tiles, picture, live, self._hand, self._glides, self._gliding, self._closing)
        self._overhang = el("canvas.overhang", aria_hidden=True, hidden=True)
        self.board = Board(
            gettext(
                "Picture tiles. Arrow keys move. Space picks a tile, then swaps it with another."
            ),
            Derived(self._scene, *sources),
            self._paint,
            self._on_pointing,
            overlay=[self._overhang, overlay],
            canvas={"classes": {"movable": live}},
        )
        self.cursor = Cursor(self.board, self._read, self._tap)
        scope.subscribe(tiles, self._on_new_position)
        scope.subscribe(live, lambda _: self._hand.put(Hand()))
        scope.subscribe(self._hand, self._move_overhang)
        scope.subscribe(picture, lambda _: self.board.repaint())
        scope.subscribe(tiles.map(lambda now: now.puzzle), lambda _: self.board.repaint())

    def keys(self) -> list[Action]:
        pick = self.cursor.action(gettext("Pick a tile, or swap"), ["Space", "Enter"], self._tap)
        drop = Action(gettext("Put the tile back"), ["Escape"], self._put_back)
        actions = [*self.cursor.arrow_actions(), pick, drop]
        return [action._replace(enabled=self._live) for action in actions]

    def _scene(
        self,
        tiles: Tiles,
        picture: Picture,
        live: bool,
        hand: Hand,
        glides: view.Glides,
        gliding: float,
        closing: float,
    ) -> Scene:
        if live or gliding < 1:
            return view.scene(
                tiles, hand, glides, gliding, self._cell_shape(), self._overlooked.get()
            )
        return view.whole_scene(tiles, 1 - closing, self._cell_shape())

    def _cell_shape(self) -> float:
        puzzle, picture = self._tiles.get().puzzle, self._picture.get()
        return (picture.width / puzzle.columns) / (picture.height / puzzle.rows)

    def _paint(self, pen: Js, look: Look, width: int, height: int) -> None:
        puzzle, picture = self._tiles.get().puzzle, self._picture.get()
        paint(
            pen,
            look if picture.name == puzzle.picture else view.HOLE,
            width,
            height,
            picture,
            puzzle,
        )

    def _on_pointing(self, pointing: Pointing) -> None:
        if not self._live.get():
            return
        before, puzzle = self._hand.get(), self._tiles.get().puzzle
        hand, swap = controls.point(before, pointing, puzzle, self._cell_shape())
        let_go = before.drag if before.drag and before.drag.left_home and not hand.drag else None
        if let_go and swap:
            self._dropped = {swap.second: let_go.corner}
        elif let_go:
            self._glide({let_go.place: let_go.corner})
        self._follow(hand, swap)

    def _tap(self, cell: Cell) -> None:
        if self._live.get():
            self._follow(*controls.tap(self._hand.get(), self._tiles.get().puzzle.place(cell)))

    def _put_back(self) -> None:
        self.board.pointer.cancel()
        self._hand.put(Hand())

    def _follow(self, hand: Hand, swap: Swap | None) -> None:
        puzzle = self._tiles.get().puzzle
        if hand.selected is not None and hand.selected != self._hand.get().selected:
            sound.play("lift")
            notices.announce(
                gettext("Picked {place}.", place=place_name(puzzle.cell(hand.selected)))
            )
        self._hand.put(hand)
        if swap and self._play(swap) and self._live.get():
            first, second = (place_name(puzzle.cell(place)) for place in swap)
            left = len(self._tiles.get().misplaced())
            sound.play("place")
            notices.announce(
                # Translators: {first} and {second} are like "row 2, column 3".
                ngettext(
                    "Swapped {first} with {second}. {count} tile is out of place.",
                    "Swapped {first} with {second}. {count} tiles are out of place.",
                    left,
                    first=first,
                    second=second,
                )
            )

    def _on_new_position(self, tiles: Tiles) -> None:
        glides = view.glides_between(self._shown, tiles)
        if glides and self._dropped:  # The dropped tile sets out from the hand, and on top.
            glides = {place: at for place, at in glides.items() if place not in self._dropped}
            glides.update(self._dropped)
        self._shown, self._dropped = tiles, {}
        self._hand.put(Hand())
        self._glide(glides)
        if rules.outcome(tiles):
            self.board.cursor.put(None)
            self._closing.run(GLIDE_SECONDS + CLOSING_SECONDS, eased=False)
        else:
            self._closing.finish()

    def _glide(self, glides: view.Glides) -> None:
        self._glides.put(glides)
        self._gliding.run(GLIDE_SECONDS) if glides else self._gliding.finish()

    def _move_overhang(self, hand: Hand) -> None:
        """The board cannot paint outside itself, so a copy of the dragged tile lies behind it."""
        canvas, grid = self._overhang.element, self.board.view.get()
        if hand.drag and canvas.hidden:
            canvas.width, canvas.height = grid.cell_width, grid.cell_height
            canvas.style.width = f"{100 / grid.columns}%"
            tile = view.Tile(self._tiles.get().order[hand.drag.place])
            self._paint(canvas.getContext("2d"), tile, grid.cell_width, grid.cell_height)
        if hand.drag:
            canvas.style.translate = "{:%} {:%}".format(*hand.drag.corner)
        canvas.hidden = not hand.drag

    def _read(self) -> "Reader":
        from games.tiles.reader import TileReader

        return TileReader(self._tiles.get(), self._hand.get().selected, live=self._live.get())


def _status(
    live: bool, marked: frozenset[int], untouched: bool, warning: str | None
) -> Message | None:
    if live and marked:
        return Message(
            ngettext(
                "The {count} tile with a cross is not home yet.",
                "The {count} tiles with a cross are not home yet.",
                len(marked),
            )
        )
    return Message(warning, quiet=True) if warning and untouched else None
