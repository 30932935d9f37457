"""Modal dialogs, which Escape and the browser's Back both close.

Opening one adds a history entry for Back to take away. Closing one leaves that entry alone,
because `history.back()` is asynchronous and would race with whatever the player does next; the
spent entry is used again by the next dialog, and skipped when Back reaches it.
"""

import asyncio

from core.i18n import gettext
from core.input.gestures import DOUBLE_TAP_SECONDS
from core.web.board.gestures import ignore_second_tap
from core.web.dom import notices
from core.web.dom.components import Child, Component, el
from core.web.dom.keyboard import Action, focus_board
from core.web.dom.widgets import button
from core.web.runtime.browser import Js, document, now, window
from core.web.runtime.scope import Scope

ENTRY = "dialog"
_open: list["Dialog"] = []


class Dialog:
    """Opens at once, and lasts until it is closed or its owner is.

    Its `buttons` stay in view while the content scrolls.
    """

    _title: str

    def __init__(
        self, owner: Scope, title: str, *content: Child, kind: str = "", buttons: Child = None
    ) -> None:
        self._title = title
        for twin in [each for each in _open if each._title == title]:
            twin.close()  # It was asked for again while its content was loading.
        self._opened = now()
        close = button(Action(gettext("Close"), [], self.close, "x"), "round quiet")
        self.body = el("div.dialog-body", *content, tabindex=0, role="group", aria_label=title)
        self.component: Component = el(
            ".".join(["dialog", *kind.split()]),
            el("header", el("h2", title), close),
            self.body,
            buttons and el("footer.row.end", buttons),
            aria_label=title,
            on_cancel=self._close_if_own,
            on_close=lambda _: self.close(),
            on_pointerdown=self._on_press,
        )
        self.component.mount(document.body, owner)
        self.scope = self.component.scope
        ignore_second_tap(self.component)
        self.component.element.showModal()
        _open.append(self)
        self.scope.own(self._leave)
        back_button.add_entry()

    def close(self) -> None:
        self.scope.close()

    async def closed(self) -> None:
        gone = asyncio.Event()
        self.scope.own(gone.set)
        await gone.wait()

    def _leave(self) -> None:
        _open.remove(self)
        self.component.element.close()  # This hands the focus back to what opened it.
        focus_board()
        notices.rise()

    def _on_press(self, event: Js) -> None:
        """The second half of a double tap on what opened it may land on the backdrop."""
        if event.timeStamp / 1000 - self._opened > DOUBLE_TAP_SECONDS:
            self._close_if_own(event)

    def _close_if_own(self, event: Js) -> None:
        """For Escape, and a press on the backdrop. The same events also bubble up from inside."""
        if event.target == self.component.element:
            self.close()


async def confirm(
    owner: Scope, title: str, question: str, verb: str, details: Child = None
) -> bool:
    """Ask before something that cannot be undone. `verb` labels the button that does it."""
    answers = []

    def agree() -> None:
        answers.append(True)
        dialog.close()

    buttons = [
        button(Action(gettext("Cancel"), [], lambda: dialog.close()), autofocus=True),
        button(Action(verb, [], agree), "danger"),
    ]
    dialog: Dialog = Dialog(owner, title, el("p", question), details, buttons=buttons)
    await dialog.closed()
    return bool(answers)


class BackButton:
    def __init__(self) -> None:
        self._entry_address: str | None = None  # while the current history entry is ours

    def follow(self, scope: Scope) -> None:
        self._note_entry()
        scope.listen(window, "popstate", self._on_popstate)

    def add_entry(self) -> None:
        if window.history.state != ENTRY:
            window.history.pushState(ENTRY, "")
        self._note_entry()

    def _note_entry(self) -> None:
        self._entry_address = window.location.href if window.history.state == ENTRY else None

    def _on_popstate(self, _: Js) -> None:
        went_back = self._entry_address == window.location.href and window.history.state != ENTRY
        self._note_entry()
        if went_back and not _open:
            window.history.back()
        elif went_back:
            _open[-1].close()
            if _open:
                self.add_entry()


back_button = BackButton()
