"""Minesweeper's words in My games and Progress."""

from collections.abc import Sequence

from core.i18n import gettext, ngettext, number, pgettext
from core.saved.labels import About, Labels
from core.saved.summary import Summary

NO_FLAGS = "time without flags"  # not prose
RECORDED = "recorded"  # a note of a game from a replay file, which holds its id
GUESSES = "guesses"  # a figure: those that could have been avoided


class GameLabels(Labels):
    def title(self, about: About) -> str:
        mines = int(text) if (text := about.get("mines", "")).isdecimal() else 0
        name = _levels().get(about.get("level", "")) or ngettext(
            "{count} mine", "{count} mines", mines
        )
        # Translators: {level} is Beginner, Expert or the like, or a number of mines.
        return gettext("{level}, no guess", level=name) if about.get("kind") == "no-guess" else name

    def occasion(self, summary: Summary) -> str:
        return gettext("From a file") if RECORDED in summary.about else super().occasion(summary)

    def trend(self, figure: str) -> str:
        return gettext("Avoidable guesses in a game") if figure == GUESSES else ""

    def headline(self, summary: Summary) -> str:
        endings = {"won": gettext("Cleared"), "lost": gettext("Hit a mine")}
        return endings.get(summary.result) or super().headline(summary)

    def category(self, code: str, about: About) -> str:
        kind, _, level = code.partition("/")
        return self.title({"kind": kind, "level": level})

    def rank(self, code: str, about: About) -> tuple[int, str]:
        kind, _, level = code.partition("/")
        return 10 * (kind != "classic") + [*_levels(), level].index(level), code

    def table(self, name: str) -> str:
        return gettext("Best times without flags") if name == NO_FLAGS else super().table(name)

    def score(self, table: str, score: Sequence[float]) -> str:
        if table == "moves":
            return super().score(table, score)
        return gettext("{seconds} s", seconds=number(score[0] / 1000, 3))


def _levels() -> dict[str, str]:
    """Not a constant, since an export asks for them in English."""
    return {
        "beginner": pgettext("Minesweeper level", "Beginner"),
        "intermediate": pgettext("Minesweeper level", "Intermediate"),
        "expert": pgettext("Minesweeper level", "Expert"),
    }
