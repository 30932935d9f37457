"""Runs jobs in a second interpreter, which starts on first need and is replaced if it fails."""

import asyncio
import marshal
from collections.abc import Callable
from itertools import count
from typing import Any

from core.errors import InputError
from core.i18n import gettext
from core.jobs import OutOfTimeError, out_of_time
from core.observable import Release
from core.web.runtime.browser import Js, js_value
from core.web.runtime.scope import Scope
from core.web.runtime.site import start_worker

SECONDS_TO_START = 120
GRACE_SECONDS = 4
"""How long past its limit a job may stay silent before the worker counts as hung."""


class RefusedError(InputError):
    """The job raised an InputError. `kind` is the name of its class."""

    def __init__(self, kind: str, message: str) -> None:
        super().__init__(message)
        self.kind = kind


class WorkerDiedError(InputError):
    """The worker did not start, or stopped. The next job gets a new one."""


class Request:
    def __init__(self, message: Js, seconds: float, on_progress: Callable[[Any], object] | None):
        self.message = message
        self.seconds = seconds
        self.on_progress = on_progress
        self.answer: asyncio.Future[Any] = asyncio.get_event_loop().create_future()
        self.started = False
        self.stop_watchdog: Release = lambda: None


class Connection:
    """One worker, from its start until it is discarded."""

    def __init__(self) -> None:
        self.scope = Scope()
        self._ready = False
        self._worker = start_worker()
        self.scope.own(lambda: self._worker.terminate())
        self.scope.listen(self._worker, "message", self._on_message)
        self.scope.listen(self._worker, "error", self._on_error)
        self._stop_waiting = self.scope.after(SECONDS_TO_START, self._die)

    def send(self, number: int) -> None:
        if self._ready:
            self._worker.postMessage(_requests[number].message)
            # A job that does not yield may hold up this one for as long as its own limit.
            others = (other.seconds for other in _requests.values() if other.started)
            self._watch(number, max(others, default=0))

    def cancel(self, number: int) -> None:
        if self._ready:
            self._worker.postMessage(js_value({"cancel": number}))

    def _watch(self, number: int, seconds: float) -> None:
        request = _requests[number]

        def hung() -> None:
            if request.started:
                _settle(number, out_of_time(request.seconds))
            replace()

        request.stop_watchdog()
        request.stop_watchdog = self.scope.after(seconds + GRACE_SECONDS, hung)

    def _on_message(self, event: Js) -> None:
        number, kind, content = marshal.loads(event.data.to_bytes())
        request = _requests.get(number)
        if kind == "ready":
            self._ready = True
            self._stop_waiting()
            for waiting in _requests:
                self.send(waiting)
        elif request is None:
            return  # A late answer.
        elif kind == "started":
            request.started = True
            self._watch(number, request.seconds)
        elif kind == "progress":
            if request.on_progress:
                request.on_progress(content)
        else:
            errors = {"refused": RefusedError, "late": OutOfTimeError, "failed": RuntimeError}
            _settle(number, errors[kind](*content) if kind in errors else content)

    def _on_error(self, event: Js) -> None:
        event.preventDefault()
        self._die()

    def _die(self) -> None:
        for number in list(_requests):
            _settle(
                number,
                WorkerDiedError(
                    gettext("The part of the page that thinks has stopped. Try again.")
                ),
            )
        replace()


_numbers = count(1)
_requests: dict[int, Request] = {}
_connection: Connection | None = None


async def run(
    job: str,
    *arguments: object,
    seconds: float = 30,
    on_progress: Callable[[Any], object] | None = None,
    attach: Js = None,
    game: str | None = None,
) -> Any:
    """The result of "package.module:function" for plain-data arguments.

    Cancelling the awaiting task cancels the job. Raises OutOfTimeError after `seconds` (the
    worker's own start does not count), and RefusedError for the job's InputError. `attach` is a
    JavaScript object, such as a file, that the job gets first. `game` names game code that a job
    outside that game needs.
    """
    game = game or (job.split(".")[1] if job.startswith("games.") else None)
    number = next(_numbers)
    order = marshal.dumps((number, job, arguments, seconds, game))  # type: ignore[arg-type]
    request = Request(js_value({"order": order, "attach": attach}), seconds, on_progress)
    _requests[number] = request
    try:
        warm_up().send(number)
        return await request.answer
    finally:
        request.stop_watchdog()
        if _requests.pop(number, None) and _connection:
            _connection.cancel(number)


def warm_up() -> Connection:
    """Start the worker now, for a screen that is sure to need it soon."""
    global _connection
    _connection = _connection or Connection()
    return _connection


def replace() -> None:
    """Discard the worker and its memory. Jobs still waiting for an answer go to a new one."""
    global _connection
    if _connection:
        _connection.scope.close()
    _connection = None
    for request in _requests.values():
        request.started = False
        warm_up()


def _settle(number: int, outcome: object) -> None:
    answer = _requests.pop(number).answer
    if not answer.done():
        answer.set_exception(outcome) if isinstance(outcome, Exception) else answer.set_result(
            outcome
        )
