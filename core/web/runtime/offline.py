"""Playing offline, and hearing of a new release. static/js/service-worker.js does the caching."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy

from core.web.runtime import stdlib
from core.web.runtime.site import asset_url

Reload = Callable[[], None]
TAKE_OVER = "take over"


def watch(on_ready: Callable[[], None], on_update: Callable[[Reload], None]) -> None:
    """Start caching the site. Call this once, when the first screen is ready.

    `on_ready` hears, once, that everything now works offline. `on_update` hears that a new release
    is here in full, and is given the function that switches to it. Neither is ever called where
    there can be no service worker: on plain HTTP, or when the unbuilt project folder is served.
    """
    site, _, release = asset_url("").rpartition("/static/")
    with suppress(JsException):  # Raised where storage is blocked.
        if release and hasattr(js.navigator, "serviceWorker"):
            _Watcher(f"{site}/sw.js", release.rstrip("/"), on_ready, on_update).start()


class _Watcher:
    """Lives as long as the page, so its listeners are never released."""

    def __init__(
        self,
        script: str,
        release: str,
        on_ready: Callable[[], None],
        on_update: Callable[[Reload], None],
    ) -> None:
        self._script, self._release = script, release
        self._on_ready, self._on_update = on_ready, on_update
        self._workers = js.navigator.serviceWorker
        self._heard: set[str] = set()

    def start(self) -> None:
        self._workers.onmessage = create_proxy(self._hear)
        self._workers.oncontrollerchange = create_proxy(self._ask_new_controller)
        # An installed app may stay open for weeks, with no page load to find an update.
        for target, event in (js.document, "visibilitychange"), (js.window, "online"):
            target.addEventListener(event, create_proxy(self._check_if_visible))
        self._checking = asyncio.ensure_future(self._check())

    def _check_if_visible(self, _event: Any) -> None:
        if not js.document.hidden and self._checking.done():
            self._checking = asyncio.ensure_future(self._check())

    async def _check(self) -> None:
        if self._workers.controller:  # First, since a poor connection can hold up the rest.
            await stdlib.fetch_the_rest()
        with suppress(JsException):
            registration = await self._workers.register(self._script)
            if not registration or not registration.active:
                return
            with suppress(JsException):  # Offline, so what is cached stands.
                await registration.update()
            while registration.installing or registration.waiting:
                # Chromium can leave a release waiting if the one before was busy when it came.
                if registration.waiting:
                    registration.waiting.postMessage(TAKE_OVER)
                await asyncio.sleep(1)
            registration.active.postMessage(self._release)

    def _ask_new_controller(self, _event: Any) -> None:
        if controller := self._workers.controller:
            controller.postMessage(self._release)

    async def _hear(self, event: Any) -> None:
        cached = event.data
        # Another site's worker, higher up on the same origin, may be talking too.
        if event.source.scriptURL != self._script or cached in self._heard:
            return
        self._heard.add(cached)
        if cached != self._release:
            self._on_update(lambda: js.location.reload())
            return
        await stdlib.fetch_the_rest()
        self._on_ready()
