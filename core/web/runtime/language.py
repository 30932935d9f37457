"""Puts the page's language in place before anything else is imported. Works in both threads."""

import json
from collections.abc import Sequence
from functools import cache
from typing import Any

import js

from core import i18n


class IntlFormats(i18n.Formats):
    def __init__(self, locale: str) -> None:
        self.locale = locale

    def number(self, value: float, decimals: int) -> str:
        return str(_format("NumberFormat", self.locale, minimumFractionDigits=decimals)(value))

    def percent(self, whole: int) -> str:
        return str(_format("NumberFormat", self.locale, style="percent")(whole / 100))

    def date(self, year: int, month: int, day: int, *time: int) -> str:
        styles = {"dateStyle": "medium", **({"timeStyle": "short"} if time else {})}
        moment = js.Date.UTC(year, month - 1, day, *time)
        return str(_format("DateTimeFormat", self.locale, timeZone="UTC", **styles)(moment))

    def listed(self, names: Sequence[str]) -> str:
        return str(_format("ListFormat", self.locale)(js.Array.of(*names)))

    def series(self, items: Sequence[str]) -> str:
        return str(_format("ListFormat", self.locale, style="narrow")(js.Array.of(*items)))


def install(locale: str, catalogue: Any = None) -> None:
    """`catalogue` is a JavaScript array of the JSON that the build wrote. English has none."""
    translation = json.loads(catalogue.to_bytes()) if catalogue else {}
    i18n.language = i18n.Language(**translation, formats=IntlFormats(locale))


@cache
def _format(kind: str, locale: str, **options: object) -> Any:
    """Making a formatter takes a hundred times as long as using one."""
    return getattr(js.Intl, kind).new(locale, **options).format
