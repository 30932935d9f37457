"""Slide's words in My games and Progress."""

from collections.abc import Sequence

from core.i18n import gettext
from core.saved.labels import About, Labels
from games.slide.words import exact_time, figures


class GameLabels(Labels):
    def title(self, about: About) -> str:
        return super().title(about) or gettext("Numbers")

    def category(self, code: str, about: About) -> str:
        size, _, picture = code.replace("x", "×").partition("/")
        return gettext("{size}, picture", size=size) if picture else size

    def score(self, table: str, score: Sequence[float]) -> str:
        if table == "moves":
            return super().score(table, score)
        return figures(*map(round, score)) if len(score) > 1 else exact_time(round(score[0]))
