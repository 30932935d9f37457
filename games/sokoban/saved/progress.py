"""What is remembered about the player: the current level, those under way, and bests.

All of it is keyed by the board itself, since copies of a collection number their levels
differently.
"""

from dataclasses import replace

from core.i18n import pgettext
from core.play.record import Record, digest
from core.saved.autosave import Autosave
from core.saved.games import SavedGames
from core.saved.index import readable
from core.saved.slots import own_slot_key
from games.sokoban.maps.collections import Collection
from games.sokoban.maps.names import FIRST
from games.sokoban.scores import Goal

GAME = "sokoban"
LEVEL, CHALLENGE = "level/", "challenge/"  # how the names of their slots begin
ENDLESS_SLOTS = {
    "endless/0": pgettext("map", "Easy"),
    "endless/1": pgettext("map", "Medium"),
    "endless/2": pgettext("map", "Hard"),
}


def level_notes(collection: Collection, index: int) -> dict[str, str]:
    item = collection.items[index]
    notes = {"author": item.author, "shelf": collection.name, "index": str(index)}
    return notes | {"title": "" if collection.name == FIRST else item.title}


class Progress:
    """The answers are complete once the games have settled."""

    def __init__(self, games: SavedGames) -> None:
        self._games, self._store = games, games.local.store

    @property
    def current_slot(self) -> str:
        return self._games.local.own_slot().name

    def select_slot(self, slot: str) -> None:
        """Make this the slot that the game opens on."""
        self._store.write(own_slot_key(GAME), slot)

    async def select_level(self, autosave: Autosave, fresh: Record) -> None:
        """A level that is under way goes on where it was. A finished one starts afresh."""
        saved = autosave.slot.get()
        if saved and not saved.summary.result:
            autosave.slot.put(saved._replace(record=replace(saved.record, notes=fresh.notes)))
        else:
            await self._games.take_up(autosave, fresh)
        self.select_slot(autosave.slot.name)

    async def levels_under_way(self) -> set[str]:
        """Their boards' keys."""
        lines = (
            line for line in await self._games.lines() if f'"{LEVEL}' in line and line[1] == "1"
        )
        return {each.board for each in readable(lines) if not each.deleted}

    def best(self, setup: str, goal: Goal = "moves") -> tuple[int, ...] | None:
        """The score of the best unassisted finish, with the goal's count first."""
        best = self._games.statistics.get().of(digest(setup)).best(goal)
        return best and best.score

    def is_solved(self, setup: str) -> bool:
        """With or without help."""
        return self._games.statistics.get().of(digest(setup)).solved
