"""Blokparty's words in My games and Progress."""

from collections.abc import Sequence

from core.i18n import gettext, gettext_noop, number, translate
from core.play.occasion import Occasion
from core.routes import Route
from core.saved.labels import About, Labels
from core.saved.summary import SavedGame, Summary
from games.blokus.levels import LEVELS

BY_LINK = "friends"  # the variant, in routes and summaries
VARIANTS = {
    "four": gettext_noop("Four colours"),
    "three": gettext_noop("Three players"),
    "two": gettext_noop("Two colours each"),
    "duo": gettext_noop("Duo"),
}
OPPONENTS = {f"level{number}": level.name for number, level in LEVELS.items()}


class GameLabels(Labels):
    def title(self, about: About) -> str:
        variant, level = self.best_about(about), about.get("level", "")
        if friends := about.get("friends"):
            # Translators: As in "Duo with Ann, Bob".
            return gettext("{variant} with {friends}", variant=variant, friends=friends)
        if level not in OPPONENTS:
            return variant
        # Translators: As in "Duo against Expert". {level} is never inflected.
        return gettext(
            "{variant} against {level}", variant=variant, level=translate(OPPONENTS[level])
        )

    def kind(self, summary: Summary) -> str:
        return Occasion.LINK if summary.variant == BY_LINK else summary.occasion

    def occasion(self, summary: Summary) -> str:
        return gettext("By link") if summary.variant == BY_LINK else super().occasion(summary)

    def route(self, saved: SavedGame) -> Route:
        if saved.summary.variant == BY_LINK:
            return Route(saved.record.game, variant=BY_LINK, argument=saved.record.id)
        return super().route(saved)

    def best_about(self, about: About) -> str:
        return translate(VARIANTS.get(about.get("variant", ""), ""))

    def headline(self, summary: Summary) -> str:
        if summary.result in ("won", "tied", "lost"):
            return self.score("lead", [-summary.figures.get("lead", 0)])
        return gettext("Finished") if summary.result else super().headline(summary)

    def category(self, code: str, about: About) -> str:
        # Translators: {level} names the computer's strength (Expert), and is never inflected.
        return gettext("Against {level}", level=translate(OPPONENTS.get(code, code)))

    def table(self, name: str) -> str:
        # Translators: A table of the wins by most points.
        return gettext("Widest leads")

    def is_better_higher(self, table: str) -> bool:
        return True

    def score(self, table: str, score: Sequence[float]) -> str:
        points = number(round(abs(score[0]), 1), None)
        if score[0] < 0:
            # Translators: {points} is a number of points, and may have a decimal.
            return gettext("Won by {points}", points=points)
        # Translators: {points} is a number of points, and may have a decimal.
        return gettext("Lost by {points}", points=points) if score[0] else gettext("A tie")
