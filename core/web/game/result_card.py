"""The card at the end of a game: how it went, and what to do next."""

from functools import partial
from typing import NamedTuple

from core.i18n import gettext
from core.play.clock import precise_time
from core.play.occasion import DAY, Occasion, Rival
from core.play.play import AnyPlay
from core.play.record import Record
from core.play.results import Result, figures
from core.routes import Route
from core.web.dom import notices, settings
from core.web.dom.components import Child, Component, el
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button, icon, table
from core.web.game.parts import Parts
from core.web.game.sharing import copy_dailies, send_game
from core.web.storage.games import saved_games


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
    replay = Route(play.game, Occasion.REPLAY, argument=record.key)
    # Translators: Watch the game again, not play it again.
    others.append(Action(gettext("Replay"), ["V"], partial(page.go, replay), "play"))
    if parts.can_be_beaten:
        send = partial(send_game, page.scope, type(play), record)
        # Translators: Sends a friend a link to the same board, with this result to beat.
        others.append(Action(gettext("Beat my game"), ["B"], send, "send"))
    if is_daily := DAY in record.notes and result.success:
        others.append(
            Action(gettext("Copy result"), ["Shift+C"], partial(_copy, page, record), "copy")
        )
    heading = (
        el("h2", result.headline),
        el("p.scored", parts.result_line() if parts.result_line else line),
    )
    words = el(
        "div.result-words",
        el("header", heading),
        parts.result_note(),
        el("p.streak", icon("flame"), gettext("Daily done")) if is_daily else None,
        el("div.scored", _comparison(Rival(record, result), play.rival, play.against_rival()))
        if play.rival
        else None,
        el("div.scored", parts.result_details()),
        el("p.soft.scored", play.why_no_record) if play.why_no_record else None,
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


def _comparison(ours: Rival, theirs: Rival, verdict: str | None) -> Child:
    def row(name: str, record: Record, result: Result) -> Component:
        helped = gettext("{result}, with help", result=result.headline)
        time = precise_time(record.elapsed)
        cells: list[Child] = [helped if record.assisted else result.headline, time, result.moves]
        return el("tr", el("th", name, scope="row"), [el("td", cell) for cell in cells])

    headings = [gettext("Who"), gettext("Result"), gettext("Time"), gettext("Moves")]
    rows = [row(gettext("You"), *ours), row(gettext("Friend"), *theirs)]
    said = el("p.verdict", verdict) if verdict else None
    return [said, table(headings, rows, gettext("Both games"))]


async def _copy(page: Page, record: Record) -> None:
    await saved_games(record.game).settle()
    await copy_dailies(page.scope, record.notes[DAY], {record.game: page.title})
