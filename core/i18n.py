"""Every sentence that a player reads passes through here, whole, with named placeholders.

These go by their full names, since `_` is the name for a value that is not needed.

>>> gettext("Move {number} of {total}", number=3, total=1200)
'Move 3 of 1,200'
>>> ngettext("{count} push", "{count} pushes", 1)
'1 push'
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec"
AFTER_CONTEXT, BETWEEN_FORMS = "\x04", "\0"  # as in a .mo file


class Formats:
    """Numbers, dates and lists in English. In a browser, a subclass asks Intl instead."""

    def number(self, value: float, decimals: int) -> str:
        return f"{value:,.{decimals}f}" if decimals else f"{round(value):,}"

    def percent(self, whole: int) -> str:
        return f"{whole}%"

    def date(self, year: int, month: int, day: int, *time: int) -> str:
        """`time` is the hour and the minute, or nothing."""
        written = f"{day} {MONTHS[3 * month - 3 : 3 * month]} {year}"
        return f"{written}, {time[0]:02}:{time[1]:02}" if time else written

    def listed(self, names: Sequence[str]) -> str:
        *first, last = names
        return f"{', '.join(first)} and {last}" if first else last  # not prose

    def series(self, items: Sequence[str]) -> str:
        return ", ".join(items)


class Language(NamedTuple):
    messages: Mapping[str, str] = {}
    plurals: str = ""  # the form for each count below 200, as a digit; the last hundred repeat
    formats: Formats = Formats()


ENGLISH = language = Language()
"""Modules translate their constants as they load, so another `language` must be in place first."""


def gettext(message: str, /, **values: object) -> str:
    return _filled(language.messages.get(message, message), values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For a short text that could mean two things, such as "Open"."""
    return _filled(language.messages.get(context + AFTER_CONTEXT + message, message), values)


def ngettext(singular: str, plural: str, number: int, /, **values: object) -> str:
    """The number is the placeholder `count`."""
    if forms := language.messages.get(singular + BETWEEN_FORMS + plural):
        size = abs(number)
        text = forms.split(BETWEEN_FORMS)[int(language.plurals[min(size, 100 + size % 100)])]
    else:
        text = singular if number == 1 else plural
    return _filled(text, {"count": number, **values})


def gettext_noop(message: str) -> str:
    """Puts a constant into the template and leaves it English, for `translate` to look up."""
    return message


def translate(message: str) -> str:
    return gettext(message)


@contextmanager
def in_english() -> Iterator[None]:
    """For what goes into a file or into storage. The block must not await or yield."""
    global language
    shown, language = language, ENGLISH
    try:
        yield
    finally:
        language = shown


def number(value: float, decimals: int | None = 0) -> str:
    """With None, it has as many decimals as it needs, up to three.

    >>> number(1200), number(2.5, 2), number(2.5, None), number(2.0, None)
    ('1,200', '2.50', '2.5', '2')
    """
    if decimals is None:
        decimals = len(f"{value:.3f}".rstrip("0").partition(".")[2])
    if not decimals and abs(value) < 1000:  # The same everywhere, and asked for on every move.
        return str(round(value))
    return language.formats.number(round(value, decimals), decimals)


def _filled(text: str, values: dict[str, object]) -> str:
    written = {
        name: number(value) if type(value) is int else value for name, value in values.items()
    }
    return text.format_map(written) if values else text
