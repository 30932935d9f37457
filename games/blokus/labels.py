"""Blokparty's words in My games and Progress."""

from collections.abc import Sequence

from core.i18n import gettext
from core.routes import Route
from core.saved.labels import About, Labels
from core.saved.summary import SavedGame, Summary
from games.blokus.levels import LEVELS

BY_LINK = "friends"  # the variant, in routes and summaries
VARIANTS = {
    "four": gettext("Four colours"),
    "three": gettext("Three players"),
    "two": gettext("Two colours each"),
    "duo": gettext("Duo"),
}
OPPONENTS = {f"level{number}": level.name for number, level in LEVELS.items()}


class GameLabels(Labels):
    def title(self, about: About) -> str:
        variant, level = VARIANTS.get(about.get("variant", ""), ""), about.get("level", "")
        if friends := about.get("friends"):
            return gettext("{variant} with {friends}", variant=variant, friends=friends)
        if level not in OPPONENTS:
            return variant
        return gettext("{variant} against {level}", variant=variant, level=OPPONENTS[level])

    def occasion(self, summary: Summary) -> str:
        return gettext("By link") if summary.variant == BY_LINK else super().occasion(summary)

    def route(self, saved: SavedGame) -> Route:
        if saved.summary.variant == BY_LINK:
            return Route(saved.record.game, variant=BY_LINK, argument=saved.record.id)
        return super().route(saved)

    def best_about(self, about: About) -> str:
        return VARIANTS.get(about.get("variant", ""), "")

    def headline(self, summary: Summary) -> str:
        if summary.result in ("won", "tied", "lost"):
            return self.score("lead", [-summary.figures.get("lead", 0)])
        return gettext("Finished") if summary.result else super().headline(summary)

    def category(self, code: str, about: About) -> str:
        return gettext("Against {level}", level=OPPONENTS.get(code, code))

    def table(self, name: str) -> str:
        return gettext("Widest leads")

    def is_better_higher(self, table: str) -> bool:
        return True

    def score(self, table: str, score: Sequence[float]) -> str:
        points = f"{round(abs(score[0]), 1):g}"
        if score[0] < 0:
            return gettext("Won by {points}", points=points)
        return gettext("Lost by {points}", points=points) if score[0] else gettext("A tie")
