"""Opens one of the three pages, under the links that lead between them."""

from core.errors import InputError
from core.i18n import gettext
from core.routes import CALENDAR, GAMES, HOME, PROGRESS, Route
from core.web.dom import keyboard
from core.web.dom.components import Child, el
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import icon
from core.web.runtime.browser import Js
from core.web.runtime.site import game_titles

PAGES = {GAMES: gettext("My games"), PROGRESS: gettext("Progress"), CALENDAR: gettext("Dailies")}


async def open_list(page: Page) -> None:
    """The route's argument names one game, or none for all."""
    which, game = page.route.variant, page.route.argument
    if game and game not in game_titles():
        raise InputError(gettext("There is no game called “{name}”.", name=game))
    content: Child
    if which == GAMES:
        from core.web.lists.my_games import my_games

        content = await my_games(page, game)
    elif which == PROGRESS:
        from core.web.lists.progress import progress

        content = await progress(page, game)
    else:
        from core.web.lists.calendar import calendar

        content = await calendar(page)
    tabs = [
        el(
            "a.button.option",
            title,
            href=Route(HOME, variant=name, argument=game).address,
            aria_current="page" if name == which else None,
        )
        for name, title in PAGES.items()
    ]
    way_back = Route(game or HOME)
    keyboard.bind(Action(gettext("Back"), ["Escape"], lambda: page.go(way_back)), page.scope)
    play = game and el("a.button", icon("play"), el("span", gettext("Play")), href=way_back.address)
    page.title = PAGES[which]
    body = el("section.lists", el("nav.choice", tabs), content, aria_label=page.title, tabindex=-1)
    page.show(body, corner=play)
    body.element.focus(preventScroll=True)  # Keys scroll only what holds the focus.
    page.scope.listen(body.element, "click", _ignore_second_click, capture=True)


def _ignore_second_click(event: Js) -> None:
    """After a double click on Show more, or on a question's Delete, a row lies under the mouse."""
    if event.detail > 1 and event.target.matches(".entry, .entry *"):
        event.preventDefault()
        event.stopPropagation()
