"""Ownership. Whatever is made through a scope is released when the scope closes."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, ClassVar, TypeVar

from pyodide.ffi import create_proxy

from core.observable import Observable, Release
from core.web.runtime.browser import Js, document, window

Value = TypeVar("Value")


def _raise(error: Exception) -> None:
    raise error


class Scope:
    """Owns subscriptions, listeners, timers, tasks, styles and other scopes.

    Every way from the browser into Python passes through here, so this is also where an error
    is caught and handed to `on_error`.
    """

    on_error: ClassVar[Callable[[Exception], None]] = _raise

    def __init__(self, parent: "Scope | None" = None) -> None:
        self.closed = False
        self._releases: dict[object, Release] = {}
        if parent:
            self.own(parent.own(self.close))

    def own(self, release: Release) -> Release:
        """Call `release` on closing, or sooner through the function returned; never twice."""
        token = object()
        self._releases[token] = release

        def release_now() -> None:
            if self._releases.pop(token, None):
                release()

        if self.closed:
            release_now()
        return release_now

    def close(self) -> None:
        self.closed = True
        while self._releases:
            self._releases.popitem()[1]()

    def subscribe(self, source: Observable[Value], listener: Callable[[Value], object]) -> Release:
        """Call `listener` at every change."""
        return self.own(source.subscribe(listener))

    def watch(self, source: Observable[Value], listener: Callable[[Value], object]) -> Release:
        """Call `listener` now and at every change."""
        release = self.subscribe(source, listener)
        listener(source.get())
        return release

    def listen(
        self, target: Js, event: str, handler: Callable[[Js], object], **options: bool
    ) -> Release:
        proxy = create_proxy(lambda event: self.call(handler, event))
        target.addEventListener(event, proxy, **options)

        def release() -> None:
            target.removeEventListener(event, proxy, **options)
            proxy.destroy()

        return self.own(release)

    def after(self, seconds: float, callback: Callable[[], object]) -> Release:
        return self._once(
            lambda proxy: window.setTimeout(proxy, seconds * 1000), window.clearTimeout, callback
        )

    def next_frame(self, callback: Callable[[], object]) -> Release:
        return self._once(window.requestAnimationFrame, window.cancelAnimationFrame, callback)

    async def sleep(self, seconds: float) -> None:
        """Unlike `asyncio.sleep`, this leaves no timer behind when it is cancelled."""
        woken = asyncio.Event()
        release = self.after(seconds, woken.set)
        try:
            await woken.wait()
        finally:
            release()

    def on_resize(self, element: Js, callback: Callable[[], object]) -> None:
        proxy = create_proxy(lambda *_: self.call(callback))
        observer = window.ResizeObserver.new(proxy)
        observer.observe(element)
        self.own(proxy.destroy)
        self.own(lambda: observer.disconnect())

    def style(self, css: str) -> Release:
        """Add a style sheet to the page for as long as this scope lives."""
        sheet = window.CSSStyleSheet.new()
        sheet.replaceSync(css)
        sheet.source = css  # for last-screen.js
        sheets = document.adoptedStyleSheets
        sheets.push(sheet)
        return self.own(lambda: sheets.splice(sheets.indexOf(sheet), 1))

    def spawn(self, work: Coroutine[Any, Any, object], *, at_once: bool = False) -> Release:
        """Run a coroutine; with `at_once`, up to its first wait right now. Releasing cancels it."""

        def finished(task: asyncio.Task[object]) -> None:
            release()
            if not task.cancelled() and isinstance(error := task.exception(), Exception):
                Scope.on_error(error)

        def cancel() -> None:
            task.cancel()

        # Pyodide's Python has eager_start, but the oldest Python that we check against has not.
        loop = asyncio.get_event_loop()
        task = asyncio.Task(work, loop=loop, eager_start=at_once)  # type: ignore[call-arg]
        task.add_done_callback(finished)
        release = self.own(cancel)
        return release

    def call(self, handler: Callable[..., object], *arguments: object) -> None:
        """Call a handler, which may be async, and report what it raises."""
        try:
            result = handler(*arguments)
            if isinstance(result, Coroutine):
                self.spawn(result, at_once=True)  # So that the next key cannot overtake it.
        except Exception as error:
            Scope.on_error(error)

    def _once(
        self, schedule: Callable[[Js], int], cancel: Js, callback: Callable[[], object]
    ) -> Release:
        def fire(*_: object) -> None:
            release()
            self.call(callback)

        def unschedule() -> None:
            cancel(handle)
            proxy.destroy()

        proxy = create_proxy(fire)
        handle = schedule(proxy)
        release = self.own(unschedule)
        return release
