"""Pixel Hero's words in My games and Progress."""

from collections.abc import Sequence

from core.i18n import gettext, ngettext, translate
from core.play.occasion import LINK, Occasion
from core.routes import Route
from core.saved.labels import About, Labels
from core.saved.summary import SavedGame, Summary
from games.sokoban.maps.names import ENDLESS_TITLES, name_of, place_in_notes

ENDLESS = {f"endless/{code}": title for code, title in ENDLESS_TITLES.items()}
VARIANTS = {
    # Translators: A mode in which the computer makes one map after another.
    "endless": gettext("Endless"),
    "map": gettext("A challenge"),
    # Translators: Playing one's own map, to prove that it can be finished.
    "test": gettext("Test run"),
}


class GameLabels(Labels):
    def title(self, about: About) -> str:
        return " · ".join(filter(None, name_of(about) or ()))

    def best_about(self, about: About) -> str:
        return ""

    def kind(self, summary: Summary) -> str:
        return Occasion.LINK if summary.variant == "map" else summary.occasion

    def occasion(self, summary: Summary) -> str:
        return VARIANTS.get(summary.variant) or super().occasion(summary)

    def category(self, code: str, about: About) -> str:
        """Format 1 kept a level's best without its name."""
        return (
            translate(ENDLESS.get(code, ""))
            or self.title(about)
            or gettext("An earlier map, {code}", code=code[:4])
        )

    def rank(self, code: str, about: About) -> tuple[int, str]:
        shelf, index = place_in_notes(about) or ("", 0)
        order = code if code in ENDLESS else f"{shelf} {index:>6}"
        return (code not in ENDLESS) + (not about), order

    def table(self, name: str) -> str:
        return gettext("Fewest pushes") if name == "pushes" else super().table(name)

    def also_cleared(self) -> str:
        return gettext("Every level will show as unsolved again.")

    def score(self, table: str, score: Sequence[float]) -> str:
        counts = (table, "moves" if table == "pushes" else "pushes")
        return " · ".join(map(_count, counts, map(round, score)))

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


def _count(of: str, count: int) -> str:
    if of == "pushes":
        return ngettext("{count} push", "{count} pushes", count)
    return ngettext("{count} move", "{count} moves", count)
