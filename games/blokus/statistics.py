"""Games won, tied and lost against each of the computer's levels."""

from core.saved.bests import Records
from games.blokus.scoring import winners
from games.blokus.seats import COMPUTERS, Player, Players, lone_person
from games.blokus.state import State

ENDINGS = ("won", "tied", "lost")


def level_faced(state: State, players: Players) -> Player | None:
    """The level that a game counts against: the weakest, if one person played it from the start."""
    if lone_person(players) is None or state.setup.pieces:
        return None
    return min((player for player in players if player in COMPUTERS), key=int)


def ending(state: State, players: Players) -> str:
    best = winners(state)
    if lone_person(players) not in best:
        return "lost"
    return "won" if len(best) == 1 else "tied"


def enter(records: Records, state: State, players: Players) -> None:
    if level := level_faced(state, players):
        records.add_one(f"level{level}/{ending(state, players)}")


def counts(records: Records, level: Player) -> list[int]:
    return [records.count(f"level{level}/{name}") for name in ENDINGS]
