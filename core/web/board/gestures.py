"""Feeds the recogniser every pointer event of the page, for as long as the tab lives."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from core.input.gestures import Claim, Contact, Event, Recogniser
from core.web.dom.components import Component
from core.web.dom.keyboard import focus_board
from core.web.runtime.browser import BrowserError, Js, document, window
from core.web.runtime.scope import Scope

KINDS = {"pointerdown": "down", "pointermove": "move", "pointerup": "up", "pointercancel": "lost"}


class Gestures:
    def __init__(self) -> None:
        self.recogniser = Recogniser(lambda point: document.elementFromPoint(*point))
        self._receive: Callable[[Event], object] | None = None
        self._claim = Scope()

    def follow(self, scope: Scope) -> None:
        for name, kind in KINDS.items():
            scope.listen(window, name, partial(self._feed, kind), capture=True)
        scope.listen(window, "blur", lambda _: self.cancel())

    def claim(
        self, press: Js, claim: Claim, receive: Callable[[Event], object], owner: Scope
    ) -> None:
        """For a "pointerdown" listener: `receive` gets what comes of it, while `owner` lives."""
        self._claim.close()
        self._receive, self._claim = receive, Scope(owner)
        self._claim.own(self._drop_receiver)
        if claim.long_press:
            self._claim.after(claim.long_press, lambda: self._deliver(self.recogniser.arm()))
        with suppress(BrowserError):  # The pointer may have gone already.
            press.currentTarget.setPointerCapture(press.pointerId)
        self._deliver(self.recogniser.claim(press.pointerId, claim))

    def cancel(self) -> None:
        self._deliver(self.recogniser.cancel())

    def _drop_receiver(self) -> None:
        self._receive = None

    def _feed(self, kind: Any, event: Js) -> None:
        if kind != "down" and self.recogniser.is_idle:
            return
        touch = event.pointerType == "touch"
        contact = Contact(
            kind,
            event.pointerId,
            (event.clientX, event.clientY),
            event.timeStamp / 1000,
            touch,
            event.buttons,
            event.ctrlKey or event.metaKey,
        )
        if kind == "down":
            contact = contact._replace(alone=event.isPrimary or not touch, target=event.target)
        self._deliver(self.recogniser.feed(contact))

    def _deliver(self, events: list[Event]) -> None:
        for event in events:
            if self._receive:
                self._receive(event)


gestures = Gestures()


def ignore_second_tap(component: Component) -> None:
    """For buttons that a double tap can reach once its first half has taken something away."""

    def guard(event: Js) -> None:
        if getattr(event, "pointerId", -1) == gestures.recogniser.second_tap:
            event.stopPropagation()
            event.preventDefault()  # A link or a tick box needs no listener.
            focus_board()

    component.scope.listen(component.element, "click", guard, capture=True)
