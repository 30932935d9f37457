"""Versioned values in a small synchronous key-value store, such as localStorage.

Nothing here raises because storage is full, blocked or damaged. What cannot be written is held
in memory, and what cannot be read is set aside; `saving` and `set_aside_notice` tell the page.
"""

import zlib
from collections.abc import Callable, Container, Iterator, Mapping
from contextlib import contextmanager
from typing import Protocol

from core.errors import InputError, MalformedError
from core.expect import expect
from core.i18n import gettext
from core.observable import Writable
from core.saved.envelope import Parse, Value, unwrap, wrap

PREFIX = "parlour/"
ASIDE = "aside/"


class StorageError(InputError):
    """The browser's storage is full or blocked."""


class Backend(Protocol):
    def get(self, key: str) -> str | None: ...
    def put(self, key: str, text: str) -> None:
        """Write all of the text, or raise StorageError and leave the old text."""

    def remove(self, key: str) -> None: ...
    def all_keys(self) -> list[str]: ...


def aside_key(key: str, text: str) -> str:
    """Named by content, so that one damaged value never replaces another."""
    return f"{ASIDE}{key}/{zlib.crc32(text.encode(errors='replace')):08x}"


class Store:
    """Keys are paths whose first part is their owner: "mines/records", "setting/theme"."""

    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.saving = Writable(True)
        self.set_aside_notice = Writable("")
        self._unsaved: dict[str, str] = {}
        self._untouchable: set[str] = set()  # damaged, and no room to move them aside

    def text(self, key: str) -> str | None:
        if key in self._unsaved or key in self._untouchable:
            return self._unsaved.get(key)
        return self.backend.get(PREFIX + key)

    def keys(self, prefix: str = "") -> list[str]:
        stored = (key[len(PREFIX) :] for key in self.backend.all_keys() if key.startswith(PREFIX))
        return sorted(key for key in {*stored, *self._unsaved} if key.startswith(prefix))

    def texts(self) -> dict[str, str]:
        """Every value as it is stored, unread."""
        return {key: text for key in self.keys() if (text := self.text(key)) is not None}

    @contextmanager
    def tentatively(self, texts: Mapping[str, str]) -> Iterator[None]:
        """Write all of these or raise StorageError, and take them back if the block raises."""
        before: list[tuple[str, str | None]] = []
        try:
            for key, text in texts.items():
                old = self.backend.get(PREFIX + key)
                self.backend.put(PREFIX + key, text)
                before.append((PREFIX + key, old))
            yield
        except BaseException:
            for key, old in reversed(before):
                self.backend.remove(key) if old is None else self.backend.put(key, old)
            raise
        for key in texts:
            self._unsaved.pop(key, None)

    def read(self, key: str, parse: Parse[Value]) -> Value | None:
        text = self.text(key)
        if text is None:
            return None
        try:
            return unwrap(text, parse)
        except MalformedError as error:
            self.set_aside(key, str(error))
            return None

    def write(self, key: str, data: object) -> str:
        """Store plain data, and return the text that it became."""
        if key not in self._unsaved and self._is_foreign(key):
            self.read(key, lambda data: data)
        self._unsaved.pop(key, None)
        self._unsaved[key] = text = wrap(data)
        self._flush(owner=key.partition("/")[0] + "/")
        return text

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        if key not in self._untouchable:
            self.backend.remove(PREFIX + key)
        self.saving.put(not self._unsaved)

    def is_saved(self, key: str) -> bool:
        return key not in self._unsaved

    def set_aside(self, key: str, reason: str) -> None:
        """Move a value out of the way, whole, and report it."""
        text = self.text(key)
        if text is None:
            return
        try:
            self.backend.put(PREFIX + aside_key(key, text), text)
        except StorageError:
            self._untouchable.add(key)
        self.remove(key)
        self.report_set_aside(key, reason)

    def report_set_aside(self, key: str, reason: str) -> None:
        self.set_aside_notice.put("")
        self.set_aside_notice.put(
            gettext(
                "Some saved data ({key}) could not be opened. {reason} "
                "It has been set aside, not deleted, and goes into your backups.",
                key=key,
                reason=reason,
            )
        )

    def setting(
        self,
        key: str,
        default: Value,
        allowed: Container[Value] | None = None,
        parse: Callable[[object], Value] | None = None,
    ) -> Writable[Value]:
        """A value that remembers itself. Without `parse`, it has the plain type of `default`."""

        def checked(data: object) -> Value:
            value = parse(data) if parse else expect(data, type(default))
            if allowed is not None and value not in allowed:
                raise MalformedError(gettext("It is not one of the choices."))
            return value

        stored = self.read(key, checked)
        setting = Writable(default if stored is None else stored)
        setting.subscribe(lambda value: self.write(key, value))
        return setting

    def _is_foreign(self, key: str) -> bool:
        """Whether the key holds something that this version did not write."""
        text = self.text(key)
        return text is not None and not text.startswith(wrap(None).removesuffix("null}"))

    def _flush(self, owner: str) -> None:
        """Write in order and stop at a failure, so a game is never stored without its picture."""
        for key, text in list(self._unsaved.items()):
            if key.startswith(owner) and key not in self._untouchable:
                try:
                    self.backend.put(PREFIX + key, text)
                except StorageError:
                    break
                del self._unsaved[key]
        self.saving.put(not self._unsaved)
