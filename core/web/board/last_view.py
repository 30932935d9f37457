"""A zoomed or panned board comes back from a reload as it was left."""

import json
from collections.abc import Callable
from contextlib import suppress

from core.saved.store import PREFIX, StorageError
from core.web.board.base import BaseBoard
from core.web.runtime.browser import document, window
from core.web.runtime.scope import Scope
from core.web.storage.local import this_tab

KEY = PREFIX + "view"


def keep_view(board: BaseBoard, game_id: Callable[[], object], scope: Scope) -> None:
    def circumstances() -> list[object]:
        return [game_id(), window.innerWidth, window.innerHeight, window.devicePixelRatio]

    def keep(_: object) -> None:
        with suppress(StorageError):
            this_tab.put(KEY, json.dumps([circumstances(), board.view_numbers()]))

    if text := this_tab.get(KEY):
        this_tab.remove(KEY)
        when, numbers = json.loads(text)
        if when == circumstances() and numbers:
            # A game shows its starting point in the first frame, and must not undo this.
            scope.next_frame(lambda: board.restore_view(*numbers))
    scope.listen(window, "pagehide", keep)
    scope.listen(document, "visibilitychange", keep)  # A phone may drop a hidden tab unannounced.
