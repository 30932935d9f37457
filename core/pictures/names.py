"""A game names its picture: by its name in the gallery, or by the name of a player's own photo."""

import os
import time
from collections.abc import Iterable

from core.i18n import gettext

OWN = "own-"
GIFT = OWN + "gift-"


def new_name(*, gift: bool = False) -> str:
    return f"{GIFT if gift else OWN}{time.time_ns() // 10**6:011x}{os.urandom(3).hex()}"


def is_own(name: str) -> bool:
    return name.startswith(OWN)


def newest_first(names: Iterable[str]) -> list[str]:
    """Release 1's names are shorter and hold no time, so they come last.

    >>> newest_first(["own-ffffffffffff", "own-gift-19b00000002aaaaaa", "own-19b00000001aaaaaa"])
    ['own-gift-19b00000002aaaaaa', 'own-19b00000001aaaaaa', 'own-ffffffffffff']
    """
    ids = {name: name.rpartition("-")[2] for name in names}
    return sorted(ids, key=lambda name: (len(ids[name]), ids[name]), reverse=True)


def why_not_sent(name: str) -> str | None:
    """The reason why a game with this picture cannot go into a link, if there is one."""
    if not is_own(name):
        return None
    return gettext(
        "Your own photo never leaves this device, so this game cannot go into a link. "
        "Games with a gallery picture can."
    )
