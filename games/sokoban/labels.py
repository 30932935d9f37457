"""Pixel Hero's words in My games and Progress."""

from collections.abc import Sequence

from core.i18n import gettext, ngettext
from core.play.occasion import LINK, Occasion
from core.routes import Route
from core.saved.labels import About, Labels
from core.saved.summary import SavedGame, Summary

ENDLESS_TITLES = (gettext("Easy map"), gettext("Medium map"), gettext("Hard map"))
ENDLESS = {f"endless/{number}": title for number, title in enumerate(ENDLESS_TITLES)}
VARIANTS = {
    "endless": gettext("Endless"),
    "map": gettext("A challenge"),
    "test": gettext("Test run"),
}


class GameLabels(Labels):
    def title(self, about: About) -> str:
        return " · ".join(filter(None, [about.get("title"), about.get("from")]))

    def best_about(self, about: About) -> str:
        return ""

    def occasion(self, summary: Summary) -> str:
        return VARIANTS.get(summary.variant) or super().occasion(summary)

    def category(self, code: str, about: About) -> str:
        """Format 1 kept a level's best without its name."""
        return (
            ENDLESS.get(code)
            or self.title(about)
            or gettext("An earlier map, {code}", code=code[:4])
        )

    def rank(self, code: str, about: About) -> tuple[int, str]:
        return (code not in ENDLESS) + (not about), code if code in ENDLESS else about.get(
            "order", ""
        )

    def score(self, table: str, score: Sequence[float]) -> str:
        moves = super().score(table, score)
        if len(score) == 1:
            return moves
        return " · ".join([moves, ngettext("{count} push", "{count} pushes", round(score[1]))])

    def route(self, saved: SavedGame) -> Route:
        """A test run goes on as practice, since its draft may have changed."""
        summary = saved.summary
        if summary.variant == "map":
            return Route(
                summary.game, variant="map", argument=saved.record.notes.get(LINK, summary.board)
            )
        return (
            Route(summary.game, Occasion.PRACTICE)
            if summary.variant == "test"
            else super().route(saved)
        )
