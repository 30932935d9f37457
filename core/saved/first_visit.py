"""Whether this is a player's first visit to a game, which is when its help is offered."""

from contextlib import suppress

from core.observable import Writable
from core.routes import HOME
from core.saved.archive import Archive
from core.saved.merge import moves_key
from core.saved.store import StorageError, Store


class FirstVisit:
    """A visit lasts over all the pages of one game. Opening a board stores it, so there is one."""

    def __init__(self, store: Store, archive: Archive) -> None:
        self.offers_help = Writable(False)
        self._store, self._archive = store, archive
        self._game = ""

    async def arrive(self, game: str) -> None:
        """Start this before the page stores anything. The page need not wait for it."""
        if game == self._game:
            return
        self._game = game
        self.offers_help.put(False)
        if game == HOME or self._store.keys(f"{game}/"):
            return
        archived = []
        with suppress(StorageError):
            archived = await self._archive.keys(moves_key(game, ""))
        if game == self._game:
            self.offers_help.put(not archived)

    def remember(self) -> None:
        """For a first page that has no board to store."""
        if not self._store.keys(f"{self._game}/"):
            self._store.write(f"{self._game}/setting/visited", True)

    def end_offer(self) -> None:
        self.offers_help.put(False)
