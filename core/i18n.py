"""Every sentence that a player reads passes through here, whole, with named placeholders.

These go by their full names, since `_` is the name for a value that is not needed.

>>> gettext("Move {number} of {total}", number=3, total=1200)
'Move 3 of 1,200'
>>> ngettext("{count} push", "{count} pushes", 1)
'1 push'
"""

from gettext import NullTranslations

catalogue = NullTranslations()
"""English. Modules translate their constants as they load, so another must be in place first."""


def gettext(message: str, /, **values: object) -> str:
    return _filled(catalogue.gettext(message), values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For a short text that could mean two things, such as "Open"."""
    return _filled(catalogue.pgettext(context, message), values)


def ngettext(singular: str, plural: str, number: int, /, **values: object) -> str:
    """The number is the placeholder `count`."""
    return _filled(catalogue.ngettext(singular, plural, number), {"count": number, **values})


def _filled(text: str, values: dict[str, object]) -> str:
    written = {
        name: f"{value:,}" if type(value) is int else value for name, value in values.items()
    }
    return text.format_map(written) if values else text
