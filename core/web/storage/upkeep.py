"""What may have to be done to the stored data before a screen can open."""

from contextlib import suppress

from core.errors import InputError
from core.i18n import gettext
from core.saved.keys import MARKER, has_format_1
from core.saved.store import StorageError
from core.web.dom import notices
from core.web.storage.local import store

_has_failed = False


async def bring_up_to_date() -> None:
    """Finishes an import that a reload cut short, and takes over what format 1 has stored."""
    global _has_failed
    is_old = has_format_1(store)
    if _has_failed or not (is_old or store.text(MARKER)):
        return
    from core.saved import pending
    from core.saved.importing import Browser, move_format_1
    from core.web.storage.database import archive
    from core.web.storage.games import game_module, moment, pause

    if not is_old:
        with suppress(StorageError):
            await pending.carry_out(store, archive)
        return
    try:
        await move_format_1(Browser(store, archive, game_module, moment, pause))
    except InputError as error:
        _has_failed = True  # until the next start
        notices.damage.show(
            gettext(
                "Your earlier games and records are safe, but cannot be shown yet. {reason}",
                reason=error,
            ),
            stays=True,
        )
