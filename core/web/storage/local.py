"""The site's one store, over localStorage."""

import json
from contextlib import suppress
from functools import cache

from core.i18n import gettext
from core.saved.store import StorageError, Store
from core.web.runtime.browser import BrowserError, Js, or_none, window
from core.web.runtime.scope import Scope


class LocalStorage:
    """Where the browser blocks storage, this reads as empty and refuses every write."""

    def __init__(self, name: str = "localStorage") -> None:
        try:
            self._storage: Js = or_none(getattr(window, name, None))
        except BrowserError:
            self._storage = None

    def get(self, key: str) -> str | None:
        text: str | None = self._ask("getItem", key)
        return text

    def put(self, key: str, text: str) -> None:
        if self._storage is None:
            raise StorageError(gettext("This browser blocks the site's storage."))
        try:
            self._storage.setItem(key, text)
        except BrowserError as error:
            raise StorageError(gettext("This browser's storage for the site is full.")) from error

    def remove(self, key: str) -> None:
        self._ask("removeItem", key)

    def all_keys(self) -> list[str]:
        return [] if self._storage is None else list(window.Object.keys(self._storage))

    def _ask(self, method: str, key: str) -> Js:
        try:
            return None if self._storage is None else or_none(getattr(self._storage, method)(key))
        except BrowserError:
            return None


store = Store(LocalStorage())
this_tab = LocalStorage("sessionStorage")


def keep_through_reload(language: str, *, with_unsaved: bool) -> None:
    """What storage will not take goes into the tab's name, where language.js looks too."""
    unsaved = json.dumps(store.unsaved()) if with_unsaved else ""
    window.name = "" if store.saving.get() else f"parlour {language} {unsaved}"


def _take_back_unsaved() -> None:
    match str(getattr(window, "name", "")).split(" ", 2):
        case ["parlour", language, unsaved] if unsaved:
            window.name = f"parlour {language}"
            with suppress(ValueError, AttributeError):
                for key, text in json.loads(unsaved).items():
                    store.put(key, text)


_take_back_unsaved()


@cache
def ask_to_persist() -> None:
    """Ask the browser, once a visit, not to evict our data when it runs short of space.

    Firefox asks the player, so this is not for the middle of a game.
    """

    async def ask() -> None:
        with suppress(BrowserError, AttributeError):  # It is only a request.
            await window.navigator.storage.persist()

    Scope().spawn(ask())
