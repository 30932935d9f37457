"""The card at the end of a game: how it went, and what to do next."""

from functools import partial

from core.i18n import gettext
from core.play.clock import short_time
from core.play.occasion import DAY, Rival
from core.play.play import AnyPlay
from core.play.record import Record
from core.play.results import Result, figures, verdict
from core.saved.daily import Dailies
from core.web.dom import notices
from core.web.dom.components import Child, Component, el
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.share import copy
from core.web.dom.widgets import button, icon, table
from core.web.game import history
from core.web.runtime.browser import prefers_stillness
from core.web.storage.local import store


def result_card(page: Page, play: AnyPlay, details: Child, actions: list[Action]) -> Component:
    record, result = play.session.record.get(), play.result
    line = figures(record.elapsed, result.moves)
    notices.announce(gettext("{headline}. {figures}", headline=result.headline, figures=line))
    main, *others = actions
    others += [
        Action(gettext("Replay"), ["V"], lambda: page.go(history.offer_for_replay(record)), "play"),
        Action(gettext("Beat my game"), ["B"], partial(history.send, page, play, record), "send"),
    ]
    helped = el("p.soft", gettext("Played with help, so it sets no record."))
    return el(
        "section.card.result",
        el("header", el("h2", result.headline), el("p", line)),
        helped if record.assisted else None,
        _comparison(Rival(record, result), play.rival) if play.rival else None,
        details,
        _daily_line(page, record) if DAY in record.notes and result.success else None,
        el("div.actions", button(main, "primary"), [button(action) for action in others]),
        classes={"success": result.success},
        aria_label=gettext("Result"),
        mounted=_scroll_into_view,
    )


def _scroll_into_view(card: Component) -> None:
    """On a phone it may lie below the fold. Wait a moment, so the last move is seen first."""
    motion = "instant" if prefers_stillness() else "smooth"
    card.scope.after(0.9, lambda: card.element.scrollIntoView(block="nearest", behavior=motion))


def _comparison(ours: Rival, theirs: Rival) -> Child:
    def row(name: str, record: Record, result: Result) -> Component:
        helped = gettext("{result}, with help", result=result.headline)
        time = f"{short_time(record.elapsed)}.{record.elapsed % 1000 // 100}"
        cells: list[Child] = [helped if record.assisted else result.headline, time, result.moves]
        return el("tr", el("th", name, scope="row"), [el("td", cell) for cell in cells])

    headings = [gettext("Who"), gettext("Result"), gettext("Time"), gettext("Moves")]
    rows = [row(gettext("You"), *ours), row(gettext("Friend"), *theirs)]
    said = el("p.verdict", verdict(ours.result, theirs.result))
    return [said, table(headings, rows, gettext("Both games"))]


def _daily_line(page: Page, record: Record) -> Child:
    async def copy_result() -> None:
        await copy(page.scope, Dailies(store).as_text(record.notes[DAY], {record.game: page.title}))

    copier = button(Action(gettext("Copy result"), ["Shift+C"], copy_result, "copy"))
    return el("div.row.spread", el("span.streak", icon("flame"), gettext("Daily done")), copier)
