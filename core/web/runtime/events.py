"""Waiting for one of a few events, for the browser's APIs that are older than promises."""

import asyncio

from core.web.runtime.browser import Js
from core.web.runtime.scope import Scope


def first_event(target: Js, *names: str) -> asyncio.Future[str]:
    """The name of the first of these events to occur. It listens from this call on."""
    scope = Scope()
    future: asyncio.Future[str] = asyncio.get_event_loop().create_future()
    for name in names:
        scope.listen(
            target, name, lambda event: None if future.done() else future.set_result(event.type)
        )
    future.add_done_callback(lambda _: scope.close())
    return future
