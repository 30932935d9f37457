"""The latest games under way, for the home screen."""

from core.i18n import gettext
from core.routes import GAMES, HOME, Route
from core.saved.summary import Summary
from core.web.dom.components import Child, el
from core.web.dom.page import Page
from core.web.lists.fields import labels_of
from core.web.lists.rows import entry

SHOWN = 6


async def under_way(page: Page, summaries: list[Summary], title: str) -> Child:
    latest = sorted(summaries, key=lambda each: -each.changed)[:SHOWN]
    labels = await labels_of(each.game for each in latest)
    rows = [el("li", entry(page, each, labels[each.game], with_game=True)) for each in latest]
    every = el("a", gettext("All my games"), href=Route(HOME, variant=GAMES).address)
    heading = el("header.row.spread", el("h2", title), every)
    return el("section.under-way-list", heading, el("ul.entries", rows))
