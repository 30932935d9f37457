"""Makes sure that a reload is a way out of a save that crashes its game."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from core.i18n import gettext
from core.saved.store import PREFIX, StorageError
from core.web.storage.local import store, this_tab

REASON = gettext("The game could not be opened from it.")
_KEY = PREFIX + "opening"


@contextmanager
def opening(key: str) -> Iterator[None]:
    """Leaves a note behind if the block never ends: a hang, or the death of the interpreter.

    The block must not await, or an ordinary reload could strike in the middle of it.
    """
    with suppress(StorageError):
        this_tab.put(_KEY, key)
    try:
        yield
    finally:
        this_tab.remove(_KEY)


def set_aside_what_hung() -> None:
    if key := this_tab.get(_KEY):
        this_tab.remove(_KEY)
        store.set_aside(key, REASON)
