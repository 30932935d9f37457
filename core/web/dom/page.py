"""One visit to one route: the frame that every screen appears in, and the owner of all it makes."""

from collections.abc import Awaitable, Callable
from typing import Any

from core.i18n import gettext
from core.observable import Observable
from core.routes import HOME, Route
from core.web.dom import keyboard, notices
from core.web.dom.components import Child, Component, el
from core.web.dom.dialogs import Dialog
from core.web.dom.keyboard import Action, focus_board
from core.web.dom.widgets import icon
from core.web.runtime.browser import document, window
from core.web.runtime.scope import Scope

Opener = Callable[["Page"], Awaitable[None]]  # not prose


class Page:
    def __init__(self, route: Route, title: str, reopen: Callable[[Opener | None], None]) -> None:
        self.route = route
        self.title = title
        self.scope = Scope()
        self.scope.own(notices.rise)  # They may have been in this page's message line.
        self._reopen = reopen
        self._frame: Component | None = None

    def show(self, *content: Child, corner: Child = None) -> None:
        """A page with no board, under the game's name."""
        self._show_plain(content, corner)
        self._take_input()

    def show_frame(self, *content: Child, shape: Observable[float]) -> None:
        """A page with a board of this width to its height. The content includes a `heading`."""
        wide = shape.map(lambda now: now >= 1)
        self._show("framed", content, style={"--shape": shape}, classes={"wide": wide})
        self._take_input()

    def heading(self, title: Child = None, subtitle: Child = None) -> Component:
        name = el("h1", title or self.title, tabindex=-1)
        return el("header.heading", name, subtitle and el("div.subtitle", subtitle))

    def show_waiting(self, text: Child) -> None:
        waiting = el("div.interlude.waiting", el("div.spinner"), el("p", text, role="status"))
        self._show_plain(waiting)

    def show_waiting_soon(self, text: Child) -> None:
        """Only if nothing else has been shown by then. Most waits are too short to mention."""
        self.scope.after(0.4, lambda: None if self._frame else self.show_waiting(text))

    def show_problem(self, text: str) -> None:
        onward = Route(HOME if self.route == Route(self.route.game) else self.route.game)
        label = (
            gettext("All games") if onward.game == HOME else gettext("Play {game}", game=self.title)
        )
        link = el("a.button.primary", label, href=onward.address)
        self.show(el("div.interlude", el("p", text, role="alert"), link))

    def reopen(self, opener: Opener | None = None) -> None:
        """Close this page and open its route afresh, by the game's own opener or by this one."""
        self._reopen(opener)

    def go(self, route: Route) -> None:
        if route == self.route:
            self.reopen()
        else:
            document.documentElement.removeAttribute("data-ready")
            window.location.hash = route.address

    def dialog(self, title: str, *content: Child, kind: str = "", buttons: Child = None) -> Dialog:
        return Dialog(self.scope, title, *content, kind=kind, buttons=buttons)

    def _show_plain(self, content: Child, corner: Child = None) -> None:
        self._show(
            "plain", [self.heading(), el("div.corner", corner), el("div.page-body", content)]
        )

    def _show(self, kind: str, content: Child, **attributes: Any) -> None:
        """Put the screen on the page, in place of any before it."""
        if self._frame:
            self._frame.destroy()
        home = document.getElementById("home")
        home.hidden = True
        all_games = Action(gettext("All games"), ["Shift+H"], lambda: self.go(Route(HOME)))
        back = el(
            "a.button.round.quiet.back", icon("arrow-left"), href="#/", aria_label=all_games.label
        )
        self._frame = el(
            f"main.screen.{kind}", back, content, data_screen=self.route.game, **attributes
        )
        self._frame.mount(document.body, self.scope, home)
        keyboard.bind(all_games, self._frame.scope)
        notices.rise()

    def _take_input(self) -> None:
        document.querySelector(".screen h1").focus(preventScroll=True)
        focus_board()
        document.documentElement.dataset.ready = self.route.game
