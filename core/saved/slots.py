"""Slots: where games in progress are kept."""

from typing import Any

from core.play.record import Record, read_record, write_record
from core.saved.store import Store

OWN = "own"


def read_save(data: Any) -> Record:
    return read_record(data["record"])


class Slot:
    """One saved game. It remembers what it last saw, to notice another tab's writes."""

    def __init__(self, store: Store, game: str, name: str = OWN) -> None:
        self.store = store
        self.game = game
        self.name = name
        self.key = f"{game}/slot/{name}"
        self._replaced_key = f"{game}/replaced/{name.partition('/')[0]}"
        self._seen: str | None = None

    def load(self) -> Record | None:
        record = self.store.read(self.key, read_save)
        self._seen = self.store.text(self.key)
        return record

    def save(self, record: Record, *, under_way: bool) -> None:
        data = {"under_way": under_way, "record": write_record(record)}
        self._seen = self.store.write(self.key, data)

    def clear(self) -> None:
        """Forget the game, and the one that it replaced."""
        if self.replaced():
            self.store.remove(self._replaced_key)
        self.store.remove(self.key)
        self._seen = None

    def changed_elsewhere(self) -> bool:
        return self.store.text(self.key) != self._seen

    def set_aside(self, reason: str) -> None:
        self.store.set_aside(self.key, reason)

    def is_under_way(self) -> bool:
        """Known without the game's rules, so that the home screen need not load them."""
        return bool(self.store.read(self.key, lambda data: data["under_way"]))

    def keep_replaced(self, record: Record) -> None:
        """Keep the game that New or Restart pushed out, so that undo finds it after a reload."""
        self.store.write(self._replaced_key, {"slot": self.name, "record": write_record(record)})

    def replaced(self) -> Record | None:
        return self.store.read(
            self._replaced_key, lambda data: read_save(data) if data["slot"] == self.name else None
        )
