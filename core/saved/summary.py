"""The one small summary that each game leaves. Lists and statistics are made from these alone."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from core.errors import MalformedError
from core.expect import expect, expect_count
from core.i18n import gettext
from core.play.occasion import Occasion
from core.play.record import Record

EARLIEST, LATEST = 10**12, 10**13 - 1
"""Times have thirteen digits, so that summaries sort as text."""

TURN, YOURS, UNSENT, THEIRS = "turn", "yours", "unsent", "theirs"
"""A game against people elsewhere says in `about` whom it waits for."""


class Summary(NamedTuple):
    """Stored as a list in this order, so a new field goes at the end."""

    changed: int  # in milliseconds since 1970; for a finished game, when it ended
    board: str
    key: str
    game: str
    slot: str
    occasion: str
    variant: str
    day: str  # the player's own date when it was begun
    result: str  # empty while it is under way
    time: int
    moves: int
    assisted: bool
    helped: int  # when help was first taken, even after the end; or 0
    repeat: bool
    replayable: bool
    category: str
    about: Mapping[str, str]
    scores: Mapping[str, Sequence[int]]
    figures: Mapping[str, int]
    listed: bool  # false before the first move, and for a debug game
    digest: str = ""  # of the moves, once the game is in the archive
    has_moves: bool = True
    starred: bool = False
    held_record: bool = False
    deleted: bool = False
    cleared: bool = False  # it came before Clear stats
    in_balance: int = 0  # what format 1's counters hold of it: PLAYED, RESULT or both

    @property
    def id(self) -> str:
        return self.key.partition("_")[0]

    @property
    def under_way(self) -> bool:
        return self.listed and not self.result

    @property
    def waits_for_you(self) -> bool:
        return self.under_way and self.about.get(TURN) in (YOURS, UNSENT)

    @property
    def daily_day(self) -> str:
        return self.slot.partition("/")[2] if self.occasion == Occasion.DAILY else ""


class SavedGame(NamedTuple):
    summary: Summary
    record: Record

    @property
    def as_played(self) -> Record:
        """For a replay or a link: up to its ending if it has one, else up to where it stands."""
        return self.record.at_end() if self.summary.result else self.record.without_undone()


PLAYED, RESULT = 1, 2
_TYPES = [
    {str: str, int: int, bool: bool}.get(kind, dict) for kind in Summary.__annotations__.values()
]


def write_line(summary: Summary) -> str:
    """In reverse order, these lines give the games under way and then the rest, newest first."""
    return json.dumps([int(summary.under_way), *summary], separators=(",", ":"))


def line_waits_for_you(line: str) -> bool:
    """Without parsing it. Quotes in a text are escaped, so no title can pass for this."""
    return line.startswith("[1") and any(f'"{TURN}":"{who}"' in line for who in (YOURS, UNSENT))


def read_line(line: str) -> Summary:
    try:
        return read_summary(json.loads(line)[1:])
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
        raise MalformedError(gettext("It is damaged.")) from error


def read_summary(fields: Any) -> Summary:
    if list(map(type, fields)) != _TYPES:
        raise MalformedError(gettext("A value is of the wrong kind."))
    return Summary._make(fields)


def checked(summary: Summary) -> Summary:
    """The closer look that a summary from a file needs."""
    for text in summary.about.values():
        expect(text, str)
    for first, *others in [*summary.scores.values(), (0, *summary.figures.values())]:
        for number in first, *others:
            expect_count(abs(expect(number, int)))
    for number in summary.time, summary.moves, summary.helped:
        expect_count(number)
    names = f"{summary.game} {summary.board} {summary.key}"
    is_named = re.fullmatch(r"\w+ [\w-]+ [\w-]+", names, re.ASCII)
    if not (
        is_named and EARLIEST <= summary.changed <= LATEST and summary.occasion in set(Occasion)
    ):
        raise MalformedError(gettext("It is damaged."))
    return summary
