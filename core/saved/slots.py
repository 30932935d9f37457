"""The games in hand, in localStorage. Each is stored under its own key, and a slot points to it.

<game>/current/<slot>       the pointer: this game, and the one before it
<game>/game/<key>           its summary and its record, with the latest moves
<game>/moves/<key>/<name>   the earlier moves of a long game, which are written only once
"""

from dataclasses import replace
from typing import Any, NamedTuple

from core.errors import MalformedError
from core.expect import expect
from core.i18n import gettext
from core.play.record import Record, digest, read_record, write_record
from core.saved.envelope import VERSION, unwrap, wrap
from core.saved.store import Store
from core.saved.summary import SavedGame, Summary, checked, read_summary

OWN = "own"
CHUNK = 200  # moves
MOST_OF_A_KIND = 3
"""Of slots such as daily/<day>. The games of older ones are found again in the archive."""


class Pointer(NamedTuple):
    key: str
    previous: str
    moved: int


class Chunk(NamedTuple):
    name: str
    moves: tuple[str, ...]
    times: tuple[int, ...]


def read_pointer(data: Any) -> Pointer:
    key, previous, moved = data
    return Pointer(expect(key, str), expect(previous, str), expect(moved, int))


def pointer_key(game: str, slot: str) -> str:
    return f"{game}/current/{slot}"


def game_key(game: str, key: str) -> str:
    return f"{game}/game/{key}"


def own_slot_key(game: str) -> str:
    """The setting that names the slot of the player's own game, where a game has several."""
    return f"{game}/setting/slot"


def _read_game(data: Any, store: Store) -> SavedGame:
    summary, fields = checked(read_summary(data["summary"])), data["record"]
    prefix = _chunk_prefix(summary.game, summary.key)
    parts = [unwrap(store.text(prefix + name) or "", dict) for name in data["chunks"]] + [fields]
    moves = " ".join(part["moves"] for part in parts)
    times = [time for part in parts for time in part["times"]]
    record = read_record(fields | {"moves": moves, "times": times})
    if (record.game, record.key) != (summary.game, summary.key):
        raise MalformedError(gettext("It is damaged."))
    return SavedGame(summary, record)


def _chunk_prefix(game: str, key: str) -> str:
    return f"{game}/moves/{key}/"


class LocalGames:
    """All of one game's that are in localStorage: those in hand, and those not yet archived."""

    def __init__(self, store: Store, game: str) -> None:
        self.store, self.game = store, game

    def get(self, key: str) -> SavedGame | None:
        return self.store.read(game_key(self.game, key), lambda data: _read_game(data, self.store))

    def has(self, key: str) -> bool:
        return self.store.text(game_key(self.game, key)) is not None

    def all(self) -> list[SavedGame]:
        return [saved for key in self._names(game_key(self.game, "")) if (saved := self.get(key))]

    def pointers(self) -> dict[str, Pointer]:
        names = self._names(pointer_key(self.game, ""))
        found = ((name, Slot(self.store, self.game, name).pointer()) for name in names)
        return {name: pointer for name, pointer in found if pointer}

    def own_slot(self) -> "Slot":
        return Slot(self.store, self.game, self.store.setting(own_slot_key(self.game), OWN).get())

    def note_help(self, summary: Summary, time: int) -> None:
        key = game_key(self.game, summary.key)
        if data := self.store.read(key, dict):
            data["summary"] = summary._replace(assisted=True, helped=time)
            data["record"]["assisted"] = True
            self.store.write(key, data, VERSION)

    def remove(self, key: str) -> None:
        for name, pointer in self.pointers().items():
            if pointer.key == key:
                self.store.remove(pointer_key(self.game, name))
        for stored in [game_key(self.game, key), *self.store.keys(_chunk_prefix(self.game, key))]:
            self.store.remove(stored)

    def _names(self, prefix: str) -> list[str]:
        return [key.removeprefix(prefix) for key in self.store.keys(prefix)]


