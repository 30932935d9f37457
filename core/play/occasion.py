"""Why a game is being played. What is played is a variant, which each game names for itself."""

from enum import StrEnum
from typing import NamedTuple

from core.play.record import Record
from core.play.results import Result

DAY, RIVAL, LINK = "day", "rival", "link"  # the notes that tie a saved game to its occasion


class Occasion(StrEnum):
    OWN = "own"
    DAILY = "daily"
    LINK = "link"
    PRACTICE = "practice"
    REPLAY = "replay"


class Rival(NamedTuple):
    """The game in a friend's link."""

    record: Record
    result: Result


def own_notes(record: Record) -> dict[str, str]:
    """The game's own notes, which stay with the board wherever it goes."""
    return {name: note for name, note in record.notes.items() if name not in (DAY, RIVAL, LINK)}
