"""The page of Photo Puzzle."""

from functools import partial
from importlib import import_module

from core.errors import InputError
from core.observable import Writable
from core.play.clock import short_time
from core.play.record import Record
from core.saved.slots import OWN, Slot
from core.web.dom.components import Child, Component, el
from core.web.dom.dialogs import Dialog
from core.web.dom.files import FileReceiver
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button, card, gauge
from core.web.game.screen import Layout
from core.web.game.toolbar import toolbar_of
from core.web.runtime.browser import Js
from core.web.storage.local import store
from games.photo.cuts import default_cut, stepped
from games.photo.ui import photo_storage
from games.photo.ui.welcome import invitation, privacy_note
from games.tiles import rules
from games.tiles.rules import SIDES, Puzzle, Tiles
from games.tiles.screen import TileScreen
from games.tiles.ui.picture import Picture, gallery, gallery_picture


async def open_screen(page: Page) -> None:
    screen = PhotoScreen(page)
    if screen.mode == OWN and Slot(store, screen.game).load() is None:
        await screen.welcome()
    else:
        await screen.open()


class PhotoScreen(TileScreen):
    instructions = (
        "Drag a tile onto another and the two change places. You can also tap one tile and then "
        "the other. Tiles that look the same, such as blank sky, can stand in for each other.",
        "To play with a photo of your own, drop it on the page, paste it, or choose New picture. "
        "It stays on this device.",
    )

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._seated = False
        self._chooser: Dialog | None = None
        self._progress: Writable[Child] = Writable(None)
        self._receiver = FileReceiver("Photo", self._open_file)

    async def welcome(self) -> None:
        self.gallery = await gallery()
        toolbar = toolbar_of(self.page, [], self.instructions)
        self.page.show(el("div.welcome", self._invitation()), self._receiver, toolbar=toolbar)
        # Not part of starting up, but better done before the drop than after it.
        self.scope.after(0.1, partial(import_module, "core.web.pictures.opening"))

    async def fetch_picture(self, name: str) -> Picture:
        return await (
            photo_storage.load(name)
            if photo_storage.is_own(name)
            else gallery_picture(name, square=False)
        )

    async def deal(self) -> Record:
        if not self._seated:
            raise InputError("There is no puzzle here yet.")
        return self.new_record(self.reshuffled())

    def starts_at_once(self, setup: Puzzle) -> bool:
        return True

    def why_not_sent(self, record: Record) -> str | None:
        if photo_storage.is_own(rules.read_setup(record.setup).picture):
            return (
                "Your own photo never leaves this device, so this game cannot go into a link. "
                "Games with a gallery picture can."
            )
        return None

    def result_actions(self) -> list[Action]:
        return [self._new_picture()] if self.mode == OWN else super().result_actions()

    def build(self) -> Layout:
        self._seated = True
        tray = self.make_tray()
        placed = self.session.state.map(_placed)
        time = gauge("Time", self.elapsed.map(short_time))
        gauges = [self.preview(), time, self.moves_gauge(), gauge("Placed", placed)]
        if self.mode != OWN:
            return Layout(tray.board, gauges, None, tray.keys())
        self.scope.subscribe(self._progress, self.message.put)
        self.scope.watch(self.picture, self._keep_photo)
        shuffle = Action("Shuffle again", ["S"], self.new_game, "shuffle")
        buttons = el("div.actions", button(shuffle), button(self._new_picture()))
        panel = [card("Puzzle", self._cut_chooser(), buttons, privacy_note()), self._receiver]
        return Layout(tray.board, gauges, panel, tray.keys())

    def _new_picture(self) -> Action:
        def show_chooser() -> None:
            self._chooser = self.page.dialog("New picture", self._invitation(), kind="wide")

        return Action("New picture", ["O"], show_chooser, "images")

    def _invitation(self) -> Component:
        async def open_entry(name: str) -> None:
            await self._start_with(await self.fetch_picture(name))

        def choose(name: str) -> None:
            self._receiver.opening.start(open_entry(name))

        return invitation(self.gallery, self._receiver.pick, choose, self._progress)

    def _cut_chooser(self) -> Component:
        cut = self.session.setup.map(lambda puzzle: (puzzle.columns, puzzle.rows))

        def recut(columns: int, rows: int) -> None:
            if (columns, rows) != cut.get():
                self.session.open_game(self.new_record(self.picture.get().cut(columns, rows)))

        def menu(label: str, axis: int) -> Component:
            def changed(event: Js) -> None:
                wanted = list(cut.get())
                wanted[axis] = int(event.target.value)
                event.target.value = cut.get()[axis]  # In case the new cut is refused.
                recut(*wanted)

            options = [el("option", side) for side in SIDES]
            value = cut.map(lambda sides: sides[axis])
            return el("select", options, value=value, aria_label=label, on_change=changed)

        def step(by: int) -> None:
            recut(*stepped(*cut.get(), by))

        return el(
            "div.row.cut",
            button(Action("Fewer tiles", ["-"], partial(step, -1), "minus"), "round"),
            [menu("Columns", 0), el("span", "×", aria_hidden=True), menu("Rows", 1)],
            button(Action("More tiles", ["+", "="], partial(step, 1), "plus"), "round"),
        )

    async def _open_file(self, file: Js) -> None:
        from core.web.pictures.opening import open_picture

        try:
            canvas = await open_picture(file, self._progress.put)
        finally:
            self._progress.put(None)
        await self._start_with(photo_storage.develop(canvas))

    async def _start_with(self, picture: Picture) -> None:
        record = self.new_record(picture.cut(*default_cut(picture.width, picture.height)))
        PhotoScreen.loaded = picture
        photo_storage.keep(picture)
        if self._chooser:
            self._chooser.close()
        if self._seated:
            self.session.open_game(record)
        else:
            self.page.reopen(lambda page: PhotoScreen(page).open(record))

    def _keep_photo(self, picture: Picture) -> None:
        slot = Slot(store, self.game)
        photo_storage.keep(picture)
        photo_storage.keep_only(picture.name, slot.key)
        if not store.is_saved(slot.key):  # It may only have been waiting behind a dropped photo.
            self.session.save()
            photo_storage.keep_only(picture.name, slot.key)


def _placed(tiles: Tiles) -> Child:
    return [len(tiles.order) - len(tiles.misplaced()), el("small", f"/{len(tiles.order)}")]
