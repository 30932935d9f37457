"""The calendar of dailies: a month at a time, and the chosen day's puzzles."""

from datetime import date, timedelta
from functools import partial

from core.i18n import gettext, ngettext
from core.observable import Derived, Writable
from core.play.occasion import Occasion
from core.routes import Route
from core.saved.daily import FIRST_DAY, Dailies, daily_line, streak, streak_text
from core.saved.index import readable
from core.web.dom.components import Child, Component, el
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button, card, icon
from core.web.runtime.browser import today, window
from core.web.runtime.site import game_titles
from core.web.storage.games import saved_games
from core.words import day_name

A_MONDAY = date(2024, 1, 1)


async def calendar(page: Page) -> Child:
    dailies = {game: (await saved_games(game).settle()).dailies for game in game_titles()}
    begun = {
        (game, each.daily_day)
        for game in game_titles()
        for each in readable(line for line in await saved_games(game).lines() if '"daily/' in line)
        if each.under_way and not each.deleted
    }
    last = date.fromisoformat(today())
    first = min(date.fromisoformat(FIRST_DAY), last)
    chosen = Writable(last)
    month = chosen.map(lambda day: day.replace(day=1))

    def turn(label: str, key: str, days: int) -> Action:
        def target(start: date) -> date:
            return (start + timedelta(days=days)).replace(day=1)

        def go() -> None:
            chosen.put(max(first, target(month.get())))

        can = month.map(lambda start: first.replace(day=1) <= target(start) <= last)
        return Action(label, [key], go, "chevron-left" if days < 0 else "chevron-right", can)

    def cell(day: date) -> Component:
        style = {"grid-column": day.weekday() + 1}
        if not first <= day <= last:
            return el("span.day", day.day, style=style, aria_hidden=True)
        done = [days[iso] for days in dailies.values() if (iso := day.isoformat()) in days]
        name = ngettext(
            "{day}: {count} puzzle done",
            "{day}: {count} puzzles done",
            len(done),
            day=day_name(day.isoformat()),
        )
        choose = Action(name, [], partial(chosen.put, day), pressed=chosen.map(day.__eq__))
        mark = icon("flame" if any(each.on_its_day for each in done) else "check")
        face: Child = [el("span", day.day), el("small", mark, len(done)) if done else None]
        return button(choose, "day", face, style=style, aria_label=name, classes={"done": done})

    def grid(start: date) -> Child:
        days = (start + timedelta(days=number) for number in range(31))
        names = (_written(A_MONDAY + timedelta(days=n), weekday="short") for n in range(7))
        heads = [el("small", name, aria_hidden=True) for name in names]
        return el("div.month", heads, [cell(day) for day in days if day.month == start.month])

    heading = el(
        "div.row.spread",
        button(turn(gettext("Month before"), "[", -1), "round quiet"),
        el("h2", month.map(lambda start: _written(start, month="long", year="numeric"))),
        button(turn(gettext("Month after"), "]", 31), "round quiet"),
    )
    return [
        el(
            "div.calendar",
            el("section.card", heading, month.map(grid)),
            Derived(partial(_puzzles, dailies, begun), chosen),
        ),
        el(
            "div.row.spread",
            el("span.streak", icon("flame"), streak_text(streak(dailies, today()))),
            el("small.soft", gettext("Only a puzzle begun on its own day feeds the streak.")),
        ),
    ]


def _puzzles(dailies: Dailies, begun: set[tuple[str, str]], chosen: date) -> Component:
    def line(game: str, title: str) -> Component:
        done = dailies[game].get(day)
        state = gettext("Under way") if (game, day) in begun else gettext("Not done yet")
        words = el(
            "span.entry-words",
            el("b", title),
            el("small.scored", daily_line(done)) if done else el("small", state),
        )
        mark = el("span.entry-mark", icon("check" if done else "play"), data_result=done and "won")
        address = Route(game, Occasion.DAILY, argument=day).address
        return el("li", el("a.button.quiet.entry", mark, words, href=address))

    day = chosen.isoformat()
    return card(day_name(day), el("ul.entries", [line(*each) for each in game_titles().items()]))


def _written(day: date, **parts: str) -> str:
    moment = window.Date.new(day.year, day.month - 1, day.day)
    return str(moment.toLocaleDateString(window.i18n.locale, **parts))
