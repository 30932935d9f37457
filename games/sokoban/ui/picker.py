"""The level picker: every shelf, a page of thumbnails at a time, and the endless maps."""

from functools import partial
from typing import NamedTuple

from core.observable import Writable
from core.routes import Route
from core.saved.slots import Slot
from core.web.dom.components import Child, Component, el
from core.web.dom.dialogs import confirm
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button
from core.web.runtime.scope import Latest
from core.web.storage.local import store
from core.words import counted
from games.sokoban import words
from games.sokoban.collections import FIRST, SHIPPED, Shelf, shelf_title
from games.sokoban.progress import ENDLESS_SLOTS, GAME, Progress, place_in_notes
from games.sokoban.rules import setup_rows
from games.sokoban.ui import collection_storage
from games.sokoban.ui.thumbnails import picture_of

PAGE_SIZE = 50
MOST_COUNTED = 2000  # on a longer shelf, counting the solved levels would hold up the page


class Spread(NamedTuple):
    shelf: Shelf
    first: int  # the index of the first level on show


class Picker:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._progress = Progress(store)
        self._loading = Latest(page.scope)
        saved = Slot(store, GAME, self._progress.slot_in_hand).load()
        self._in_hand = (saved and place_in_notes(saved.notes)) or (FIRST, -1)

    async def open(self, name: str | None) -> None:
        names = [*SHIPPED, *await collection_storage.imported_names()]
        name = name or self._in_hand[0]
        self._spread = Writable(await self._spread_of(name if name in names else FIRST))
        chooser = el(
            "select",
            [el("option", shelf_title(name), value=name) for name in names],
            value=self._spread.get().shelf.name,
            aria_label="Collection",
            on_change=lambda event: self._loading.start(self._show(event.target.value)),
        )
        shelf = self._spread.map(lambda spread: spread.shelf)
        self._dialog = self._page.dialog(
            "Levels",
            self._endless(),
            el("div.row.shelf", chooser, shelf.map(self._pages), shelf.map(self._about)),
            self._spread.map(self._tiles),
            kind="picker",
        )
        for tile in self._dialog.component.element.querySelectorAll("[aria-current]"):
            tile.focus()

    async def _show(self, name: str) -> None:
        self._spread.put(await self._spread_of(name))

    async def _spread_of(self, name: str) -> Spread:
        index = max(0, self._in_hand[1]) if name == self._in_hand[0] else 0
        return Spread(await collection_storage.load(name), index - index % PAGE_SIZE)

    def _endless(self) -> Component:
        def play(slot: str) -> None:
            self._progress.take_up(slot)
            self._page.go(Route(GAME))

        buttons = [
            button(Action(label, [], partial(play, slot))) for slot, label in ENDLESS_SLOTS.items()
        ]
        return el(
            "div.row.endless",
            el("b", "Endless maps"),
            buttons,
            role="group",
            aria_label="Endless maps",
        )

    def _pages(self, shelf: Shelf) -> Child:
        count = len(shelf.items)
        if count <= PAGE_SIZE:
            return None
        starts = range(0, count, PAGE_SIZE)
        return el(
            "select",
            [el("option", f"{at + 1}–{min(at + PAGE_SIZE, count)}", value=at) for at in starts],
            value=str(self._spread.get().first),
            aria_label="Page",
            on_change=lambda event: self._spread.put(Spread(shelf, int(event.target.value))),
        )

    def _about(self, shelf: Shelf) -> Child:
        items = shelf.items
        facts = [f"By {items[0].author}" if items[0].author else "", counted(len(items), "level")]
        if len(items) <= MOST_COUNTED:
            facts.append(f"{sum(self._progress.is_solved(item.setup) for item in items):,} solved")
        if broken := sum(not item.setup for item in items):
            facts.append(f"{broken:,} broken")
        remove = Action("Remove this collection", [], partial(self._remove, shelf), "trash-2")
        return [
            None if shelf.name in SHIPPED else button(remove, "round quiet"),
            el("span.soft", " · ".join(filter(None, facts))),
        ]

    def _tiles(self, spread: Spread) -> Component:
        shown = range(len(spread.shelf.items))[spread.first : spread.first + PAGE_SIZE]
        return el("div.levels", [self._tile(spread.shelf, index) for index in shown])

    def _tile(self, shelf: Shelf, index: int) -> Component:
        item, number = shelf.items[index], str(index + 1)
        name = number if item.title in ("", number) else f"{number}. {item.title}"
        if not item.setup:
            return el("div.level.broken", el("b", name), el("small", item.problem))
        best, solved = self._progress.best(item.setup), self._progress.is_solved(item.setup)
        if best:
            short, long = f"✓ {best[0]:,} / {best[1]:,}", f"solved in {words.score_text(*best)}"
        elif solved:
            short, long = "✓ with help", "solved with help"
        else:
            short = long = "under way" if self._progress.is_under_way(item.setup) else ""
        label = f"Level {name}" + (long and f", {long}")
        return el(
            "button.level.solved" if solved else "button.level",
            picture_of(setup_rows(item.setup)),
            el("b", name),
            el("small", short),
            title=label,
            aria_current="true" if (shelf.name, index) == self._in_hand else None,
            on_click=lambda _: collection_storage.play(self._page, shelf, index),
        )

    async def _remove(self, shelf: Shelf) -> None:
        question = f"Remove “{shelf.title}” from this browser? Your best results are kept."
        if await confirm(self._page.scope, "Remove collection", question, "Remove"):
            await collection_storage.remove(shelf.name)
            self._page.scope.spawn(self.open(FIRST))
            self._dialog.close()
