"""The card at the end of a game: how it went, and what to do next."""

from functools import partial
from typing import NamedTuple

from core.i18n import gettext
from core.play.clock import short_time
from core.play.occasion import DAY, Rival
from core.play.play import AnyPlay
from core.play.record import Record
from core.play.results import Result, figures, verdict
from core.saved.daily import Dailies
from core.web.dom import notices, settings
from core.web.dom.components import Child, Component, el
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.share import copy
from core.web.dom.widgets import button, icon, table
from core.web.game import history
from core.web.game.parts import Parts
from core.web.storage.local import store


class ResultCard(NamedTuple):
    card: Component
    keys: frozenset[str]  # of its buttons


def result_card(page: Page, play: AnyPlay, parts: Parts, new_game: Action) -> ResultCard:
    """Where it is short of room its words scroll, and its buttons stay."""
    record, result = play.session.record.get(), play.result
    line = figures(record.elapsed, result.moves)
    spoken = gettext("{headline}. {figures}", headline=result.headline, figures=line)
    notices.announce(result.headline if settings.relaxed.get() else spoken)
    main, *others = parts.result_actions(new_game)
    others += [
        Action(gettext("Replay"), ["V"], lambda: page.go(history.offer_for_replay(record)), "play"),
        Action(gettext("Beat my game"), ["B"], partial(history.send, page, play, record), "send"),
    ]
    if is_daily := DAY in record.notes and result.success:
        others.append(
            Action(gettext("Copy result"), ["Shift+C"], partial(_copy, page, record), "copy")
        )
    heading = (
        el("h2", result.headline),
        el("p.scored", parts.result_line() if parts.result_line else line),
    )
    helped = el("p.soft.scored", gettext("Played with help, so it sets no record."))
    words = el(
        "div.result-words",
        el("header", heading),
        parts.result_note(),
        el("p.streak", icon("flame"), gettext("Daily done")) if is_daily else None,
        el("div.scored", _comparison(Rival(record, result), play.rival)) if play.rival else None,
        el("div.scored", parts.result_details()),
        helped if record.assisted else None,
        tabindex=0,
    )
    card = el(
        "section.result",
        words,
        el(
            "div.result-actions", button(main, "primary"), [button(each, "tool") for each in others]
        ),
        classes={"success": result.success},
        aria_label=gettext("Result"),
    )
    return ResultCard(card, frozenset(key for action in (main, *others) for key in action.keys))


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


async def _copy(page: Page, record: Record) -> None:
    await copy(page.scope, Dailies(store).as_text(record.notes[DAY], {record.game: page.title}))
