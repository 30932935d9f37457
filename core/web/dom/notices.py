"""What the page tells the player in passing: refusals, news, and words for a screen reader."""

from collections.abc import Callable

from core.i18n import gettext
from core.observable import Writable
from core.web.dom.components import Child, el
from core.web.dom.keyboard import Action
from core.web.dom.widgets import button
from core.web.runtime.browser import document, or_none
from core.web.runtime.scope import Scope


class Notice:
    """A strip that shows one message at a time."""

    def __init__(self, role: str, kind: str, *, passing: bool = False) -> None:
        self._passing = passing
        self._content: Writable[Child] = Writable(None)
        self._stop_timer: Callable[[], None] = lambda: None
        self._role = role
        self.component = el(f"div.notice.{kind}", self._content, popover="manual")

    def show(self, text: str, action: Action | None = None, *, stays: bool = False) -> None:
        self.hide()
        close = button(Action(gettext("Dismiss"), [], self.hide, "x"), "round quiet")
        self._content.put([el("p", text, role=self._role), action and button(action), close])
        self.rise()
        if not stays:
            self._stop_timer = self.component.scope.after(4 + len(text) / 15, self.hide)

    def rise(self) -> None:
        """Move into the top dialog, since everything outside it is inert. With no dialog, a
        passing notice takes the message line, where it covers neither the board nor a button.
        In a dialog with buttons, it stands above them.
        """
        if self._content.get() is None:
            return
        element, dialogs = self.component.element, list(document.querySelectorAll("dialog[open]"))
        slot = or_none(document.querySelector(".message-slot"))
        if slot and self._passing and not dialogs:
            slot.append(element)
        elif dialogs and self._passing and (footer := or_none(dialogs[-1].querySelector("footer"))):
            footer.before(element)
        else:
            (dialogs[-1] if dialogs else document.body).append(element)
            element.showPopover()

    def hide(self) -> None:
        if self._content.get() is not None:
            self._stop_timer()
            self._content.put(None)
            document.body.append(self.component.element)  # Moving a popover closes it.


refusal = Notice("alert", "refusal", passing=True)
warning = Notice("alert", "warning")
damage = Notice("alert", "warning.second")  # It can stay beside the one above.
news = Notice("status", "news", passing=True)
update = Notice("status", "update")
ALL = (refusal, warning, damage, news, update)
_spoken = Writable("")


def rise() -> None:
    """For when a dialog or a page has come or gone."""
    for notice in ALL:
        notice.rise()


def refuse(text: str) -> None:
    """Say why something was not done. Raising an InputError from a handler does the same."""
    news.hide()
    refusal.show(text)


def tell(text: str) -> None:
    refusal.hide()
    news.show(text)


def announce(text: str) -> None:
    """For screen readers only. They skip a repeated text, so a repeat gets a space."""
    _spoken.set(lambda last: text + " " if last == text else text)


def announce_soon(scope: Scope, words: Callable[[], str]) -> None:
    """After the present event, unless something newer has been announced by then."""
    last = _spoken.get()

    def speak() -> None:
        if _spoken.get() == last and (text := words()):
            announce(text)

    scope.after(0, speak)


def mount(scope: Scope) -> None:
    for notice in ALL:
        notice.component.mount(document.body, scope)
    el("p.unseen", _spoken, aria_live="polite", data_announcer=True).mount(document.body, scope)
