"""The card at the end of a game: how it went, and what to do next."""

from typing import TYPE_CHECKING, Any

from core.play.clock import short_time
from core.play.record import Record
from core.play.results import Result
from core.saved.daily import Dailies
from core.web.dom import notices
from core.web.dom.components import Child, Component, el
from core.web.dom.keyboard import Action
from core.web.dom.share import copy
from core.web.dom.widgets import button, icon, table
from core.web.game import history
from core.web.game.opening import DAY, Rival
from core.web.runtime.browser import prefers_stillness
from core.web.storage.local import store
from core.words import counted

if TYPE_CHECKING:
    from core.web.game.screen import GameScreen


def result_card(screen: "GameScreen[Any, Any, Any]") -> Component:
    record = screen.session.record.get()
    result = screen.results.judge(record, screen.session.state.get())
    figures = f"{short_time(record.elapsed)} · {counted(result.moves, 'move')}"
    notices.announce(f"{result.headline}. {figures}")
    rival = screen.occasion.rival_in(record)

    main, *others = screen.result_actions()
    others += [
        Action("Replay", ["V"], lambda: screen.page.go(history.offer_for_replay(record)), "play"),
        Action("Beat my game", ["B"], lambda: screen.send(record), "send"),
    ]
    return el(
        "section.card.result",
        el("header", el("h2", result.headline), el("p", figures)),
        el("p.soft", "Played with help, so it sets no record.") if record.assisted else None,
        _comparison(Rival(record, result), rival) if rival else None,
        screen.result_details(),
        _daily_line(screen, record, result),
        el("div.actions", button(main, "primary"), [button(action) for action in others]),
        classes={"success": result.success},
        aria_label="Result",
        mounted=_scroll_into_view,
    )


def _scroll_into_view(card: Component) -> None:
    """On a phone it may lie below the fold. Wait a moment, so the last move is seen first."""
    motion = "instant" if prefers_stillness() else "smooth"
    card.scope.after(0.9, lambda: card.element.scrollIntoView(block="nearest", behavior=motion))


def _comparison(ours: Rival, theirs: Rival) -> Child:
    def row(name: str, record: Record, result: Result) -> Component:
        headline = result.headline + (", with help" if record.assisted else "")
        cells: list[Child] = [
            headline,
            f"{short_time(record.elapsed)}.{record.elapsed % 1000 // 100}",
            result.moves,
        ]
        return el("tr", el("th", name, scope="row"), [el("td", cell) for cell in cells])

    if ours.result.rank == theirs.result.rank:
        verdict = "A dead heat."
    else:
        verdict = (
            "You beat their game!"
            if ours.result.rank < theirs.result.rank
            else "Their game stands."
        )
    rows = [row("You", *ours), row("Friend", *theirs)]
    return [el("p.verdict", verdict), table(["Who", "Result", "Time", "Moves"], rows, "Both games")]


def _daily_line(screen: "GameScreen[Any, Any, Any]", record: Record, result: Result) -> Child:
    if DAY not in record.notes or not result.success:
        return None
    day, dailies = record.notes[DAY], Dailies(store)

    async def copy_result() -> None:
        await copy(screen.scope, dailies.as_text(day, {screen.game: screen.page.title}), "Result")

    copier = button(Action("Copy result", ["Shift+C"], copy_result, "copy"))
    return el("div.row.spread", el("span.streak", icon("flame"), "Daily done"), copier)
