"""Collections of levels as the picker shows them: ours, Skinner's, and the player's own files."""

import zlib
from itertools import pairwise
from typing import Any, NamedTuple

from core.expect import expect
from core.i18n import translate
from games.sokoban.maps.lessons import LESSONS
from games.sokoban.maps.names import FIRST, SHIPPED, collection_title
from games.sokoban.rules import check_symbols

PREFIX = "sokoban/shelf/"  # of the keys of imported collections


class Item(NamedTuple):
    title: str
    author: str
    setup: str  # empty if the level is broken
    problem: str = ""  # in English, since it is stored
    solutions: str = ""  # those in its file, as LURD, with spaces between


class Collection(NamedTuple):
    name: str
    title: str
    items: list[Item]

    def playable_beside(self, index: int, way: int) -> int | None:
        """The nearest level after this one that is not broken, or before it if `way` is -1."""
        onward = range(index + way, len(self.items) if way > 0 else -1, way)
        return next((at for at in onward if at < len(self.items) and self.items[at].setup), None)


def lessons_collection() -> Collection:
    items = [Item(translate(each.title), "", each.setup) for each in LESSONS]
    return Collection(FIRST, collection_title(FIRST), items)


def read_shipped(name: str, text: str) -> Collection:
    """Our files are .sok with a line for each title and each board, so they need no parser."""
    header, *levels = (block.split("\n") for block in text.replace("\r", "").strip().split("\n\n"))
    author = header[1].removeprefix("Author: ")  # not prose
    items = [Item(title.partition(" ")[2].strip("'"), author, setup) for title, setup in levels]
    return Collection(name, SHIPPED[name], items)


def imported_collection(title: str, items: list[Item]) -> Collection:
    """Its name comes from its boards and its title, so the same file is kept only once."""
    boards = "\n".join(item.setup for item in items).encode()
    name = f"{zlib.crc32(boards):08x}/{title}"
    return Collection(name, collection_title(name), items)


def with_solutions_of(items: list[Item], earlier: list[Item]) -> list[Item]:
    """The same boards, with the solutions of both copies.

    >>> with_solutions_of([Item("New", "", "#@$.#", "", "R")], [Item("", "", "#@$.#", "", "udR R")])
    [Item(title='New', author='', setup='#@$.#', problem='', solutions='R udR')]
    """
    others = {(at, item.setup): item.solutions for at, item in enumerate(earlier)}

    def with_both(at: int, item: Item) -> Item:
        solutions = f"{item.solutions} {others.get((at, item.setup), '')}".split()
        return item._replace(solutions=" ".join(dict.fromkeys(solutions)))

    return [with_both(at, item) for at, item in enumerate(items)]


def collection_after(name: str) -> str | None:
    return dict(pairwise(SHIPPED)).get(name)


def read_items(data: Any) -> list[Item]:
    items = [Item(*(expect(field, str) for field in fields)) for fields in expect(data, list)]
    check_symbols("".join(item.setup for item in items))
    return items
