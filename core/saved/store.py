"""Versioned values in a small synchronous key-value store, such as localStorage.

Nothing here raises because storage is full, blocked or damaged. What cannot be written is held
in memory, and what cannot be read is set aside; `saving` and `set_aside_notice` tell the page.
"""

import zlib
from collections.abc import Callable, Container
from typing import Any, Protocol
from weakref import WeakKeyDictionary

from core.errors import InputError, MalformedError
from core.expect import expect
from core.i18n import gettext
from core.observable import Writable
from core.saved.envelope import Parse, Value, has_known_version, unwrap, wrap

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
    """Keys are paths whose first part is their owner: "mines/current/own", "setting/theme"."""

    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.saving = Writable(True)
        self.set_aside_notice = Writable("")
        self._unsaved: dict[str, str] = {}
        self._untouchable: set[str] = set()  # damaged, and no room to move them aside
        self._settings: WeakKeyDictionary[Writable[Any], tuple[str, Parse[Any]]]
        self._settings = WeakKeyDictionary()

    def text(self, key: str) -> str | None:
        if key in self._unsaved or key in self._untouchable:
            return self._unsaved.get(key)
        return self.backend.get(PREFIX + key)

    def keys(self, prefix: str = "") -> list[str]:
        stored = (key[len(PREFIX) :] for key in self.backend.all_keys() if key.startswith(PREFIX))
        return sorted(key for key in {*stored, *self._unsaved} if key.startswith(prefix))

    def texts(self) -> dict[str, str]:
        """Every value as it is stored, unread. One that could not be moved aside is named so."""
        texts = {key: text for key in self.keys() if (text := self.text(key)) is not None}
        damaged = ((key, self.backend.get(PREFIX + key)) for key in self._untouchable)
        return texts | {aside_key(key, text): text for key, text in damaged if text is not None}

    def read(self, key: str, parse: Parse[Value]) -> Value | None:
        text = self.text(key)
        if text is None:
            return None
        try:
            return unwrap(text, parse)
        except MalformedError as error:
            self.set_aside(key, str(error))
            return None

    def write(self, key: str, data: object, version: int = 1) -> None:
        self.put(key, wrap(data, version))

    def put(self, key: str, text: str) -> None:
        """Store a value that is in its envelope already."""
        if key not in self._unsaved and self._is_foreign(key):
            self.read(key, lambda data: data)
        self._unsaved.pop(key, None)
        self._unsaved[key] = text
        self._flush(owner=key.partition("/")[0] + "/")

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        if key not in self._untouchable:
            self.backend.remove(PREFIX + key)
        self.saving.put(not self._unsaved)

    def unsaved(self) -> dict[str, str]:
        return dict(self._unsaved)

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
        self._settings[setting] = key, checked
        return setting

    def refresh_settings(self) -> None:
        """Take over the settings that an import or another tab has stored."""
        for setting, (key, checked) in list(self._settings.items()):
            if (stored := self.read(key, checked)) is not None:
                setting.put(stored)

    def _is_foreign(self, key: str) -> bool:
        """Whether the key holds something that this version did not write."""
        text = self.text(key)
        return text is not None and not has_known_version(text)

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
