"""What is remembered about the player: the current level, a save for each level, and bests.

All of it is keyed by the board itself, since copies of a collection number their levels
differently.
"""

import zlib
from collections.abc import Container, Mapping
from dataclasses import replace

from core.i18n import gettext
from core.play.record import Record
from core.saved.bests import Best, Records
from core.saved.slots import Slot
from core.saved.store import Store
from games.sokoban.collections import Collection
from games.sokoban.rules import State

GAME = "sokoban"
LEVEL, CHALLENGE = "level/", "challenge/"  # how the names of their slots begin
ENDLESS_SLOTS = {
    "endless/0": gettext("Easy"),
    "endless/1": gettext("Medium"),
    "endless/2": gettext("Hard"),
}


def board_key(setup: str) -> str:
    """
    >>> board_key("#####|#@$.#|#####")
    'afdbbd4ea5943b04'
    """
    data = setup.encode()
    return f"{zlib.crc32(data):08x}{zlib.crc32(data[::-1]):08x}"


def level_notes(collection: Collection, index: int) -> dict[str, str]:
    item = collection.items[index]
    number = (
        f"{collection.title} · {index + 1}" if len(collection.items) > 1 else gettext("Imported")
    )
    named = item.title and item.title != str(index + 1)
    return {
        "title": item.title if named else gettext("Level {number}", number=str(index + 1)),
        "from": number if named else collection.title,
        "author": item.author,
        "shelf": collection.name,
        "index": str(index),
    }


def place_in_notes(notes: Mapping[str, str]) -> tuple[str, int] | None:
    index = notes.get("index", "")
    return (notes["shelf"], int(index)) if "shelf" in notes and index.isdecimal() else None


class Progress:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._records = Records(store, GAME)

    @property
    def current_slot(self) -> str:
        return self._store.setting(f"{GAME}/setting/slot", "").get()

    def select_slot(self, slot: str) -> None:
        """Make this the slot that the game opens on."""
        self._tidy(keep=(slot, self.current_slot))
        self._store.setting(f"{GAME}/setting/slot", "").put(slot)

    def select_level(self, collection: Collection, index: int) -> None:
        """A level that is under way goes on where it was. A finished one starts afresh."""
        setup, notes = collection.items[index].setup, level_notes(collection, index)
        slot = Slot(self._store, GAME, LEVEL + board_key(setup))
        if (saved := slot.load()) and slot.is_under_way():
            slot.save(replace(saved, notes=notes), under_way=True)
        else:
            slot.save(Record(GAME, setup, notes=notes), under_way=False)
        self.select_slot(slot.name)

    def is_under_way(self, setup: str) -> bool:
        return Slot(self._store, GAME, LEVEL + board_key(setup)).is_under_way()

    def best(self, setup: str) -> tuple[int, ...] | None:
        """The moves and pushes of the best unassisted finish."""
        bests = self._records.bests(board_key(setup))
        return bests[0].score if bests else None

    def is_solved(self, setup: str) -> bool:
        """With or without help."""
        return bool(self.best(setup) or self._records.count(f"helped/{board_key(setup)}"))

    def note_finish(self, record: Record, state: State, day: str) -> bool:
        """True if this betters an earlier best."""
        key, score, before = (
            board_key(record.setup),
            (state.moves, state.pushes),
            self.best(record.setup),
        )
        if record.assisted:
            self._records.add_one(f"helped/{key}")
            return False
        self._records.enter(key, Best(score, day, record.id, {}))
        return before is not None and score < before

    def _tidy(self, keep: Container[str]) -> None:
        """Drop the saves of levels that are finished or untouched: 740 would fill the storage."""
        prefix = Slot(self._store, GAME, "").key
        for key in self._store.keys(prefix + LEVEL):
            slot = Slot(self._store, GAME, key.removeprefix(prefix))
            if slot.name not in keep and not slot.is_under_way():
                slot.clear()
