"""A collection as a .sok file, with its solutions."""

from collections.abc import Iterable, Sequence

from core.i18n import in_english
from games.sokoban.level import cropped, write_xsb
from games.sokoban.maps.collections import Collection, lessons_collection
from games.sokoban.maps.names import FIRST, collection_title
from games.sokoban.rules import setup_rows
from games.sokoban.scores import score

LINE = 70
Named = tuple[str, str]
"""Where a solution is from, and its LURD."""


def as_exported(collection: Collection) -> Collection:
    """With our own titles in English, so that the file is the same in every language."""
    with in_english():
        if collection.name == FIRST:
            return lessons_collection()
        return collection._replace(title=collection_title(collection.name))


def write_sok(collection: Collection, solutions: Sequence[Iterable[Named]]) -> str:
    """Broken levels are left out. Every title is written as a key, so none is taken for a row."""
    blocks = [f"Collection: {' '.join(collection.title.split())}\n"]  # not prose
    for item, named in zip(collection.items, solutions, strict=True):
        if item.setup:
            blocks.append(write_xsb(cropped(setup_rows(item.setup)), item.title, item.author))
            blocks += (_solution(source, lurd) for source, lurd in named)
    return "\n".join(blocks)


def _solution(source: str, lurd: str) -> str:
    moves, pushes = score(lurd)
    lines = (lurd[at : at + LINE] for at in range(0, moves, LINE))
    return "\n".join([f"Solution {moves}/{pushes} ({source})", *lines, ""])  # not prose
