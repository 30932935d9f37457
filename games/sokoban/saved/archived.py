"""Things that pile up with the years, and so belong in the archive: drafts, challenges, solutions.

Each is first written to the store, where release 1 and its backups also leave theirs, and is
moved on from there. While both have a key, the store's value is the newer.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Generic

from core.errors import MalformedError
from core.saved.archive import LAST, Archive
from core.saved.envelope import Parse, Value, unwrap
from core.saved.games import read_value
from core.saved.store import StorageError, Store


class Archived(Generic[Value]):
    """Names are keys without the prefix."""

    def __init__(self, store: Store, archive: Archive, prefix: str, parse: Parse[Value]) -> None:
        self._store, self._archive, self._prefix, self._parse = store, archive, prefix, parse

    async def read(self, start: str = "") -> dict[str, Value]:
        """All whose names begin so."""
        first, values = self._prefix + start, {}
        waiting = {key: self._store.read(key, self._parse) for key in self._store.keys(first)}
        with suppress(StorageError):
            for key, text in (await self._archive.between(first, first + LAST)).items():
                try:
                    values[key] = unwrap(text, self._parse)
                except MalformedError:
                    await read_value(self._store, self._archive, key, self._parse)  # sets it aside
        values |= {key: value for key, value in waiting.items() if value is not None}
        return {key.removeprefix(self._prefix): value for key, value in values.items()}

    async def write(self, name: str, data: object) -> None:
        self._store.write(self._prefix + name, data)
        await self.put_away()

    async def remove(self, *names: str) -> None:
        keys = [self._prefix + name for name in names]
        for key in keys:
            self._store.remove(key)
        with suppress(StorageError):
            await self._archive.change(dict.fromkeys(keys))

    async def put_away(self, stays: Callable[[str], bool] = lambda name: False) -> None:
        """Nothing leaves the store until the archive has that very text."""

        def leaves(key: str) -> bool:
            return not stays(key.removeprefix(self._prefix))

        keys = filter(leaves, self._store.keys(self._prefix))
        texts = {key: self._store.text(key) for key in keys if self._store.read(key, self._parse)}
        with suppress(StorageError):
            if texts and await self._archive.change(texts):
                for key, text in texts.items():
                    if leaves(key) and self._store.text(key) == text:
                        self._store.remove(key)
