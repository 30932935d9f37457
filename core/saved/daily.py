"""The dailies of all games together: which days there are, the streak, and results to share."""

from collections.abc import Mapping
from datetime import date, timedelta

from core.errors import InputError
from core.i18n import gettext, ngettext
from core.play.results import result_line
from core.saved.statistics import Daily
from core.words import day_name

FIRST_DAY = "2026-12-25"
Dailies = Mapping[str, Mapping[str, Daily]]
"""By game, then by day."""


def checked_day(text: str, today: str) -> str:
    try:
        day = date.fromisoformat(text).isoformat()
    except ValueError:
        raise InputError(gettext("The address names no day. Is the link cut off?")) from None
    if day > today:
        raise InputError(gettext("That day’s puzzle is not out yet."))
    if day < min(FIRST_DAY, today):
        raise InputError(gettext("The daily puzzles began on {day}.", day=day_name(FIRST_DAY)))
    return day


def streak(dailies: Dailies, today: str) -> int:
    """Days in a row with a puzzle done that was begun on its day. Today cannot break it yet."""
    done = {day for days in dailies.values() for day, daily in days.items() if daily.on_its_day}
    last = date.fromisoformat(today) - timedelta(days=today not in done)
    length = 0
    while (last - timedelta(days=length)).isoformat() in done:
        length += 1
    return length


def streak_text(days: int) -> str:
    # Translators: Days in a row on which a daily puzzle was done.
    return ngettext("Streak: {count} day", "Streak: {count} days", days)


def daily_line(daily: Daily) -> str:
    return result_line(gettext("Solved"), daily.time, daily.moves, daily.assisted)


def as_text(dailies: Dailies, day: str, today: str, titles: Mapping[str, str]) -> str:
    """The day's results to paste anywhere: times and counts, nothing of the boards."""
    done = {
        title: dailies[game][day] for game, title in titles.items() if day in dailies.get(game, {})
    }
    lines = [f"✓ {title}: {daily_line(daily)}" for title, daily in done.items()]
    heading = gettext("Parlour, {day}", day=day_name(day))
    return "\n".join([heading, *lines, streak_text(streak(dailies, today))])
