"""A game as it is saved, replayed and sent: its setup and its moves, in their written forms."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from core.errors import MalformedError
from core.expect import expect, expect_count
from core.i18n import gettext


def new_id() -> str:
    return os.urandom(6).hex()


@dataclass(frozen=True)
class Record:
    """Enough to rebuild every position of a game, given its rules."""

    game: str
    setup: str
    id: str = field(default_factory=new_id)
    moves: tuple[str, ...] = ()
    times: tuple[int, ...] = ()  # the clock at each move, in milliseconds
    cursor: int = 0  # the moves from here on are undone
    started: bool = False
    elapsed: int = 0
    wasted: int = 0  # clicks that changed nothing
    assisted: bool = False
    notes: Mapping[str, str] = field(default_factory=dict)  # what undo leaves alone: seats, titles
    counted: tuple[str, ...] = ()  # what the statistics already know of this game

    @property
    def played(self) -> tuple[str, ...]:
        return self.moves[: self.cursor]

    def with_move(self, move: str, time: int) -> "Record":
        """A move made at the cursor drops the undone ones."""
        return replace(
            self,
            moves=(*self.played, move),
            times=(*self.times[: self.cursor], time),
            cursor=self.cursor + 1,
            elapsed=time,
        )

    def without_undone(self) -> "Record":
        return replace(self, moves=self.played, times=self.times[: self.cursor])


def write_record(record: Record) -> dict[str, Any]:
    return vars(record) | {
        "moves": " ".join(record.moves),
        "times": list(record.times),
        "notes": dict(record.notes),
        "counted": list(record.counted),
    }


def read_record(data: Any) -> Record:
    """Checks the shape. Whether the moves are legal is for the rules to say."""
    record = Record(
        game=expect(data["game"], str),
        setup=expect(data["setup"], str),
        id=expect(data["id"], str),
        moves=tuple(data["moves"].split()),
        times=tuple(expect(data["times"], list)),
        cursor=expect_count(data["cursor"]),
        started=expect(data["started"], bool),
        elapsed=expect_count(data["elapsed"]),
        wasted=expect_count(data["wasted"]),
        assisted=expect(data["assisted"], bool),
        notes={name: expect(note, str) for name, note in data["notes"].items()},
        counted=tuple(expect(tag, str) for tag in expect(data["counted"], list)),
    )
    if len(record.times) != len(record.moves) or record.cursor > len(record.moves):
        raise MalformedError(gettext("The moves and their times do not match."))
    if record.times:
        if set(map(type, record.times)) != {int}:
            raise MalformedError(gettext("A move's time is not a whole number."))
        expect_count(min(record.times))
        expect_count(max(record.times))
    return record
