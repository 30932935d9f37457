"""My games: those under way and then the finished ones, a few rows at a time."""

import asyncio
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping
from itertools import chain, compress

from core.i18n import gettext, pgettext
from core.observable import Writable
from core.play.occasion import Occasion
from core.play.thinking import Latest
from core.saved.index import readable
from core.saved.labels import Labels
from core.saved.summary import Summary, line_waits_for_you
from core.web.dom import files
from core.web.dom.components import Child, Component, el, when
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button
from core.web.lists.fields import game_select, labels_of, select
from core.web.lists.rows import name_of, row
from core.web.runtime.browser import Js, document, or_none, today
from core.web.runtime.site import game_titles
from core.web.storage.games import pause, saved_games

FIRST_UNDER_WAY, FIRST_FINISHED, MORE = 4, 8, 40
KINDS: dict[str, str] = {
    "all": gettext("Every kind"),
    "under-way": pgettext("list of games", "Under way"),
    "won": pgettext("list of games", "Won"),
    "lost": pgettext("list of games", "Lost"),
    "starred": pgettext("list of games", "Starred"),
    Occasion.OWN.value: gettext("Own games"),
    Occasion.DAILY.value: gettext("Dailies"),
    Occasion.LINK.value: gettext("From links"),
    Occasion.PRACTICE.value: gettext("Practice"),
}


async def my_games(page: Page, game: str) -> Child:
    names = [game] if game else [*game_titles()]
    found = await asyncio.gather(*(saved_games(name).lines() for name in names))
    labels = await labels_of(compress(names, found))
    lines = sorted(chain(*found), reverse=True)
    under_way = bisect_left(lines, True, key=lambda line: not line.startswith("[1"))
    yours = [line for line in lines[:under_way] if line_waits_for_you(line)]
    others = [line for line in lines[:under_way] if not line_waits_for_you(line)]
    kind, search = Writable("all"), Writable("")
    changed: dict[str, Summary] = {}  # starred or deleted since the lines were read
    shown: Writable[Child] = Writable(None)
    filtering = Latest(page.scope.spawn)

    def summaries(its_lines: list[str]) -> Iterator[Summary]:
        return (changed.get(each.key, each) for each in readable(its_lines))

    def is_wanted(summary: Summary) -> bool:
        state, star = summary.result or "under-way", "starred" * summary.starred
        kinds = "all", state, star, labels[summary.game].kind(summary)
        if summary.deleted or kind.get() not in kinds:
            return False
        words = search.get().casefold().replace("×", "x").split()
        name = name_of(summary, labels[summary.game], with_game=not game) if words else ""
        return all(word in name.casefold().replace("×", "x") for word in words)

    async def show() -> None:
        def section(its_lines: list[str]) -> _Section:
            return _Section(page, labels, not game, summaries(its_lines), is_wanted, changed)

        sections = [
            await section(yours).start(gettext("Your turn"), FIRST_FINISHED),
            await section(others).start(pgettext("list of games", "Under way"), FIRST_UNDER_WAY),
            await section(lines[under_way:]).start(
                pgettext("list of games", "Finished"), FIRST_FINISHED
            ),
        ]
        nothing = (
            gettext("No game matches.")
            if kind.get() != "all" or search.get()
            else gettext("Every game that you play will be here, from its first move.")
        )
        shown.put(sections if any(sections) else el("p.soft.empty", nothing, role="status"))

    async def export() -> None:
        from core.saved.spreadsheet import HEAD, write_rows

        texts = [HEAD]
        for summary in summaries(lines):
            if not summary.deleted:
                texts.append(write_rows([summary], labels[summary.game]))
                await pause()
        files.download(f"parlour-{game or 'games'}-{today()}.csv", "".join(texts))

    await show()
    for source in kind, search:
        page.scope.subscribe(source, lambda _: filtering.start(show()))
    filters = el(
        "div.filters",
        game_select(page, game, offers_all=True),
        select(gettext("Kind"), KINDS, kind, kind.put),
        el(
            "input",
            type="search",
            placeholder=gettext("Level, picture or size"),
            aria_label=gettext("Search"),
            on_input=lambda event: search.put(event.target.value),
        ),
    )
    as_csv = button(Action(gettext("Export as CSV"), ["E"], export, "download"), "quiet")
    return [filters, shown, el("div.row.end", as_csv) if lines else None]


def _focus_in(item: Js | None) -> None:
    """For when the button that had the focus goes. With no row left, the list takes it."""
    target = item.querySelector("a, button") if item else document.querySelector(".lists")
    target.focus(preventScroll=True)


class _Section:
    """Summaries are parsed only as far as the rows that are shown."""

    def __init__(
        self,
        page: Page,
        labels: Mapping[str, Labels],
        with_game: bool,
        summaries: Iterator[Summary],
        is_wanted: Callable[[Summary], bool],
        changed: dict[str, Summary],
    ) -> None:
        self._page, self._labels, self._with_game = page, labels, with_game
        self._summaries, self._is_wanted, self._changed = summaries, is_wanted, changed
        self._next: Writable[Summary | None] = Writable(None)

    async def start(self, heading: str, count: int) -> Component | None:
        await self._advance()
        if not (rows := await self._rows(count)):
            return None
        listing, busy = el("ul.entries", rows), Writable(False)

        async def show_more() -> None:
            busy.put(True)
            more_rows = await self._rows(MORE)
            for each in more_rows:
                each.mount(listing.element, listing.scope)
            _focus_in(more_rows[0].element)
            busy.put(False)

        more = Action(gettext("Show more"), [], show_more, enabled=busy.map(lambda on: not on))
        return el("section", el("h2", heading), listing, when(self._next, lambda: button(more)))

    async def _rows(self, count: int) -> list[Component]:
        rows: list[Component] = []
        while len(rows) < count and (summary := self._next.get()):
            rows.append(self._row(summary))
            await self._advance()
        return rows

    def _row(self, summary: Summary) -> Component:
        def follow(now: Summary) -> None:
            self._changed[now.key] = now
            if now.deleted:
                gone = component.element
                _focus_in(or_none(gone.nextElementSibling) or or_none(gone.previousElementSibling))
                component.destroy()

        labels = self._labels[summary.game]
        component = row(self._page, summary, labels, with_game=self._with_game, on_change=follow)
        return component

    async def _advance(self) -> None:
        for number, summary in enumerate(self._summaries, 1):
            if summary.game in self._labels and self._is_wanted(summary):
                self._next.put(summary)
                return
            if number % 200 == 0:
                await pause()
        self._next.put(None)
