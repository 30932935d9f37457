"""One visit to one route: the frame that every screen appears in, and the owner of all it makes."""

from collections.abc import Awaitable, Callable

from core.i18n import gettext
from core.routes import HOME, Route
from core.web.dom import keyboard, theme
from core.web.dom.components import Child, Component, el
from core.web.dom.dialogs import Dialog
from core.web.dom.keyboard import Action, focus_board
from core.web.dom.widgets import button, icon
from core.web.runtime.browser import document, window
from core.web.runtime.scope import Scope

Opener = Callable[["Page"], Awaitable[None]]  # not prose


class Page:
    def __init__(self, route: Route, title: str, reopen: Callable[[Opener | None], None]) -> None:
        self.route = route
        self.title = title
        self.scope = Scope()
        self._reopen = reopen
        self._frame: Component | None = None

    def show(
        self, *content: Child, toolbar: Child = None, corner: Child = None, title: Child = None
    ) -> None:
        """Put the screen on the page, in place of any before it, and say that it takes input."""
        self._show(content, toolbar, corner, title)
        heading = document.querySelector(".screen h1")
        heading.focus(preventScroll=True)
        focus_board()
        document.documentElement.dataset.ready = self.route.game

    def show_waiting(self, text: Child) -> None:
        self._show(el("div.interlude.waiting", el("div.spinner"), el("p", text, role="status")))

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

    def dialog(self, title: str, *content: Child, kind: str = "") -> Dialog:
        return Dialog(self.scope, title, *content, kind=kind)

    def _show(
        self, content: Child, toolbar: Child = None, corner: Child = None, title: Child = None
    ) -> None:
        if self._frame:
            self._frame.destroy()
        document.getElementById("home").hidden = True
        home = el(
            "a.button.round.quiet", icon("arrow-left"), href="#/", aria_label=gettext("All games")
        )
        header = el(
            "header.bar",
            el("div.bar-title", home, el("h1", title or self.title, tabindex=-1)),
            toolbar,
            el("div.bar-corner", corner, button(theme.switch_action("K"), "round quiet")),
        )
        self._frame = el("div.screen", header, el("main", content), data_screen=self.route.game)
        self._frame.mount(document.body, self.scope, document.getElementById("home"))
        keyboard.bind(
            Action(gettext("All games"), ["Shift+H"], lambda: self.go(Route(HOME))),
            self._frame.scope,
        )
