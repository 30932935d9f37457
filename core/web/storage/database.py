"""IndexedDB: the Archive, and versioned values in it that are too big or too many for the store."""

import asyncio
import json
from collections.abc import Generator, Mapping, Sequence
from contextlib import suppress

from core.i18n import gettext
from core.saved.archive import LAST
from core.saved.envelope import Parse, Value, wrap
from core.saved.games import read_value
from core.saved.store import StorageError
from core.web.runtime.browser import BrowserError, Js, window
from core.web.runtime.events import first_event
from core.web.runtime.scope import Scope
from core.web.storage.local import store

DATABASE, TABLE = "parlour", "values"
REFUSED = gettext("This browser's storage for the site is full or blocked.")
Changes = Mapping[str, str | None]


async def read(key: str, parse: Parse[Value]) -> Value | None:
    """None also where the browser blocks it."""
    with suppress(StorageError):
        return await read_value(store, archive, key, parse)
    return None


async def keys(prefix: str) -> list[str]:
    with suppress(StorageError):
        return await archive.keys(prefix)
    return []


async def write(key: str, data: object) -> None:
    """Raises StorageError if it cannot be kept."""
    await archive.change({key: wrap(data)})


async def remove(*doomed: str) -> None:
    await archive.change(dict.fromkeys(doomed))


class IndexedDB:
    """See `core.saved.archive.Archive`."""

    async def keys(self, prefix: str) -> list[str]:
        table = await _table("readonly")
        names = table.getAllKeys(window.IDBKeyRange.bound(prefix, prefix + LAST))
        await _completed(table)
        return list(names.result)

    async def between(self, first: str, last: str) -> dict[str, str]:
        table, span = await _table("readonly"), window.IDBKeyRange.bound(first, last)
        names, values = table.getAllKeys(span), table.getAll(span)
        await _completed(table)
        return dict(zip(names.result, map(str, values.result), strict=True))

    async def change(
        self, changes: Changes, expected: Changes | None = None, staged: Sequence[str] = ()
    ) -> bool:
        table, scope, is_stale = await _table("readwrite"), Scope(), False

        let_go = scope.own(lambda: None)

        def requests() -> Generator[Js, str | None, None]:
            nonlocal is_stale
            for key, text in (expected or {}).items():
                is_stale = (yield table.get(key)) != text or is_stale
            for key in staged:
                is_stale = (batch := (yield table.get(key))) is None or is_stale
                if not is_stale:
                    _apply(table, json.loads(batch or "") | {key: None})
            table.transaction.abort() if is_stale else _apply(table, changes)

        def step(answer: str | None = None) -> None:
            """From the request's own event: an `await` would let the transaction commit."""
            nonlocal let_go
            let_go()  # A request holds on to its answer.
            try:
                request = steps.send(answer)
                let_go = scope.listen(request, "success", lambda _: step(request.result))
            except StopIteration:
                return
            except Exception:
                table.transaction.abort()

        steps, ended = requests(), first_event(table.transaction, "complete", "abort")
        ended.add_done_callback(lambda _: scope.close())
        step()
        if await asyncio.shield(ended) != "complete" and not is_stale:
            raise StorageError(REFUSED)
        return not is_stale


archive = IndexedDB()


def _apply(table: Js, changes: Changes) -> None:
    put, delete = table.put, table.delete
    for key, text in changes.items():
        delete(key) if text is None else put(text, key)


async def _table(mode: str) -> Js:
    """A table on a connection of its own: a lasting one could block another tab's upgrade."""
    try:
        # Even a cancelled caller must see the upgrade through, or the table would never exist.
        database = await asyncio.shield(_connect())
        table = database.transaction(TABLE, mode).objectStore(TABLE)
        database.close()
    except (BrowserError, AttributeError) as error:
        raise StorageError(REFUSED) from error
    return table


async def _connect() -> Js:
    opening = window.indexedDB.open(DATABASE, 1)
    upgrade = Scope()
    upgrade.listen(opening, "upgradeneeded", lambda _: opening.result.createObjectStore(TABLE))
    outcome = await first_event(opening, "success", "error")
    upgrade.close()
    if outcome != "success":
        raise StorageError(REFUSED)
    return opening.result


async def _completed(table: Js) -> None:
    if await first_event(table.transaction, "complete", "abort") != "complete":
        raise StorageError(REFUSED)
