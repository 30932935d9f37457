"""Which daily puzzles the player has done, and the streak."""

from collections.abc import Mapping
from datetime import date, timedelta

from core.i18n import gettext, ngettext
from core.saved.bests import Best, Records
from core.saved.store import Store
from core.words import day_name


class Dailies:
    def __init__(self, store: Store) -> None:
        self._records = Records(store, "daily")

    def mark_done(self, day: str, game: str, game_id: str, summary: str) -> None:
        """Only the first result of a day stands: a second try has seen the puzzle."""
        if game not in self.results(day):
            self._records.enter(f"{day}/{game}", Best((0,), day, game_id, {"summary": summary}))

    def results(self, day: str) -> dict[str, str]:
        """The summary of each game that was done on that day."""
        return {
            name.partition("/")[2]: bests[0].details.get("summary", "")
            for name, bests in self._records.tables().items()
            if bests and name.startswith(f"{day}/")
        }

    def streak(self, today: str) -> int:
        """Days in a row with a puzzle done. Today does not break it until it is over."""
        done = {name.partition("/")[0] for name in self._records.tables()}
        last = date.fromisoformat(today) - timedelta(days=today not in done)
        length = 0
        while (last - timedelta(days=length)).isoformat() in done:
            length += 1
        return length

    def as_text(self, day: str, titles: Mapping[str, str]) -> str:
        """The day's results to paste anywhere: times and counts, nothing of the boards."""
        results = self.results(day)
        lines = [f"✓ {title}: {results[game]}" for game, title in titles.items() if game in results]
        heading = gettext("Parlour, {day}", day=day_name(day))
        return "\n".join([heading, *lines, streak_text(self.streak(day))])


def streak_text(days: int) -> str:
    return ngettext("Streak: {count} day", "Streak: {count} days", days)
