"""What maps and collections are called. Notes hold only codes, numbers and people's own words.

The constants stay English until they are shown, since exports take their titles from them too.
"""

from collections.abc import Mapping
from typing import NamedTuple

from core.i18n import gettext, gettext_noop, translate
from core.words import day_and_time
from games.sokoban.maps.lessons import LESSONS

_NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
FIRST = "lessons"
SHIPPED = {  # not prose
    FIRST: gettext_noop("First steps"),
    **{f"microban-{n}": f"Microban {numeral}" for n, numeral in enumerate(_NUMERALS[:2], 1)},
    **{f"sasquatch-{n}": f"Sasquatch {numeral}" for n, numeral in enumerate(_NUMERALS, 1)},
}
"""The title of each collection that comes with the game, in the order of play."""

PASTED = "/"
"""Before a date and time, it stands for the title of pasted levels that have none."""
UNTITLED = gettext_noop("Untitled map")
ENDLESS_TITLES = {
    "0": gettext_noop("Easy map"),
    "1": gettext_noop("Medium map"),
    "2": gettext_noop("Hard map"),
}
ORIGINS = {"challenge": gettext_noop("A challenge")}
NAMING_NOTES = ("title", "shelf", "index", "difficulty", "origin", "from")


class Name(NamedTuple):
    title: str
    origin: str = ""


def collection_title(name: str) -> str:
    title = translate(SHIPPED[name]) if name in SHIPPED else name.partition("/")[2]
    if title.startswith(PASTED):
        # Translators: The title of levels that were pasted at this date and time.
        return gettext("Pasted {day}", day=day_and_time(title.removeprefix(PASTED)))
    return title


def bare_title(title: str, index: int) -> str:
    """Without the level's own number, which is shown anyway.

    >>> bare_title("50 'Particle Theory'", 49), bare_title("Level 3", 2), bare_title("50 ways", 0)
    ('Particle Theory', '', '50 ways')
    """
    first, _, rest = title.removeprefix("Level ").partition(" ")  # not prose
    if first.strip("#.:").lstrip("0") != str(index + 1):
        return title
    rest = rest.lstrip("-– ")
    return rest[1:-1] if rest[:1] == rest[-1:] == "'" else rest


def place_in_notes(notes: Mapping[str, str]) -> tuple[str, int] | None:
    index = notes.get("index", "")
    is_number = index.isdecimal() and len(index) < 9
    return (notes["shelf"], int(index)) if "shelf" in notes and is_number else None


def name_of(notes: Mapping[str, str]) -> Name | None:
    """None for a map with no name, such as a daily. Only release 1 wrote the note `from`.

    >>> name_of({"shelf": "microban-1", "index": "2"})
    Name(title='Level 3', origin='Microban I')
    """
    if place := place_in_notes(notes):
        return _level_name(*place, notes.get("title", ""))
    if title := ENDLESS_TITLES.get(notes.get("difficulty", "")):
        return Name(translate(title), gettext("Endless"))
    if "title" not in notes:
        return None
    origin = translate(ORIGINS.get(notes.get("origin", "")) or notes.get("from", ""))
    return Name(notes["title"] or translate(UNTITLED), origin)


def _level_name(name: str, index: int, title: str) -> Name:
    collection = collection_title(name)
    is_lesson = name == FIRST and index < len(LESSONS)
    title = translate(LESSONS[index].title) if is_lesson else bare_title(title, index)
    if not title:
        return Name(gettext("Level {number}", number=str(index + 1)), collection)
    return Name(
        title, gettext("Imported") if title == collection else f"{collection} · {index + 1}"
    )
