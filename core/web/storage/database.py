"""Versioned values that are too big or too many for localStorage, kept in IndexedDB.

Keys are paths like those of the store, and damage is handled in the same way.
"""

import asyncio
from collections.abc import Mapping

from core.errors import MalformedError
from core.i18n import gettext
from core.saved.envelope import Parse, Value, unwrap, wrap
from core.saved.store import StorageError, aside_key
from core.web.runtime.browser import BrowserError, Js, window
from core.web.runtime.events import first_event
from core.web.runtime.scope import Scope
from core.web.storage.local import store

DATABASE, TABLE = "parlour", "values"
REFUSED = gettext("This browser's storage for the site is full or blocked.")


async def read(key: str, parse: Parse[Value]) -> Value | None:
    return (await _parsed(await _texts_between(key, key), parse)).get(key)


async def read_all(prefix: str, parse: Parse[Value]) -> dict[str, Value]:
    return await _parsed(await texts(prefix), parse)


async def write(key: str, data: object) -> None:
    """Raises StorageError if it cannot be kept."""
    await change({key: wrap(data)})


async def remove(*doomed: str) -> None:
    await change(dict.fromkeys(doomed))


async def keys(prefix: str) -> list[str]:
    try:
        table = await _table("readonly")
        names = table.getAllKeys(window.IDBKeyRange.bound(prefix, prefix + "\uffff"))
        await _completed(table)
    except (StorageError, BrowserError):
        return []
    return list(names.result)


async def texts(prefix: str = "") -> dict[str, str]:
    """Values as they are stored, unread."""
    return await _texts_between(prefix, prefix + "\uffff")


async def change(changes: Mapping[str, str | None]) -> None:
    """Write these texts and remove the keys given None: all of it, or none and a StorageError."""
    table = await _table("readwrite")
    try:
        for key, text in changes.items():
            table.delete(key) if text is None else table.put(text, key)
    except BrowserError as error:
        table.transaction.abort()
        raise StorageError(REFUSED) from error
    await _completed(table)


async def _texts_between(first: str, last: str) -> dict[str, str]:
    try:
        table = await _table("readonly")
        span = window.IDBKeyRange.bound(first, last)
        names, values = table.getAllKeys(span), table.getAll(span)
        await _completed(table)
    except (StorageError, BrowserError):
        return {}
    return dict(zip(names.result, map(str, values.result), strict=True))


async def _parsed(stored: dict[str, str], parse: Parse[Value]) -> dict[str, Value]:
    values = {}
    for key, text in stored.items():
        try:
            values[key] = unwrap(text, parse)
        except MalformedError as error:
            store.report_set_aside(key, str(error))
            try:
                await change({aside_key(key, text): text, key: None})
            except StorageError:
                continue  # It stays where it is, and is reported again next time.
    return values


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
