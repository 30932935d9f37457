"""The maps that the player has sent and received. One board may have come in several challenges."""

from typing import Any, NamedTuple

from core.expect import expect
from core.play.record import digest
from core.saved.archive import Archive
from core.saved.store import Store
from games.sokoban.challenge import Challenge
from games.sokoban.rules import check_symbols
from games.sokoban.saved.archived import Archived
from games.sokoban.saved.progress import GAME

PREFIX = f"{GAME}/challenge/"


class ListedChallenge(NamedTuple):
    challenge: Challenge
    made: bool  # by this player
    since: str  # ISO date and time


class ChallengeList:
    def __init__(self, store: Store, archive: Archive) -> None:
        self._stored = Archived(store, archive, PREFIX, _read)
        self.put_away = self._stored.put_away

    async def keep(self, challenge: Challenge, *, made: bool, now: str) -> None:
        """One that comes again stays as it is."""
        board = digest(challenge.setup)
        if all(each.challenge != challenge for each in (await self._stored.read(board)).values()):
            name = f"{board}/{digest(f'{challenge.proof} {challenge.title}')}"
            await self._stored.write(name, {**challenge._asdict(), "made": made, "since": now})

    async def find(self, board: str) -> Challenge | None:
        """The newest on the board with this key."""
        listed = await self.newest_first(board) if len(board) == len(digest("")) else []
        return listed[0].challenge if listed else None

    async def newest_first(self, board: str = "") -> list[ListedChallenge]:
        listed = sorted((await self._stored.read(board)).values(), key=lambda each: each.since)
        first_of_each = {each.challenge: each for each in reversed(listed)}  # after an import
        return sorted(first_of_each.values(), key=lambda each: each.since, reverse=True)

    async def forget(self, challenge: Challenge) -> None:
        listed = await self._stored.read(digest(challenge.setup))
        await self._stored.remove(*(name for name in listed if listed[name].challenge == challenge))


def _read(data: Any) -> ListedChallenge:
    challenge = Challenge(*(expect(data[name], str) for name in Challenge._fields))
    check_symbols(challenge.setup)
    return ListedChallenge(challenge, expect(data["made"], bool), expect(data["since"], str))
