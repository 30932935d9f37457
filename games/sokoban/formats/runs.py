"""Run lengths, as boards and solutions use them: `3#` is `###`, and `2(ul)` is `ulul`."""

import re
from collections.abc import Iterator

from core.errors import MalformedError
from core.i18n import gettext, ngettext
from games.sokoban.level import TooLargeError

MAX_DEPTH = 50
_TOKEN = re.compile(r"([0-9]*)([()]|(?<=[0-9])[^0-9]|[^0-9()]+|$)")
_MAX_DIGITS = 12


def expand(text: str, limit: int) -> str:
    """The text written out. It is measured first, so nothing longer than `limit` is ever built.

    >>> expand("2(3(#-)#)", limit=100)
    '#-#-#-##-#-#-#'
    """
    _check(text, limit)
    parts: list[str] = []
    groups: list[tuple[int, list[str]]] = []  # for each open bracket, its count and what precedes
    for count, run in _tokens(text):
        if run == "(":
            groups.append((count, parts))
            parts = []
        elif run == ")":
            group = "".join(parts)
            count, parts = groups.pop()
            parts.append(group * count)
        else:
            parts.append(run * count)
    return "".join(parts)


def _check(text: str, limit: int) -> None:
    size = 0
    repeats = [1]  # how often a character is written at each depth of brackets
    for count, run in _tokens(text):
        if run == "(":
            repeats.append(repeats[-1] * count)
        elif run == ")":
            repeats.pop()
        else:
            size += repeats[-1] * count * len(run)
        if not repeats:
            raise MalformedError(gettext("A bracket is closed that was never opened."))
        if len(repeats) > MAX_DEPTH:
            raise MalformedError(
                gettext("Brackets are nested more than {most} deep.", most=MAX_DEPTH)
            )
        if max(size, repeats[-1]) > limit:
            raise TooLargeError(
                ngettext(
                    "Written out, that is more than {count} character.",
                    "Written out, that is more than {count} characters.",
                    limit,
                )
            )
    if len(repeats) > 1:
        raise MalformedError(gettext("A bracket is opened and never closed."))


def _tokens(text: str) -> Iterator[tuple[int, str]]:
    """Each bracket or stretch of characters, with the count before it."""
    for token in _TOKEN.finditer(text):
        digits, run = token.groups()
        count = int(digits.lstrip("0")[:_MAX_DIGITS] or 0) if digits else 1
        if not count or (digits and run in ("", ")")):
            raise MalformedError(gettext("A run length repeats nothing."))
        yield count, run
