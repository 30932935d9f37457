"""Small helpers for the sentences that players read."""

from collections.abc import Iterable, Sequence

from core import i18n
from core.i18n import gettext
from core.play.rules import Cell

FULL_WIDTH = ("。", "\uff01", "\uff1f")  # the full stop, and the exclamation and question marks


def place_name(cell: Cell) -> str:
    """
    >>> place_name((2, 0))
    'row 1, column 3'
    """
    # Translators: This goes unchanged into sentences, as {place}.
    return gettext("row {row}, column {column}", row=cell[1] + 1, column=cell[0] + 1)


def with_place(hint: str, cell: Cell) -> str:
    """For a hint whose own words only point at marks on the board.

    >>> with_place("The ticked square is safe.", (2, 0))
    'The ticked square is safe. See row 1, column 3.'
    """
    return gettext("{hint} See {place}.", hint=hint, place=place_name(cell))


def short_name(name: str) -> str:
    """A file's name or a title, cut in the middle if it would crowd a sentence.

    >>> len(short_name("a" * 200 + ".png")), short_name("a" * 200 + ".png")[-5:]
    (60, 'a.png')
    """
    return name if len(name) <= 60 else f"{name[:44]}…{name[-15:]}"


def day_name(day: str) -> str:
    """An ISO date, with or without a time, as people write it. Other text stays as it is.

    >>> day_name("2027-01-05T10:00"), day_name("soon")
    ('5 Jan 2027', 'soon')
    """
    return _dated(day, day[:4], day[5:7], day[8:10])


def day_and_time(when: str) -> str:
    """
    >>> day_and_time("2027-01-05T09:30:00")
    '5 Jan 2027, 09:30'
    """
    return _dated(when, when[:4], when[5:7], when[8:10], when[11:13], when[14:16])


def percentage(share: float) -> str:
    """
    >>> percentage(0.408)
    '41%'
    """
    return i18n.language.formats.percent(round(100 * share))


def listed(names: Sequence[str]) -> str:
    """
    >>> listed(["Red"]), listed(["Red", "Green", "Blue"])
    ('Red', 'Red, Green and Blue')
    """
    return i18n.language.formats.listed(names) if len(names) > 1 else names[0]


def series(items: Iterable[str]) -> str:
    """A list with no "and", in the languages that can do without.

    >>> series(["wall", "floor", "box"])
    'wall, floor, box'
    """
    return i18n.language.formats.series(list(items))


def paragraph(*sentences: str | None) -> str:
    """Those that are not empty. Japanese and Chinese put no space after a sentence.

    >>> paragraph("Right!", "", "Go on."), paragraph("正解。", "次へ。")
    ('Right! Go on.', '正解。次へ。')
    """
    spaced = (each if each.endswith(FULL_WIDTH) else f"{each} " for each in sentences if each)
    return "".join(spaced).removesuffix(" ")


def _dated(text: str, *fields: str) -> str:
    if not all(map(str.isdecimal, fields)) or not 1 <= int(fields[1]) <= 12:
        return text
    return i18n.language.formats.date(*map(int, fields))
