"""The page of Swap Puzzle."""

from dataclasses import replace
from functools import partial

from core.errors import InputError
from core.observable import Derived, Writable
from core.play.clock import long_time
from core.play.record import Record
from core.play.rules import Outcome
from core.saved.slots import OWN
from core.web.dom.components import Child, el, when
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button, card, choice, gauge
from core.web.game.screen import Layout
from core.web.runtime.browser import today, window
from core.web.runtime.scope import Latest
from games.swap.ui import best_times
from games.tiles.screen import TileScreen
from games.tiles.shuffle import par
from games.tiles.ui.chooser import gallery_buttons
from games.tiles.ui.picture import Picture, gallery, gallery_picture

SIDES = (3, 4, 5, 6)


async def open_screen(page: Page) -> None:
    await SwapScreen(page).open()


class SwapScreen(TileScreen):
    """A game is dealt already shuffled, but shows the whole picture until Start."""

    instructions = (
        "Choose a picture and a size, and press Start. Click one tile and then another to swap "
        "them; click the same tile again to change your mind. Dragging works too.",
        "Par is the number of swaps that sends every tile straight home. The five best times of "
        "each size are kept, unless you took a hint.",
    )

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._choosing = Latest(self.scope)
        self._entries = Writable(0)  # goes up when the best times may have changed

    async def fetch_picture(self, name: str) -> Picture:
        return await gallery_picture(name, square=True)

    async def deal(self) -> Record:
        picture = await self.picture_called(next(iter(await gallery())))
        return self.new_record(picture.cut(SIDES[0], SIDES[0]))

    async def new_game(self) -> None:
        if self.mode == OWN:
            self.session.open_game(replace(self.new_record(self.reshuffled()), started=True))
        else:
            await super().new_game()

    def restart(self) -> None:
        if self.session.record.get().started:
            super().restart()
            self.session.begin()

    async def hint(self) -> None:
        if not self.session.record.get().started:
            raise InputError("Press Start first.")
        await super().hint()

    def finished(self, outcome: Outcome) -> None:
        if self.sets_records:
            best_times.enter(
                self.records, self.session.record.get(), self.session.setup.get(), today()
            )
            self._entries.set(lambda entries: entries + 1)

    def result_details(self) -> Child:
        over = self.session.record.get().cursor - par(self.session.setup.get().order)
        if over == 0:
            return el("p", "Right on par: not one swap wasted.")
        return el("p", f"{abs(over)} {'over' if over > 0 else 'under'} par.")

    def build(self) -> Layout:
        session, time = self.session, self.elapsed.map(long_time)
        ribbon = when(session.outcome, lambda: el("p.ribbon", "Solved in ", el("b", time)))
        tray = self.make_tray(overlay=ribbon)
        par_text = Derived(
            lambda puzzle, record: par(puzzle.order) if record.started else "–",
            session.setup,
            session.record,
        )
        gauges = [self.preview(), gauge("Time", time), self.moves_gauge(), gauge("Par", par_text)]

        start = Action(
            "Start", ["S"], self._start, "play", session.under_way.map(lambda on: not on)
        )
        stop = Action(
            "Quit", ["Q"], self._reset, "square", session.record.map(lambda now: now.started)
        )
        buttons = el("div.row.centre", button(start, "primary"), button(stop))
        if self.mode != OWN:
            return Layout(tray.board, gauges, None, tray.keys(), below=buttons)
        keys = [*tray.keys(), Action("Next picture", ["C"], self._next_picture)]
        keys += [Action("Size", [str(side)], partial(self._choose, side=side)) for side in SIDES]
        return Layout(tray.board, gauges, self._panel(), keys, below=buttons)

    def _panel(self) -> Child:
        side = self.session.setup.map(lambda puzzle: puzzle.columns)
        name = self.session.setup.map(lambda puzzle: puzzle.picture)
        sizes = choice("Size", {n: f"{n}×{n}" for n in SIDES}, side, lambda n: self._choose(side=n))
        self.scope.listen(window, "storage", lambda _: self._entries.set(lambda n: n + 1))
        times = Derived(
            lambda side, game_id, _: best_times.best_times(
                self.records, side, self.gallery, game_id
            ),
            side,
            self.session.record.map(lambda record: record.id),
            self._entries,
        )
        pictures = gallery_buttons(self.gallery, self._choose, name)
        return [card("Picture and size", pictures, sizes), card("Best times", times)]

    def _start(self) -> None:
        if self.session.outcome.get():
            self._reset()
        self.session.begin()

    def _reset(self) -> None:
        """Back to before Start. A daily or a friend's board keeps its shuffle."""
        if self.mode == OWN:
            self.session.open_game(self.new_record(self.reshuffled()))
        else:
            super().restart()

    def _choose(self, name: str | None = None, side: int | None = None) -> None:
        async def change() -> None:
            picture = await self.picture_called(name or puzzle.picture)
            self.session.open_game(self.new_record(picture.cut(wanted[1], wanted[1])))

        puzzle = self.session.setup.get()
        wanted = (name or puzzle.picture, side or puzzle.columns)
        self._choosing.cancel()
        if wanted != (puzzle.picture, puzzle.columns):
            self._choosing.start(change())

    def _next_picture(self) -> None:
        names = list(self.gallery)
        self._choose(names[(names.index(self.session.setup.get().picture) + 1) % len(names)])
