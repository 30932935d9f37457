"""Jigsaw's words in My games and Progress."""

from core.i18n import gettext, ngettext
from core.saved.labels import About, Labels
from core.saved.summary import Summary


class GameLabels(Labels):
    def size(self, about: About) -> str:
        return ngettext("{count} piece", "{count} pieces", _number(about.get("pieces", "")))

    def headline(self, summary: Summary) -> str:
        return gettext("Finished") if summary.result else super().headline(summary)

    def category(self, code: str, about: About) -> str:
        count, _, rotation = code.partition("/")
        if rotation:
            # Translators: "turned": the pieces start rotated.
            return ngettext("{count} piece, turned", "{count} pieces, turned", _number(count))
        return self.size({"pieces": count})

    def rank(self, code: str, about: About) -> tuple[int, str]:
        return _number(code.partition("/")[0]), code


def _number(text: str) -> int:
    return int(text) if text.isdecimal() and len(text) < 9 else 0
