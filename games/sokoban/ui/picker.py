"""The level picker: every collection, a page of thumbnails at a time, and the endless maps."""

from functools import partial
from typing import NamedTuple

from core.i18n import gettext, ngettext
from core.observable import Writable
from core.play.record import digest
from core.play.thinking import Latest
from core.routes import Route
from core.saved.slots import Slot
from core.web.dom.components import Child, Component, el
from core.web.dom.dialogs import confirm
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button
from core.web.storage.games import saved_games
from core.web.storage.local import store
from games.sokoban import words
from games.sokoban.collections import FIRST, SHIPPED, Collection, collection_title
from games.sokoban.progress import ENDLESS_SLOTS, GAME, Progress, place_in_notes
from games.sokoban.rules import setup_rows
from games.sokoban.ui import collection_storage
from games.sokoban.ui.thumbnails import picture_of

PAGE_SIZE = 50
MOST_COUNTED = 2000  # on a longer collection, counting the solved levels would hold up the page


class LevelPage(NamedTuple):
    collection: Collection
    first: int  # the index of the first level on show


class Picker:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._progress = Progress(saved_games(GAME))
        self._loading = Latest(page.scope.spawn)
        saved = Slot(store, GAME, self._progress.current_slot).get()
        self._current = (saved and place_in_notes(saved.record.notes)) or (FIRST, -1)

    async def open(self, name: str | None) -> None:
        await saved_games(GAME).settle()
        self._under_way = await self._progress.levels_under_way()
        names = [*SHIPPED, *await collection_storage.imported_names()]
        name = name or self._current[0]
        self._shown = Writable(await self._page_of(name if name in names else FIRST))
        chooser = el(
            "select",
            [el("option", collection_title(name), value=name) for name in names],
            value=self._shown.get().collection.name,
            aria_label=gettext("Collection"),
            on_change=lambda event: self._loading.start(self._show(event.target.value)),
        )
        collection = self._shown.map(lambda levels: levels.collection)
        self._dialog = self._page.dialog(
            gettext("Levels"),
            self._endless(),
            el(
                "div.row.collection",
                chooser,
                collection.map(self._pages),
                collection.map(self._about),
            ),
            self._shown.map(self._tiles),
            kind="picker",
        )
        for tile in self._dialog.component.element.querySelectorAll("[aria-current]"):
            tile.focus()

    async def _show(self, name: str) -> None:
        self._shown.put(await self._page_of(name))

    async def _page_of(self, name: str) -> LevelPage:
        index = max(0, self._current[1]) if name == self._current[0] else 0
        return LevelPage(await collection_storage.load(name), index - index % PAGE_SIZE)

    def _endless(self) -> Component:
        def play(slot: str) -> None:
            self._progress.select_slot(slot)
            self._page.go(Route(GAME))

        buttons = [
            button(Action(label, [], partial(play, slot))) for slot, label in ENDLESS_SLOTS.items()
        ]
        return el(
            "div.row.endless",
            el("b", gettext("Endless maps")),
            buttons,
            role="group",
            aria_label=gettext("Endless maps"),
        )

    def _pages(self, collection: Collection) -> Child:
        count = len(collection.items)
        if count <= PAGE_SIZE:
            return None
        starts = range(0, count, PAGE_SIZE)
        return el(
            "select",
            [el("option", f"{at + 1}–{min(at + PAGE_SIZE, count)}", value=at) for at in starts],
            value=str(self._shown.get().first),
            aria_label=gettext("Page"),
            on_change=lambda event: self._shown.put(LevelPage(collection, int(event.target.value))),
        )

    def _about(self, collection: Collection) -> Child:
        items = collection.items
        facts = [gettext("By {author}", author=items[0].author) if items[0].author else ""]
        facts.append(ngettext("{count} level", "{count} levels", len(items)))
        if len(items) <= MOST_COUNTED:
            solved = sum(self._progress.is_solved(item.setup) for item in items)
            facts.append(gettext("{count} solved", count=solved))
        if broken := sum(not item.setup for item in items):
            facts.append(gettext("{count} broken", count=broken))
        remove = Action(
            gettext("Remove this collection"), [], partial(self._remove, collection), "trash-2"
        )
        return [
            None if collection.name in SHIPPED else button(remove, "round quiet"),
            el("span.soft", " · ".join(filter(None, facts))),
        ]

    def _tiles(self, levels: LevelPage) -> Component:
        shown = range(len(levels.collection.items))[levels.first : levels.first + PAGE_SIZE]
        return el("div.levels", [self._tile(levels.collection, index) for index in shown])

    def _tile(self, collection: Collection, index: int) -> Component:
        item, number = collection.items[index], str(index + 1)
        name = number if item.title in ("", number) else f"{number}. {item.title}"
        if not item.setup:
            return el("div.level.broken", el("b", name), el("small", item.problem))
        best, solved = self._progress.best(item.setup), self._progress.is_solved(item.setup)
        status, label = "", gettext("Level {name}", name=name)
        if best:
            status = f"✓ {best[0]:,} / {best[1]:,}"
            label = gettext(
                "Level {name}, solved in {score}", name=name, score=words.score_text(*best)
            )
        elif solved:
            status, label = (
                gettext("✓ with help"),
                gettext("Level {name}, solved with help", name=name),
            )
        elif digest(item.setup) in self._under_way:
            status, label = gettext("under way"), gettext("Level {name}, under way", name=name)
        return el(
            "button.level.solved" if solved else "button.level",
            picture_of(setup_rows(item.setup)),
            el("b", name),
            el("small", status),
            title=label,
            aria_current="true" if (collection.name, index) == self._current else None,
            on_click=lambda _: collection_storage.play(self._page, collection, index),
        )

    async def _remove(self, collection: Collection) -> None:
        question = gettext(
            "Remove “{title}” from this browser? Your best results are kept.",
            title=collection.title,
        )
        if await confirm(
            self._page.scope, gettext("Remove collection"), question, gettext("Remove")
        ):
            await collection_storage.remove(collection.name)
            self._page.scope.spawn(self.open(FIRST))
            self._dialog.close()
