"""Ties a session to the tab: pausing, the ticking clock, and other tabs' moves."""

from typing import Any

from core.observable import Derived, Observable, Release, Writable
from core.play.session import Session
from core.web.runtime.browser import document, window
from core.web.runtime.scope import Scope

SAVE_EVERY = 5000
"""Milliseconds of the clock that a crash can lose at most."""


class Timekeeper:
    def __init__(self, session: Session[Any, Any, Any], scope: Scope) -> None:
        self._session = session
        self._scope = scope
        self._cancel_tick: Release = lambda: None
        hidden = Writable(bool(document.hidden))
        self.paused = Writable(False)
        self.covered: Observable[bool] = Derived(lambda *why: any(why), self.paused, hidden)
        self.elapsed = Writable(0)

        def tab_changed(_: object) -> None:
            session.catch_up()
            hidden.put(False)

        scope.listen(
            document,
            "visibilitychange",
            lambda event: hidden.put(True) if document.hidden else tab_changed(event),
        )
        scope.listen(window, "storage", lambda _: session.catch_up())
        scope.listen(window, "pagehide", lambda _: session.save_clock())
        scope.own(session.save_clock)
        scope.watch(self.covered, self._pause)
        scope.subscribe(session.record, lambda _: self._tick())
        scope.subscribe(session.record.map(lambda now: now.id), lambda _: self.paused.put(False))

    def _pause(self, covered: bool) -> None:
        if covered or not self._session.clock.running:
            self._session.pause(covered)
        self._tick()

    def _tick(self) -> None:
        """Wake only when the seconds change, and only while the clock runs."""
        session, elapsed = self._session, self._session.clock.elapsed
        self.elapsed.put(elapsed)
        self._cancel_tick()
        if session.clock.running:
            self._cancel_tick = self._scope.after((1001 - elapsed % 1000) / 1000, self._second)

    def _second(self) -> None:
        if self._session.clock.elapsed - self._session.record.get().elapsed >= SAVE_EVERY:
            self._session.save_clock()
        self._tick()
