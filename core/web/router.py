"""Opens the page that the address names, and closes the one before."""

from collections.abc import Callable
from functools import cache
from importlib import import_module

from core.errors import InputError
from core.i18n import gettext
from core.routes import HOME, Route, read_route
from core.web.dom import notices
from core.web.dom.page import Opener, Page
from core.web.runtime.browser import document, window
from core.web.runtime.scope import Scope
from core.web.runtime.site import game_style, game_titles, load_game
from core.web.storage import crash_guard
from core.web.storage.games import first_visit
from core.web.storage.upkeep import bring_up_to_date


class Router:
    """It learns of the games from the home screen's cards, so that core names none of them."""

    def __init__(self, scope: Scope, on_first_page: Callable[[], None]) -> None:
        cards = list(document.querySelectorAll("#home a[data-game]"))
        self.titles = game_titles()
        self._aliases = {
            card.dataset.alias: card.dataset.game
            for card in cards
            if card.hasAttribute("data-alias")
        }
        self._page: Page | None = None
        self._on_first_page = cache(on_first_page)
        scope.listen(window, "hashchange", lambda _: self.open())

    def open(self, opener: Opener | None = None) -> None:
        route = read_route(window.location.hash, self.titles, self._aliases)
        if self._page:
            self._page.scope.close()
            notices.refusal.hide()
        document.getElementById("home").hidden = route not in (None, Route(HOME))
        if self._page and route in (None, Route(HOME)):  # The focus went with the last screen.
            document.querySelector("#home h1").focus(preventScroll=True)
        if route is None:
            window.history.replaceState(None, "", "#/")
            notices.refuse(gettext("There is no page at that address, so here are all the games."))
            route = Route(HOME)
        self._page = page = Page(route, self.titles.get(route.game, ""), self.open)
        document.documentElement.removeAttribute("data-ready")
        document.title = (
            gettext("{page} · Parlour", page=page.title) if page.title else gettext("Parlour")
        )
        page.scope.spawn(first_visit.arrive(route.game), at_once=True)
        page.scope.spawn(self._enter(page, opener))

    async def _enter(self, page: Page, opener: Opener | None) -> None:
        await self._fill(page, opener)
        page.scope.after(0, self._on_first_page)

    async def _fill(self, page: Page, opener: Opener | None) -> None:
        game = page.route.game
        window.scrollTo(0, 0)
        if page.route == Route(HOME):
            from core.web.home.screen import open_home  # A visit to a game does without it.

            document.getElementById("home").hidden = False
            await bring_up_to_date()
            open_home(page)
            return
        page.show_waiting_soon(gettext("Opening…"))
        crash_guard.set_aside_what_hung()
        try:
            await bring_up_to_date()
            if game == HOME:
                from core.web.lists.screen import open_list

                await open_list(page)
                return
            await load_game(game)
            page.scope.style(game_style(game))
            screen = import_module(f"games.{game}.screen")
            if page.route.variant not in ("", *getattr(screen, "VARIANTS", ())):
                raise InputError(
                    gettext(
                        "{game} has no page at this address. Is the link cut off?", game=page.title
                    )
                )
            await (opener or screen.open_screen)(page)
        except InputError as error:
            page.show_problem(str(error))
        except Exception:
            page.show_problem(gettext("This game could not be opened."))
            raise
