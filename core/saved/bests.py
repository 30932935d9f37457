"""Counts and best results, in a form that merges: from two tabs, or from a backup.

Each browser counts under a name of its own and merging takes the larger count for each name, so
nothing is ever counted twice. A best result carries its game's id for the same reason.
"""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypedDict

from core.expect import expect, expect_count
from core.play.record import new_id
from core.saved.store import Store


class Best(NamedTuple):
    score: tuple[int, ...]  # lower is better; later numbers break ties
    day: str
    id: str
    details: Mapping[str, str]


class Table(TypedDict):
    keep: int
    bests: list[Best]


class Book(TypedDict):
    writer: str
    counts: dict[str, dict[str, int]]
    tables: dict[str, Table]


def empty_book() -> Book:
    return {"writer": new_id(), "counts": {}, "tables": {}}


def read_book(data: Any) -> Book:
    def read_best(score: Any, day: Any, game_id: Any, details: Any) -> Best:
        numbers = tuple(expect(number, int) for number in score)
        texts = {name: expect(text, str) for name, text in details.items()}
        return Best((numbers[0], *numbers[1:]), expect(day, str), expect(game_id, str), texts)

    return {
        "writer": expect(data["writer"], str),
        "counts": {
            name: {writer: expect_count(count) for writer, count in by_writer.items()}
            for name, by_writer in data["counts"].items()
        },
        "tables": {
            name: {
                "keep": expect_count(table["keep"]),
                "bests": [read_best(*best) for best in table["bests"]],
            }
            for name, table in data["tables"].items()
        },
    }


def ranked(bests: Iterable[Best], keep: int) -> Table:
    """The best few, with one entry for each game. Of equal scores the earlier stays ahead."""
    by_game: dict[str, Best] = {}
    for best in sorted(bests, key=lambda best: (best.score, best.day)):
        by_game.setdefault(best.id, best)
    return {"keep": keep, "bests": list(by_game.values())[:keep]}


def merged(ours: Book, theirs: Book) -> Book:
    counts = {name: dict(by_writer) for name, by_writer in ours["counts"].items()}
    for name, by_writer in theirs["counts"].items():
        for writer, count in by_writer.items():
            known = counts.setdefault(name, {})
            known[writer] = max(count, known.get(writer, 0))
    tables = dict(ours["tables"])
    for name, table in theirs["tables"].items():
        own = tables.get(name, table)
        tables[name] = ranked(own["bests"] + table["bests"], max(own["keep"], table["keep"]))
    return {"writer": ours["writer"], "counts": counts, "tables": tables}


class Records:
    """One game's records. Every call sees storage afresh, so another tab's results are kept."""

    def __init__(self, store: Store, game: str) -> None:
        self._store = store
        self._key = f"{game}/records"
        self._text: str | None = None
        self._parsed = empty_book()

    def count(self, name: str) -> int:
        return sum(self._book()["counts"].get(name, {}).values())

    def add_one(self, name: str) -> None:
        book = self._book()
        by_writer = book["counts"].setdefault(name, {})
        by_writer[book["writer"]] = by_writer.get(book["writer"], 0) + 1
        self._text = self._store.write(self._key, book)

    def bests(self, table: str) -> list[Best]:
        found = self._book()["tables"].get(table)
        return found["bests"] if found else []

    def tables(self) -> dict[str, list[Best]]:
        return {name: table["bests"] for name, table in self._book()["tables"].items()}

    def enter(self, table: str, best: Best, keep: int = 1) -> bool:
        """Offer a result to a table. True if it is among the best `keep`."""
        book = self._book()
        book["tables"][table] = ranked([*self.bests(table), best], keep)
        self._text = self._store.write(self._key, book)
        return any(entry is best for entry in book["tables"][table]["bests"])

    def clear(self) -> None:
        """The writer's name goes too, so that new counts add to those in an old backup."""
        self._store.remove(self._key)

    def _book(self) -> Book:
        if self._store.text(self._key) != self._text:
            self._parsed = self._store.read(self._key, read_book) or empty_book()
            self._text = self._store.text(self._key)
        return self._parsed
