"""Results over time, as a chart and as a table of the same figures."""

from collections.abc import Callable

from core.i18n import gettext, ngettext
from core.observable import Writable
from core.saved.statistics import Point
from core.web.dom.components import Child, el, when
from core.web.dom.widgets import card, table
from core.words import day_name


def chart(
    title: str, points: list[Point], score: Callable[[float], str], *, rises: bool = False
) -> Child:
    """Lower is better. With `rises`, better is drawn higher."""
    is_grouped = points[0].games > 1
    best, worst = min(each.best for each in points), max(each.mean for each in points)

    def at(number: int, value: float) -> str:
        across = number / (len(points) - 1) if len(points) > 1 else 0.5
        down = (value - best) / (worst - best) if worst > best else 0.5
        return f"{100 * across:.1f} {100 * (down if rises else 1 - down):.1f}"

    def line(point: Point) -> Child:
        cells: list[Child] = (
            [point.games, score(point.mean), score(point.best)]
            if is_grouped
            else [score(point.best)]
        )
        return el(
            "tr", el("th", day_name(point.day), scope="row"), [el("td", each) for each in cells]
        )

    def figures() -> Child:
        grouped = [gettext("Up to"), gettext("Games"), gettext("Average"), gettext("Best")]
        columns = grouped if is_grouped else [gettext("Date"), gettext("Result")]
        return table(columns, [line(point) for point in reversed(points)], title)

    drawing = el(
        "svg",
        el("path.trend", d="M" + "L".join(at(n, each.mean) for n, each in enumerate(points))),
        el("path.dots", d="".join(f"M{at(n, each.best)}h0" for n, each in enumerate(points))),
        viewBox="0 0 100 100",
        preserveAspectRatio="none",
    )
    top, bottom = (best, worst) if rises else (worst, best)
    summary = gettext(
        "From {first} to {last}", first=score(points[0].mean), last=score(points[-1].mean)
    )
    legend = ngettext(
        "The line is the average of each {count} result, and a dot the best of them.",
        "The line is the average of each {count} results, and a dot the best of them.",
        points[-1].games,
    )
    is_open = Writable(False)
    return card(
        title,
        el(
            "div.chart",
            el("div.scale", [el("small", score(end)) for end in dict.fromkeys((top, bottom))]),
            drawing,
            el(
                "div.days",
                el("small", day_name(points[0].day)),
                el("small", day_name(points[-1].day)),
            ),
            role="img",
            aria_label=summary,
        ),
        el("small.soft", legend) if is_grouped else None,
        el(
            "details",
            el("summary", gettext("As a table")),
            when(is_open, figures),
            on_toggle=lambda event: is_open.put(bool(event.target.open)),
        ),
    )
