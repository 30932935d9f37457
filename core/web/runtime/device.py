"""The browser as a game's Device, and the one way to run a job."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import Any

from core.jobs import OutOfTimeError, finish, within
from core.play.device import Device
from core.web.runtime.browser import now
from core.web.runtime.scope import Scope

SECONDS_ON_THE_PAGE = 0.04


def device_of(scope: Scope) -> Device:
    """What it starts ends with the scope."""
    return Device(now, run, partial(scope.spawn, at_once=True), scope.sleep)


async def run(
    job: str,
    *arguments: object,
    seconds: float = 30,
    page_first: bool = False,
    on_progress: Callable[[Any], object] | None = None,
    game: str | None = None,
) -> Any:
    """See `core.play.device.Run`."""
    if page_first:
        module, _, name = job.partition(":")
        steps = getattr(import_module(module), name)(*arguments)
        with suppress(OutOfTimeError):
            return finish(within(steps, SECONDS_ON_THE_PAGE, now))
    from core.web.runtime import worker

    if on_progress:
        on_progress(None)
    return await worker.run(job, *arguments, seconds=seconds, on_progress=on_progress, game=game)
