"""Changes to localStorage that belong to a transaction of the archive.

They are committed with it, as a value, and carried out afterwards. A marker in localStorage makes
the next start carry them out, should the tab close in between.
"""

from typing import Any

from core.play.record import digest
from core.saved.archive import STAGED, Archive, Transaction
from core.saved.envelope import VERSION, wrap
from core.saved.games import read_value
from core.saved.keys import (
    MARKER,
    PENDING,
    old_kind,
)
from core.saved.store import PREFIX, Store

GAME_KINDS = ("moves", "game", "current")  # in the order in which they are safe to write


class Draft(dict[str, str]):
    """A Backend in memory."""

    def put(self, key: str, text: str) -> None:
        self[key] = text

    def remove(self, key: str) -> None:
        self.pop(key, None)

    def all_keys(self) -> list[str]:
        return list(self)


class Pending:
    """`draft` is a copy of the store to make the changes in."""

    def __init__(self, store: Store) -> None:
        self._store, self._before = store, store.texts()
        self.draft = Store(Draft({PREFIX + key: text for key, text in self._before.items()}))

    async def add_to(self, transaction: Transaction, *, must_fit: bool) -> None:
        """With `must_fit`, the marker holds room for them, or this raises StorageError."""
        before, after = self._before, self.draft.texts()
        keys = [key for key in before | after if before.get(key) != after.get(key)]
        if not keys:
            return
        changes = [(key, _mark(before.get(key)), after.get(key)) for key in keys]
        if must_fit:
            room = sum(len(PREFIX + key + after[key]) for key in keys if key in after)
            self._store.backend.put(PREFIX + MARKER, wrap(" " * room, VERSION))
        await transaction.put(PENDING, wrap(sorted(changes, key=_order), VERSION))


def mark(store: Store) -> None:
    store.write(MARKER, "", VERSION)


async def carry_out(store: Store, archive: Archive) -> None:
    """Safe to repeat. What another tab has written meanwhile stays."""
    changes = await read_value(store, archive, PENDING, _read_changes) or []
    mark(store)
    moved_on = {
        _group(key)
        for key, before, after in changes
        if _mark(store.text(key)) not in (before, _mark(after))
    }
    for key, _, after in changes:
        if _group(key) not in moved_on:
            store.remove(key) if after is None else store.put(key, after)
    store.refresh_settings()
    if left := [*([PENDING] if changes else []), *await archive.keys(STAGED)]:
        await archive.change(dict.fromkeys(left))
    store.remove(MARKER)


def _read_changes(data: Any) -> list[tuple[str, str | None, str | None]]:
    return [(str(key), before, after) for key, before, after in data]


def _mark(text: str | None) -> str | None:
    return text and digest(text)


def _kind(key: str) -> str:
    return [*key.split("/"), ""][1]


def _group(key: str) -> str:
    """A game's slots and their games change together or not at all."""
    return key.partition("/")[0] if _kind(key) in GAME_KINDS else key


def _order(change: tuple[str, str | None, str | None]) -> tuple[int, int]:
    """Format 1's values go first, which makes room."""
    key, _, after = change
    rank = GAME_KINDS.index(_kind(key)) if _kind(key) in GAME_KINDS else len(GAME_KINDS)
    return (0, 0) if old_kind(key) else (2, -rank) if after is None else (1, rank)
