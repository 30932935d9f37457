"""A game as it is saved, replayed and sent: its setup and its moves, in their written forms."""

import os
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from core.errors import MalformedError
from core.expect import expect, expect_count
from core.i18n import gettext


def new_id() -> str:
    return os.urandom(6).hex()


def digest(text: str) -> str:
    """A short name for a text. Stored data is keyed by it, so it never changes.

    >>> digest("#####|#@$.#|#####")
    'afdbbd4ea5943b04'
    """
    data = text.encode(errors="replace")
    return f"{zlib.crc32(data):08x}{zlib.crc32(data[::-1]):08x}"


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
    branch: str = ""  # tells apart the copies of a game that went different ways
    board: str = ""  # shared by all attempts at one board; empty for the first at a random one
    repeat: bool = False  # whether the board had been played before
    help_after_end: bool = False  # it leaves the ending alone, and holds for all that follows
    taken_back: int = 0  # moves that were undone and then replaced
    paused: bool = False

    @property
    def key(self) -> str:
        """What this copy is stored under."""
        return f"{self.id}_{self.branch}" if self.branch else self.id

    @property
    def board_key(self) -> str:
        return self.board or self.id

    @property
    def had_help(self) -> bool:
        return self.assisted or self.help_after_end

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
            taken_back=self.taken_back + len(self.moves) - self.cursor,
        )

    def at_end(self) -> "Record":
        """As it stood just after its last move."""
        return replace(self, cursor=len(self.moves), elapsed=self.times[-1] if self.times else 0)

    def branched(self) -> "Record":
        """A copy that can go another way from an ending, and leave that as it is."""
        return replace(
            self, branch=new_id(), repeat=True, assisted=self.had_help, help_after_end=False
        )

    def without_undone(self) -> "Record":
        return replace(self, moves=self.played, times=self.times[: self.cursor])


def write_record(record: Record) -> dict[str, Any]:
    return vars(record) | {
        "moves": " ".join(record.moves),
        "times": list(record.times),
        "notes": dict(record.notes),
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
        # Format 1 has none of these.
        branch=expect(data.get("branch", ""), str),
        board=expect(data.get("board", ""), str),
        repeat=expect(data.get("repeat", False), bool),
        help_after_end=expect(data.get("help_after_end", False), bool),
        taken_back=expect_count(data.get("taken_back", 0)),
        paused=expect(data.get("paused", False), bool),
    )
    if len(record.times) != len(record.moves) or record.cursor > len(record.moves):
        raise MalformedError(gettext("The moves and their times do not match."))
    if record.times:
        if set(map(type, record.times)) != {int}:
            raise MalformedError(gettext("A move's time is not a whole number."))
        expect_count(min(record.times))
        expect_count(max(record.times))
    return record
