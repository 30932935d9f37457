"""The worker's end: steps jobs between messages, the newest first."""

import asyncio
import importlib
import marshal
from collections.abc import Coroutine, Generator
from contextvars import ContextVar
from typing import Any

from core.errors import InputError
from core.jobs import Job, OutOfTimeError, out_of_time
from core.web.runtime.browser import Js, js_value, now, window
from core.web.runtime.scope import Scope
from core.web.runtime.site import load_game

SLICE_SECONDS = 0.02
PROGRESS_SECONDS = 0.1

_running: dict[int, asyncio.Task[None]] = {}
_number: ContextVar[int] = ContextVar("number")


def main() -> None:
    Scope().listen(window, "message", _on_message)
    _post(0, "ready", None)


def report(progress: object) -> None:
    """Send progress from a job that is a coroutine. A generator just yields it."""
    _post(_number.get(), "progress", progress)


def _on_message(event: Js) -> None:
    message = event.data
    if hasattr(message, "cancel"):
        if task := _running.pop(message.cancel, None):
            task.cancel()
        return
    number, job, arguments, seconds, game = marshal.loads(message.order.to_bytes())
    if message.attach is not None:
        arguments = (message.attach, *arguments)
    _post(number, "started", None)
    _running[number] = asyncio.ensure_future(_answer(number, job, arguments, seconds, game))


async def _answer(
    number: int, job: str, arguments: tuple[Any, ...], seconds: float, game: str | None
) -> None:
    _number.set(number)
    try:
        if game:
            await load_game(game)
        module, _, name = job.partition(":")
        result = getattr(importlib.import_module(module), name)(*arguments)
        if isinstance(result, Generator):
            result = await _step(number, result, seconds)
        elif isinstance(result, Coroutine):
            result = await result
        _post(number, "result", result)
    except InputError as error:
        _post(number, "refused", (type(error).__name__, str(error)))
    except OutOfTimeError as error:
        _post(number, "late", (str(error),))
    except Exception:
        import traceback

        _post(number, "failed", (traceback.format_exc(),))
    finally:
        _running.pop(number, None)


async def _step(number: int, job: Job[Any], seconds: float) -> Any:
    deadline, reported = now() + seconds, 0.0
    try:
        while now() < deadline:
            if number != max(_running):
                await asyncio.sleep(SLICE_SECONDS)
                continue
            pause, progress = now() + SLICE_SECONDS, None
            while now() < pause:
                progress = progress if (latest := next(job)) is None else latest
            if progress is not None and now() - reported >= PROGRESS_SECONDS:
                reported = now()
                report(progress)
            await asyncio.sleep(0)
    except StopIteration as end:
        return end.value
    finally:
        job.close()
    raise out_of_time(seconds)


def _post(number: int, kind: str, content: Any) -> None:
    window.postMessage(js_value(marshal.dumps((number, kind, content))))
