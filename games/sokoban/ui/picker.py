"""The level picker: every collection, a page of thumbnails at a time, and the endless maps."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from core.i18n import gettext, ngettext, number
from core.observable import Writable
from core.play.record import digest
from core.play.thinking import Latest
from core.routes import Route
from core.saved.slots import Slot
from core.stored_sentences import translated
from core.web.dom.components import Child, Component, el
from core.web.dom.dialogs import confirm
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button, icon
from core.web.storage.games import saved_games
from core.web.storage.local import store
from games.sokoban import words
from games.sokoban.maps.collections import Collection
from games.sokoban.maps.names import FIRST, SHIPPED, bare_title, collection_title, place_in_notes
from games.sokoban.maps.par import Par, par_counts
from games.sokoban.rules import setup_rows
from games.sokoban.saved.progress import ENDLESS_SLOTS, GAME, Progress
from games.sokoban.scores import Goal
from games.sokoban.ui import collection_storage
from games.sokoban.ui.thumbnails import picture_of

PAGE_SIZE = 50
MOST_COUNTED = 2000  # on a longer collection, counting the solved levels would hold up the page


class LevelPage(NamedTuple):
    collection: Collection
    first: int  # the index of the first level on show
    pars: dict[int, Par]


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
            [el("option", title, value=name) for name, title in _told_apart(names).items()],
            value=self._shown.get().collection.name,
            aria_label=gettext("Collection"),
            on_change=lambda event: self._loading.start(self._show(event.target.value)),
        )
        collection = self._shown.map(lambda levels: levels.collection)
        dialog = self._page.dialog(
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
        for tile in dialog.component.element.querySelectorAll("[aria-current]"):
            tile.focus()

    async def _show(self, name: str) -> None:
        self._shown.put(await self._page_of(name))

    async def _page_of(self, name: str) -> LevelPage:
        index = max(0, self._current[1]) if name == self._current[0] else 0
        collection, pars = await collection_storage.load(name), await collection_storage.pars(name)
        return LevelPage(collection, index - index % PAGE_SIZE, pars)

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
            on_change=lambda event: self._shown.set(
                lambda shown: shown._replace(first=int(event.target.value))
            ),
        )

    def _about(self, collection: Collection) -> Child:
        items = collection.items
        facts = [gettext("By {author}", author=items[0].author) if items[0].author else ""]
        facts.append(ngettext("{count} level", "{count} levels", len(items)))
        if len(items) <= MOST_COUNTED:
            solved = sum(self._progress.is_solved(item.setup) for item in items)
            # Translators: The things counted are levels.
            facts.append(ngettext("{count} solved", "{count} solved", solved))
        if broken := sum(not item.setup for item in items):
            # Translators: The things counted are levels that cannot be played.
            facts.append(ngettext("{count} broken", "{count} broken", broken))
        remove = Action(
            gettext("Remove this collection"), [], partial(self._remove, collection), "trash-2"
        )
        export = Action(gettext("Export .sok"), [], partial(_export, collection), "download")
        return [
            button(export, "quiet"),
            None if collection.name in SHIPPED else button(remove, "round quiet"),
            el("span.soft", " · ".join(filter(None, facts))),
        ]

    def _tiles(self, levels: LevelPage) -> Component:
        shown = range(len(levels.collection.items))[levels.first : levels.first + PAGE_SIZE]
        return el("div.levels", [self._tile(levels, index) for index in shown])

    def _tile(self, levels: LevelPage, index: int) -> Component:
        collection, item = levels.collection, levels.collection.items[index]
        name = ". ".join(filter(None, [str(index + 1), bare_title(item.title, index)]))
        if not item.setup:
            return el("div.level.broken", el("b", name), el("small", translated(item.problem)))
        best, solved = self._progress.best(item.setup), self._progress.is_solved(item.setup)
        par = par_counts(levels.pars.get(index, {}))
        # Translators: {name} is its number, and its title if it has one.
        label = gettext("Level {name}", name=name)
        status: Child = None
        if best:
            pushes = (self._progress.best(item.setup, "pushes") or best[1:])[0]
            fewest: dict[Goal, int] = {"moves": best[0], "pushes": min(pushes, best[1])}
            counts = f" {number(fewest['moves'])} / {number(fewest['pushes'])}"
            marks = [_mark(fewest[goal], count, goal) for goal, count in par.items()]
            status = ["✓", el("span.scored", counts, marks)]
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
            el(
                "small.scored",
                # Translators: Par is the best known result, as in golf. Both values are numbers.
                gettext("Par {moves} / {pushes}", moves=par["moves"], pushes=par["pushes"]),
            )
            if par
            else None,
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
            await self.open(FIRST)


def _mark(count: int, par: int, goal: Goal) -> Child:
    """A star for par, and a cup for beating it."""
    if count > par:
        return None
    symbol = icon("trophy" if count < par else "star")
    return el("span.par-mark", symbol, role="img", aria_label=words.against_par(count, par, goal))


def _told_apart(names: list[str]) -> dict[str, str]:
    """Each collection's title, with a number if an earlier one has the same."""
    seen: Counter[str] = Counter()
    titles = {}
    for name in names:
        title = collection_title(name)
        seen[title] += 1
        titles[name] = title if seen[title] == 1 else f"{title} ({seen[title]})"
    return titles


async def _export(collection: Collection) -> None:
    from games.sokoban.ui.import_export import export_collection

    await export_collection(collection)
