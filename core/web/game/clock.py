"""Ties a game to its tab: hiding, other tabs' moves, and the ticking clock."""

from core.observable import Observable, Release, Writable
from core.play.play import AnyPlay
from core.web.runtime.browser import document, window
from core.web.runtime.scope import Scope

SAVE_EVERY = 5000
"""Milliseconds of the clock that a crash can lose at most."""


def follow_tab(play: AnyPlay, scope: Scope) -> None:
    session = play.session

    def visibility_changed(_: object = None) -> None:
        if not document.hidden:
            session.catch_up()
        play.hidden.put(bool(document.hidden))

    def save_now_and_then(elapsed: int) -> None:
        if elapsed - session.record.get().elapsed >= SAVE_EVERY:
            session.save_clock()

    visibility_changed()
    scope.listen(document, "visibilitychange", visibility_changed)
    scope.listen(window, "storage", lambda _: session.catch_up())
    scope.listen(window, "pagehide", lambda _: session.save_clock())
    scope.own(session.save_clock)
    scope.subscribe(ticking(play, scope), save_now_and_then)


def ticking(play: AnyPlay, scope: Scope) -> Observable[int]:
    """The clock in milliseconds. It wakes only when the seconds change, and while it runs."""
    clock = play.session.clock
    elapsed = Writable(0)
    cancel: Release = lambda: None  # noqa: E731

    def tick(_: object = None) -> None:
        nonlocal cancel
        elapsed.put(clock.elapsed)
        cancel()
        if clock.running:
            cancel = scope.after((1001 - clock.elapsed % 1000) / 1000, tick)

    scope.subscribe(play.covered, tick)
    scope.watch(play.session.record, tick)
    return elapsed
