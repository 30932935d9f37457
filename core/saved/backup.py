"""The backup file: everything that a browser holds, written and read a piece at a time."""

import codecs
import json
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from typing import Any

from core.errors import MalformedError
from core.i18n import gettext
from core.saved.archive import BUSY, REVISION, STAGED, TRIES, Archive, scan, text_at
from core.saved.envelope import VERSION
from core.saved.keys import IMPORT
from core.saved.merge import STATISTICS
from core.saved.store import StorageError, Store

KIND = "Parlour backup"  # not prose
STORE, ARCHIVE = "store", "archive"
PIECE = 1 << 20  # bytes read at a time
LONGEST_VALUE = 200_000_000  # characters; far above the largest photo or collection
NOT_A_BACKUP = gettext("This file is not a Parlour backup.")
DAMAGED = gettext("This backup is cut off or damaged.")

Read = Callable[[int, int], Awaitable[bytes]]
"""A file's bytes from one offset up to another."""


class BackupError(MalformedError):
    """A file that cannot be imported."""


def is_transient(key: str) -> bool:
    """Work in progress, or a copy of what can be computed."""
    is_small_copy = key.split("/")[1:] == ["statistics"]
    return key == REVISION or key.startswith((STAGED, STATISTICS, IMPORT)) or is_small_copy


async def write_backup(
    store: Store, archive: Archive, made: str, new_file: Callable[[], Callable[[str], object]]
) -> bool:
    """Whether it is whole. `new_file` gives what takes the text, afresh if the games change."""
    for _ in range(TRIES):
        write, is_whole = new_file(), True
        head = json.dumps({"kind": KIND, "version": VERSION, "made": made}, indent=1)[:-2]
        try:
            revision = await text_at(archive, REVISION)
        except StorageError:
            revision, is_whole = None, False
        write(f'{head},\n "{STORE}": {{{_entries(store.texts())}\n }},\n "{ARCHIVE}": {{')
        try:
            comma = ""
            async for texts in scan(archive):
                if entries := _entries(texts):
                    write(comma + entries)
                    comma = ","
            if is_whole and await text_at(archive, REVISION) != revision:
                continue
        except StorageError:
            is_whole = False
        write(f'\n }},\n "lacks": {json.dumps([] if is_whole else [ARCHIVE])}\n}}\n')
        return is_whole
    raise StorageError(BUSY)


def _entries(texts: Mapping[str, str]) -> str:
    kept = (key for key in texts if not is_transient(key))
    return ",".join(f"\n  {json.dumps(key)}: {json.dumps(texts[key])}" for key in kept)


class BackupReader:
    """`fields` has all but the stored values once `values` has run to its end."""

    def __init__(self, read: Read) -> None:
        self.fields: dict[str, Any] = {}
        self._json = _JsonStream(read)

    async def values(self) -> AsyncIterator[tuple[str, str, str]]:
        """Each stored text, after its part and its key. Raises BackupError."""
        parts = set()
        try:
            async for name in self._json.names():
                if name in (STORE, ARCHIVE):
                    parts.add(name)
                    async for key in self._json.names():
                        if not isinstance(text := await self._json.value(), str):
                            raise ValueError(key)
                        yield name, key, text
                else:
                    await self._read_field(name)
            await self._json.end()
            if not (
                parts == {STORE, ARCHIVE} and {"kind", "version", "made"} <= self.fields.keys()
            ):
                raise ValueError(parts)
        except BackupError:
            raise
        except (ValueError, RecursionError) as error:
            raise BackupError(DAMAGED if "kind" in self.fields else NOT_A_BACKUP) from error

    async def _read_field(self, name: str) -> None:
        if name not in ("kind", "version", "made", "lacks") and "kind" not in self.fields:
            raise BackupError(NOT_A_BACKUP)  # at once, however long some other file is
        self.fields[name] = value = await self._json.value()
        if name == "kind" and value != KIND:
            raise BackupError(NOT_A_BACKUP)
        if name == "version" and type(value) is not int:
            raise ValueError(name)
        if name == "version" and value > VERSION:
            raise BackupError(
                gettext("This backup is from a newer version of Parlour. Reload first.")
            )


class _JsonStream:
    """Holds only the value that is being read. Raises ValueError for what is not JSON."""

    SPACE = re.compile(r"[ \t\r\n]*")
    DECODER = json.JSONDecoder()

    def __init__(self, read: Read) -> None:
        self._read = read
        self._decoder: codecs.IncrementalDecoder | None = None
        self._offset, self._text, self._at = 0, "", 0

    async def names(self) -> AsyncIterator[str]:
        """Those of an object. Each one's value must be read before the next."""
        await self._take("{")
        if await self._peek() == "}":
            await self._take("}")
            return
        while await self._peek() == '"':
            name = await self.value()
            await self._take(":")
            yield name
            if await self._take(",}") == "}":
                return
        raise ValueError(self._offset)

    async def value(self) -> Any:
        await self._peek()
        while True:
            try:
                value, end = self.DECODER.raw_decode(self._text, self._at)
            except json.JSONDecodeError as error:
                is_cut = error.msg.startswith("Unterminated") or len(self._text) - error.pos < 8
                if not is_cut or len(self._text) > LONGEST_VALUE or not await self._more():
                    raise
            else:
                if end < len(self._text) or not await self._more():
                    self._at = end
                    return value

    async def end(self) -> None:
        if await self._peek():
            raise ValueError(self._offset)

    async def _peek(self) -> str:
        while True:
            self._at = next(self.SPACE.finditer(self._text, self._at)).end()
            if self._at < len(self._text) or not await self._more():
                return self._text[self._at : self._at + 1]

    async def _take(self, allowed: str) -> str:
        if not (found := await self._peek()) or found not in allowed:
            raise ValueError(self._offset)
        self._at += 1
        return found

    async def _more(self) -> bool:
        """At least doubles what is held, so that a long value takes linear time."""
        data = await self._read(self._offset, self._offset + max(PIECE, len(self._text) - self._at))
        if data:
            self._decoder = (
                self._decoder or codecs.getincrementaldecoder(json.detect_encoding(data))()
            )
            self._text, self._at = self._text[self._at :] + self._decoder.decode(data), 0
            self._offset += len(data)
        return bool(data)
