"""The maps that the player has sent and received. Each board is kept once."""

from typing import Any, NamedTuple

from core.expect import expect
from core.play.record import digest
from core.saved.slots import Slot
from core.saved.store import Store
from games.sokoban.challenge import Challenge
from games.sokoban.progress import CHALLENGE, GAME
from games.sokoban.rules import check_symbols

PREFIX = f"{GAME}/challenge/"


class ListedChallenge(NamedTuple):
    challenge: Challenge
    made: bool  # by this player
    since: str  # ISO date and time


def keep(store: Store, challenge: Challenge, *, made: bool, now: str) -> None:
    """A map that comes again keeps its date, and takes the shorter of the two solutions."""
    key = PREFIX + digest(challenge.setup)
    if old := store.read(key, _read):
        if len(old.challenge.proof) < len(challenge.proof):
            challenge = challenge._replace(proof=old.challenge.proof)
        made, now = made or old.made, old.since
    store.write(key, {**challenge._asdict(), "made": made, "since": now})


def find(store: Store, key: str) -> Challenge | None:
    listed = store.read(PREFIX + key, _read) if len(key) == len(digest("")) else None
    return listed and listed.challenge


def kept(store: Store) -> list[ListedChallenge]:
    """The newest first."""
    found = (store.read(key, _read) for key in store.keys(PREFIX))
    return sorted(filter(None, found), key=lambda each: each.since, reverse=True)


def forget(store: Store, challenge: Challenge) -> None:
    store.remove(PREFIX + digest(challenge.setup))
    Slot(store, GAME, CHALLENGE + digest(challenge.setup)).clear()


def _read(data: Any) -> ListedChallenge:
    challenge = Challenge(*(expect(data[name], str) for name in Challenge._fields))
    check_symbols(challenge.setup)
    return ListedChallenge(challenge, expect(data["made"], bool), expect(data["since"], str))
