"""A past game as it is kept for replay."""

from typing import Any, NamedTuple

from core.expect import expect
from core.play.record import Record, read_record, write_record

KEPT = 50
"""How many finished games are kept of each game, and how many unfinished ones beside them."""


class PastGame(NamedTuple):
    ended: str  # ISO local time
    summary: str
    record: Record
    finished: bool = True


def history_prefix(game: str) -> str:
    return f"{game}/history/"


def write_past_game(past: PastGame) -> dict[str, Any]:
    return past._asdict() | {"record": write_record(past.record)}


def read_past_game(data: Any) -> PastGame:
    return PastGame(
        expect(data["ended"], str),
        expect(data["summary"], str),
        read_record(data["record"]),
        expect(data["finished"], bool),
    )
