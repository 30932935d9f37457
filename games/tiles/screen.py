"""The screen that the two picture puzzles build on."""

from dataclasses import replace
from typing import ClassVar

from core.dice import Dice
from core.observable import Derived, Observable, Writable
from core.play.record import Record
from core.board.marks import Mark
from core.web.dom.components import Child, Component, el
from core.web.dom.keyboard import Action
from core.web.dom.widgets import button, gauge, icon
from core.web.game.screen import GameScreen
from core.web.runtime.scope import Latest
from core.words import place_name
from games.tiles import results, rules
from games.tiles.rules import Puzzle, Swap, Tiles
from games.tiles.shuffle import good_swap, shuffled
from games.tiles.ui.board import Tray
from games.tiles.ui.picture import Picture, gallery


class TileScreen(GameScreen[Puzzle, Tiles, Swap]):
    rules = rules
    results = results
    picture: Writable[Picture]
    loaded: ClassVar[Picture | None] = None
    """Each game's last picture outlives its screen, so that coming back needs no decoding."""

    async def fetch_picture(self, name: str) -> Picture:
        raise NotImplementedError

    async def picture_called(self, name: str) -> Picture:
        if not self.loaded or self.loaded.name != name:
            type(self).loaded = picture = await self.fetch_picture(name)
            return picture
        return self.loaded

    async def prepare(self, setup: Puzzle) -> None:
        self.gallery = await gallery()
        self.picture = Writable(await self.picture_called(setup.picture))

    async def deal_daily(self, day: str) -> Record:
        from games.tiles.daily import daily

        puzzle = daily(self.game, day, await gallery())
        picture = await self.picture_called(puzzle.picture)
        return self.new_record(replace(puzzle, kinds=picture.kinds(puzzle.columns, puzzle.rows)))

    def reshuffled(self) -> Puzzle:
        puzzle = self.session.setup.get()
        return shuffled(puzzle.picture, puzzle.columns, puzzle.rows, puzzle.kinds, Dice())

    def can_undo(self) -> Observable[bool]:
        """A finished picture stays finished."""
        return Derived(
            lambda can, won: can and not won, self.session.can_undo, self.session.outcome
        )

    async def hint(self) -> None:
        tiles = self.session.state.get()
        start, end = map(tiles.puzzle.cell, good_swap(tiles))
        self.advise(
            f"The framed tile ({place_name(start)}) belongs at the ring ({place_name(end)}).",
            {start: Mark.HINT, end: Mark.BETTER},
        )

    def make_tray(self, overlay: Child = None) -> Tray:
        session, loading = self.session, Latest(self.scope)

        async def load(name: str) -> None:
            self.picture.put(await self.picture_called(name))

        def follow(name: str) -> None:
            """Undo, or another tab, can bring a game with a picture that is not loaded."""
            loading.cancel()
            if self.loaded and self.loaded.name == name:
                self.picture.put(self.loaded)
            else:
                loading.start(load(name))

        self.scope.subscribe(session.setup.map(lambda puzzle: puzzle.picture), follow)
        return Tray(self.scope, session.state, self.picture, session.under_way, self.play, overlay)

    def moves_gauge(self, *suffix: Child) -> Component:
        return gauge("Moves", [self.session.record.map(lambda record: record.cursor), *suffix])

    def preview(self) -> Component:
        url = self.picture.map(lambda picture: picture.url)

        def enlarge() -> None:
            entry = self.gallery.get(self.picture.get().name)
            credit = el("p.soft", f"Photo: {entry.credit}") if entry else None
            image = el("img", src=url, alt="The whole picture")
            self.page.dialog(
                entry.title if entry else "Your photo", image, credit, kind="enlarged"
            )

        face = [
            el("img", src=url, alt="", draggable="false", data_preview=True),
            icon("maximize-2"),
        ]
        thumbnail = button(Action("Enlarge the picture", ["E"], enlarge), "round", face)
        return el("div.preview", el("dt.unseen", "The whole picture"), el("dd", thumbnail))
