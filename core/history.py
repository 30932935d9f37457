"""A finished game as it is kept for replay."""

from typing import Any, NamedTuple

from core.envelope import expect
from core.record import Record, read_record, write_record

KEPT = 50
"""How many finished games are kept, of each game."""

UNFINISHED = "Unfinished, from a backup"


class PastGame(NamedTuple):
    ended: str  # ISO local time
    summary: str
    record: Record


def history_prefix(game: str) -> str:
    return f"{game}/history/"


def write_past_game(past: PastGame) -> dict[str, Any]:
    return {"ended": past.ended, "summary": past.summary, "record": write_record(past.record)}


def read_past_game(data: Any) -> PastGame:
    return PastGame(
        expect(data["ended"], str), expect(data["summary"], str), read_record(data["record"])
    )
