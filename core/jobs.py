"""Long work as generators, so that it can report progress, give way and be cancelled.

A job yields every few milliseconds: None, or plain data that describes its progress. What it
returns is its result. The worker steps jobs between messages; scripts call `finish` or `within`.
"""

import time
from collections.abc import Callable, Generator
from typing import TypeVar

from core.i18n import gettext, number

Result = TypeVar("Result")
Job = Generator[object, None, Result]
Timer = Callable[[], float]
"""Seconds since some fixed moment. Tests and benchmarks pass their own."""


class OutOfTimeError(Exception):
    """A job did not finish within its time limit."""


def out_of_time(seconds: float) -> OutOfTimeError:
    # Translators: The number may have decimals, so a short form such as "s" fits best.
    text = gettext("No answer within {seconds} seconds.", seconds=number(seconds, None))
    return OutOfTimeError(text)


def finish(job: Job[Result]) -> Result:
    """Run a job to its end.

    >>> def count():
    ...     yield "half-way"
    ...     return 2
    >>> finish(count())
    2
    """
    try:
        while True:
            next(job)
    except StopIteration as end:
        result: Result = end.value
        return result


def within(job: Job[Result], seconds: float, timer: Timer = time.monotonic) -> Job[Result]:
    """The same job, but raising OutOfTimeError once `seconds` have passed."""
    deadline = timer() + seconds
    try:
        while True:
            yield next(job)
            if timer() >= deadline:
                raise out_of_time(seconds)
    except StopIteration as end:
        result: Result = end.value
        return result
    finally:
        job.close()
