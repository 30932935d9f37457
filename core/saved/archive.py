"""The large, asynchronous store (IndexedDB), and changes to it that are all or nothing."""

import json
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from itertools import groupby
from typing import Protocol, TypeVar

from core.i18n import gettext
from core.play.record import new_id
from core.saved.envelope import VERSION, wrap
from core.saved.store import StorageError

REVISION, STAGED = "revision", "staged/"
LAST = "\uffff"
BATCH = 2_000_000  # characters that are held in memory at a time
TRIES = 8
BUSY = gettext("Another tab keeps changing the saved games. Close it and try again.")
Value = TypeVar("Value")


class Archive(Protocol):
    """Each of these raises StorageError if the browser refuses."""

    async def keys(self, prefix: str) -> list[str]: ...
    async def between(self, first: str, last: str) -> dict[str, str]: ...
    async def change(
        self,
        changes: Mapping[str, str | None],
        expected: Mapping[str, str | None] | None = None,
        staged: Sequence[str] = (),
    ) -> bool:
        """Write these texts and remove the keys given None, all or nothing.

        Each key in `staged` holds more changes as JSON. They are made first, and it is removed.
        False, and nothing is changed, if a key does not hold what was expected.
        """


async def text_at(archive: Archive, key: str) -> str | None:
    return (await archive.between(key, key)).get(key)


async def scan(archive: Archive, prefix: str = "") -> AsyncIterator[dict[str, str]]:
    """All the values in order, a batch at a time. Those of one kind are much of a size."""
    for _, group in groupby(await archive.keys(prefix), lambda key: key.split("/")[:2]):
        keys, start, count = list(group), 0, 2
        while batch := keys[start : start + count]:
            texts = await archive.between(batch[0], batch[-1])
            yield texts
            start += count
            count = max(1, min(4 * count, count * BATCH // (1 + sum(map(len, texts.values())))))


class Transaction:
    """Gathers changes. A large one waits in the archive, under keys that nothing else reads."""

    def __init__(self, archive: Archive, revision: str | None) -> None:
        self.archive = archive
        self._revision = revision
        self._changes: dict[str, str | None] = {}
        self._size = 0
        self._batches: list[str] = []
        self._batch_of: dict[str, str] = {}

    async def get(self, key: str) -> str | None:
        if key in self._changes:
            return self._changes[key]
        if key in self._batch_of:
            text: str | None = json.loads(
                await text_at(self.archive, self._batch_of[key]) or "{}"
            ).get(key)
            return text
        return await text_at(self.archive, key)

    async def put(self, key: str, text: str | None) -> None:
        """None removes it."""
        if self._size > BATCH:
            self._batches.append(batch := STAGED + new_id())
            await self.archive.change({batch: json.dumps(self._changes)})
            self._batch_of |= dict.fromkeys(self._changes, batch)
            self._changes, self._size = {}, 0
        self._changes[key] = text
        self._size += len(text or "")

    async def commit(self) -> bool:
        """False if the games have changed since it began."""
        if not self._changes:
            return await text_at(self.archive, REVISION) == self._revision
        changes = self._changes | {REVISION: wrap(new_id(), VERSION)}
        done = await self.archive.change(changes, {REVISION: self._revision}, self._batches)
        self._batches = [] if done else self._batches
        return done

    async def discard(self) -> None:
        if self._batches:
            with suppress(StorageError):  # Then the next import clears them away.
                await self.archive.change(dict.fromkeys(self._batches))


async def transact(archive: Archive, work: Callable[[Transaction], Awaitable[Value]]) -> Value:
    """Do the work and commit it; again from the start, if another tab got in between."""
    for _ in range(TRIES):
        transaction = Transaction(archive, await text_at(archive, REVISION))
        try:
            result = await work(transaction)
            if await transaction.commit():
                return result
        finally:
            await transaction.discard()
    raise StorageError(BUSY)
