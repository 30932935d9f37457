"""The map of the day."""

from collections.abc import Callable
from datetime import date

from core.errors import MalformedError
from core.i18n import gettext
from core.jobs import Job
from games.sokoban.maps.generator import generate

GENERATORS: list[tuple[str, Callable[[str], Job[str]]]] = [
    ("0001-01-01", lambda day: generate(1, f"daily {day}")),
]
"""Each generator with the first day that it serves. Add to the end, and never alter an entry."""


def daily(day: str) -> Job[str]:
    """The XSB board for an ISO date, the same for everyone."""
    try:
        day = date.fromisoformat(day).isoformat()
    except ValueError:
        raise MalformedError(gettext("A day is written like 2026-12-25.")) from None
    generator = next(generator for first, generator in reversed(GENERATORS) if first <= day)
    return (yield from generator(day))
