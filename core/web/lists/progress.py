"""Progress: for each level or size of a game, its counts, bests, averages and chart."""

from functools import partial

from core.i18n import gettext, ngettext, number, pgettext
from core.observable import Writable
from core.routes import Route
from core.saved.balance import Best
from core.saved.labels import Labels
from core.saved.statistics import AVERAGES, Statistics, Tally
from core.web.dom.components import Child, Component, el
from core.web.dom.dialogs import confirm
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button, card, icon, table
from core.web.lists.chart import chart
from core.web.lists.fields import game_select, labels_of, select
from core.web.lists.rows import replay_address
from core.web.runtime.site import game_titles
from core.web.storage.games import saved_games
from core.words import day_name, paragraph, percentage

MOST_IN_OVERVIEW = 12


async def progress(page: Page, game: str) -> Child:
    game = game or max(game_titles(), key=_last_played)
    statistics = await saved_games(game).settle()
    labels, tallies = (await labels_of([game]))[game], statistics.tallies
    chooser = game_select(page, game, offers_all=False)
    note = gettext(
        "Only your own games count. A board counts once, and a win only without help. "
        "An average is the plain mean of the latest results."
    )
    if not tallies:
        nothing = gettext("Finish a game, and your bests, averages and chart will be here.")
        play = el(
            "a.button.primary",
            gettext("Play {game}", game=game_titles()[game]),
            href=Route(game).address,
        )
        empty = el("div.empty", el("p.soft", nothing), play, el("small.soft", note))
        return [el("div.filters", chooser), empty]

    in_order = sorted(tallies, key=lambda code: labels.rank(code, tallies[code].about))
    names = {code: labels.category(code, tallies[code].about) for code in in_order}
    latest = sorted(tallies, key=lambda code: -tallies[code].changed)[:MOST_IN_OVERVIEW]
    chosen = Writable(latest[0])
    clear = Action(gettext("Clear stats"), [], partial(_clear, page, game, labels), "trash-2")
    overview = {code: name for code, name in names.items() if code in latest}
    filters = el(
        "div.filters", chooser, select(gettext("Level or size"), names, chosen, chosen.put)
    )
    # The overview stands below the figures that it chooses.
    page.scope.subscribe(chosen, lambda _: filters.element.scrollIntoView(block="nearest"))
    return [
        filters,
        chosen.map(lambda code: _details(game, tallies[code], labels)),
        _overview(statistics, overview, labels, chosen) if len(names) > 1 else None,
        el("div.row.spread", el("small.soft", note), button(clear, "quiet")),
    ]


async def _clear(page: Page, game: str, labels: Labels) -> None:
    question = gettext(
        "The counts, bests and averages of {game} start afresh. Your games stay in My games.",
        game=game_titles()[game],
    )
    question = paragraph(question, labels.also_cleared())
    if await confirm(page.scope, gettext("Clear the stats?"), question, gettext("Clear")):
        await saved_games(game).clear_statistics()
        page.reopen()


def _last_played(game: str) -> int:
    return max(
        (each.changed for each in saved_games(game).statistics.get().tallies.values()), default=-1
    )


def _details(game: str, tally: Tally, labels: Labels) -> Child:
    figures = {
        # Translators: The number of games played.
        gettext("Games"): number(tally.played),
        pgettext("number of games", "Won"): number(tally.won),
        gettext("Win rate"): _rate(tally),
    }
    for count in AVERAGES:
        average = tally.average(count)
        # Translators: The mean of the latest 5, 12 or 100 results.
        name = ngettext("Average of {count}", "Average of {count}", count)
        figures[name] = "–" if average is None else labels.score(tally.table, [average])
    tables = sorted(tally.bests.items(), key=lambda each: each[0] != tally.table)
    rises = labels.is_better_higher(tally.table)

    def score(number: float) -> str:
        return labels.score(tally.table, [number])

    return [
        el(
            "dl.totals",
            [el("div", el("dt", name), el("dd", value)) for name, value in figures.items()],
        ),
        # Translators: The heading of a chart of results by date.
        chart(gettext("Over time"), tally.chart, score, rises=rises) if tally.chart else None,
        [
            chart(labels.trend(name), points, "{:g}".format)
            for name, points in tally.trends.items()
            if labels.trend(name)
        ],
        el("div.bests", [_bests(game, name, bests, labels) for name, bests in tables]),
    ]


def _bests(game: str, name: str, bests: list[Best], labels: Labels) -> Component:
    def line(best: Best) -> Component:
        about = " · ".join(filter(None, [labels.best_about(best.about), day_name(best.day)]))
        words = el("span.entry-words", el("b", labels.score(name, best.score)), el("small", about))
        if not best.has_moves:
            return el("li", el("div.entry", words))
        watch = [words, icon("play"), el("span.unseen", gettext("Replay"))]
        return el("li", el("a.button.quiet.entry", watch, href=replay_address(game, best.key)))

    return card(labels.table(name), el("ol.entries", [line(best) for best in bests]))


def _overview(
    statistics: Statistics, names: dict[str, str], labels: Labels, chosen: Writable[str]
) -> Component:
    def line(code: str, name: str) -> Component:
        tally = statistics.of(code)
        best = tally.best(tally.table)
        choose = Action(name, [], partial(chosen.put, code), pressed=chosen.map(code.__eq__))
        cells = [
            number(tally.played),
            _rate(tally),
            labels.score(tally.table, best.score[:1]) if best else "–",
        ]
        return el(
            "tr", el("th", button(choose, "quiet"), scope="row"), [el("td", c) for c in cells]
        )

    heading = gettext("At a glance")
    columns = [gettext("Level or size"), gettext("Games"), gettext("Win rate"), gettext("Best")]
    return card(heading, table(columns, [line(*each) for each in names.items()], heading))


def _rate(tally: Tally) -> str:
    return percentage(tally.win_rate) if tally.played else "–"