class Slot:
    """It remembers what it last saw, to notice another tab's writes."""

    def __init__(self, store: Store, game: str, name: str = OWN) -> None:
        self.store, self.game, self.name = store, game, name
        self._games = LocalGames(store, game)
        self._pointer_key = pointer_key(game, name)
        self.makes_room = True  # whether a new slot clears the oldest of its kind
        self._held = ""  # the key of the game that was last seen here
        self._seen: tuple[str | None, str | None] = (None, None)
        self._chunks: list[Chunk] = []

    @property
    def stored_key(self) -> str:
        return game_key(self.game, self._held)

    def pointer(self) -> Pointer | None:
        return self.store.read(self._pointer_key, read_pointer)

    def get(self) -> SavedGame | None:
        pointer = self.pointer()
        saved = self._games.get(pointer.key) if pointer else None
        self._held, self._chunks = pointer.key if pointer else "", []
        self._seen = self._texts()
        return saved

    def previous(self) -> SavedGame | None:
        pointer = self.pointer()
        return self._games.get(pointer.previous) if pointer and pointer.previous else None

    def is_under_way(self) -> bool:
        saved = self.get()
        return bool(saved and saved.record.started and not saved.summary.result)

    def put(self, saved: SavedGame) -> None:
        """The game is written before the pointer, so a crash between the two loses nothing."""
        key, is_new = saved.record.key, saved.record.key != self._held or self.changed_elsewhere()
        known = [] if is_new else self._chunks
        self._chunks = chunks = self._write_chunks(saved.record, known)
        start = len(chunks) * CHUNK
        moves, times = saved.record.moves[start:], saved.record.times[start:]
        latest = write_record(replace(saved.record, moves=moves, times=times))
        data = {
            "summary": saved.summary,
            "record": latest,
            "chunks": [each.name for each in chunks],
        }
        self.store.write(game_key(self.game, key), data, VERSION)
        if (is_new or chunks != known) and self.store.is_saved(game_key(self.game, key)):
            self._remove_other_chunks(key, chunks)
        if is_new:
            self._point_to(saved)
        self._held = key
        self._seen = self._texts()

    def clear(self) -> None:
        """Its games go to the archive in due course."""
        self.store.remove(self._pointer_key)

    def changed_elsewhere(self) -> bool:
        return self._texts() != self._seen

    def set_aside(self, reason: str) -> None:
        self.store.set_aside(self.stored_key, reason)

    def _texts(self) -> tuple[str | None, str | None]:
        return self.store.text(self._pointer_key), self.store.text(self.stored_key)

    def _point_to(self, saved: SavedGame) -> None:
        old = self.pointer()
        if old and old.key == saved.record.key:
            return
        left = self._games.get(old.key) if old else None
        previous = old.previous if old else ""
        if left and left.record.id != saved.record.id and _is_worth_a_return(left.record, previous):
            previous = left.record.key
        previous = "" if previous == saved.record.key else previous
        pointer = Pointer(saved.record.key, previous, saved.summary.changed)
        self.store.write(self._pointer_key, pointer, VERSION)
        if not old and "/" in self.name and self.makes_room:
            kind, pointers = self.name.partition("/")[0] + "/", self._games.pointers()
            others = [name for name in pointers if name.startswith(kind) and name != self.name]
            for name in sorted(others, key=lambda name: -pointers[name].moved)[
                MOST_OF_A_KIND - 1 :
            ]:
                Slot(self.store, self.game, name).clear()

    def _write_chunks(self, record: Record, known: list[Chunk]) -> list[Chunk]:
        """A chunk is named by its content, so the stored game never sees one change."""
        chunks = []
        for number in range(len(record.moves) // CHUNK):
            part = slice(number * CHUNK, (number + 1) * CHUNK)
            moves, times = record.moves[part], record.times[part]
            if number < len(known) and known[number][1:] == (moves, times):
                chunks.append(known[number])
                continue
            text = wrap({"moves": " ".join(moves), "times": times}, VERSION)
            chunks.append(Chunk(digest(text), moves, times))
            key = _chunk_prefix(self.game, record.key) + chunks[-1].name
            if self.store.text(key) != text:
                self.store.put(key, text)
        return chunks

    def _remove_other_chunks(self, key: str, chunks: list[Chunk]) -> None:
        prefix = _chunk_prefix(self.game, key)
        for stored in {*self.store.keys(prefix)} - {prefix + chunk.name for chunk in chunks}:
            self.store.remove(stored)


def _is_worth_a_return(record: Record, other: str) -> bool:
    """After New twice, or two files, the way back still leads to the game that was being played."""
    is_only_opened = len(record.moves) > 1 and not any(record.times)
    return bool(record.moves) and not (is_only_opened and other)
