"""Minesweeper's share of the result card, and the details behind it."""

from collections.abc import Mapping
from functools import partial

from core.i18n import gettext, ngettext
from core.observable import Observable, Writable
from core.play.record import Record
from core.web.dom import settings
from core.web.dom.components import Child, Component, el
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from games.mines import figures, results
from games.mines.labels import NO_FLAGS
from games.mines.play import MinesPlay
from games.mines.rules import State

BESTS = {
    "time": gettext("Best time"),
    NO_FLAGS: gettext("Best without flags"),
    "moves": gettext("Fewest moves"),
}
TERMS = gettext(
    "3BV is the fewest clicks that clear the board without flags: one for each opening, and one "
    "for each number that no opening shows. Such numbers that touch form an island. Efficiency is "
    "the 3BV solved for each click."
)


def records_held(places: dict[str, int] | None) -> list[str]:
    return [title for table, title in BESTS.items() if places and places.get(table) == 1]


def line(play: MinesPlay) -> str:
    record = play.session.record.get()
    time = results.exact_time(record.elapsed)
    return ngettext(
        "{time} · {count} move", "{time} · {count} moves", results.clicks(record), time=time
    )


def note(play: MinesPlay) -> Child:
    if play.session.outcome.get() != "lost":
        return None
    text = Writable(gettext("Was there a safe square? Thinking…"))

    async def judge() -> None:
        text.put(await play.loss_verdict())

    return el("p.loss-verdict", text, role="status", mounted=lambda p: p.scope.spawn(judge()))


def details(play: MinesPlay, held: Observable[list[str]]) -> Child:
    state = play.session.state.get()
    assert state.layout
    found = figures.main_figures(play.session.record.get(), state.layout, state.opened)
    badges = held.map(lambda names: [el("span.badge", name) for name in names])
    return [_pairs("dl.figures", found), el("div.badges", badges)]


def actions(page: Page, play: MinesPlay, new_game: Action) -> list[Action]:
    session = play.session
    # Translators: Undo the move that lost.
    undo = Action(gettext("Take it back"), ["U"], play.undo, "undo-2")
    retry = Action(gettext("Retry board"), ["R"], play.restart, "rotate-ccw")
    more = details_action(page, session.record.get(), session.state.get())
    return [
        new_game,
        *([undo, retry] if session.outcome.get() == "lost" else []),
        *([] if settings.relaxed.get() else [more]),
    ]


def details_action(page: Page, record: Record, end: State) -> Action:
    return Action(
        gettext("Details"), ["Shift+D"], partial(_show_details, page, record, end), "gauge"
    )


def _show_details(page: Page, record: Record, end: State) -> None:
    assert end.layout
    found = figures.all_figures(record, end.layout, end.opened)
    page.dialog(
        gettext("This game in figures"), _pairs("dl.all-figures", found), el("p.soft", TERMS)
    )


def _pairs(selector: str, found: Mapping[str, str]) -> Component:
    return el(selector, [el("div", el("dt", name), el("dd", text)) for name, text in found.items()])
