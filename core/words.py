"""Small helpers for the sentences that players read."""

from core.i18n import gettext
from core.play.rules import Cell


def place_name(cell: Cell) -> str:
    """
    >>> place_name((2, 0))
    'row 1, column 3'
    """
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
    try:
        month = gettext("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[
            int(day[5:7]) - 1
        ]
        return gettext("{day} {month} {year}", day=int(day[8:10]), month=month, year=day[:4])
    except (ValueError, IndexError):
        return day
