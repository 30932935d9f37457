"""What a game in hand needs of the world. The browser gives one, and a test another."""

from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, NamedTuple, Protocol

from core.jobs import Timer
from core.observable import Release

Work = Coroutine[Any, Any, object]
Spawn = Callable[[Work], Release]
"""Runs a coroutine, at once up to its first wait. Releasing cancels it."""


class Run(Protocol):
    async def __call__(
        self,
        job: str,
        *arguments: object,
        seconds: float = 30,
        page_first: bool = False,
        on_progress: Callable[[Any], object] | None = None,
    ) -> Any:
        """The result of "package.module:function" for plain-data arguments.

        With `page_first`, a job that ends within a moment never waits for the worker. Otherwise
        `on_progress` hears None as the wait begins, and then what the job yields.
        """


class Device(NamedTuple):
    timer: Timer
    run: Run
    spawn: Spawn
    sleep: Callable[[float], Awaitable[None]]
