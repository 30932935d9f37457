"""Reads what format 1 stored: games in slots, past games, and counters with tables of bests.

A game that named things in its own way has a `format1` module, with any of `place`, `counter` and
`table` in place of those here.
"""

import re
from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import datetime
from typing import Any, NamedTuple

from core.expect import expect, expect_count
from core.play.occasion import DAY, RIVAL, Occasion
from core.play.play import play_class_in
from core.play.record import Record, read_record
from core.play.rules import play_out
from core.saved.autosave import Moment, Place, summarise
from core.saved.balance import Balance, Count, read_best
from core.saved.envelope import unwrap
from core.saved.keys import HISTORY, SLOT
from core.saved.summary import PLAYED, RESULT, SavedGame, Summary, checked

GameCode = Callable[[str, str], Awaitable[Any]]
"""Gives a module of a game, by both their names; or None if there is none."""

DAILY_RECORDS = "daily/records"
DAILY_LINE = re.compile(r"· ([\d:]+) · ([\d,]+) move")


class OldGame(NamedTuple):
    saved: SavedGame
    slot: str  # empty for a past game


def place(record: Record, slot: str) -> tuple[Record, Place]:
    """Where a game belongs now. `slot` is empty for a past game."""
    if DAY in record.notes:
        return record, Place(f"daily/{record.notes[DAY]}", Occasion.DAILY)
    if RIVAL in record.notes:
        return record, Place(f"link/{record.notes[RIVAL]}", Occasion.LINK)
    if slot == Occasion.PRACTICE:
        return record, Place(slot, Occasion.PRACTICE)
    return record, Place(slot or "own", variant="" if slot == "own" else slot)


def counter(name: str) -> list[tuple[str, str]]:
    """What a counter counted, and in which category."""
    category, _, what = name.rpartition("/")
    return [(category, what)]


def table(name: str) -> tuple[str, str]:
    """The category and the table that it is now."""
    category, _, what = name.rpartition("/")
    return (category, what) if category else (what, "time")


async def read_game(key: str, text: str, now: Moment, code: GameCode) -> OldGame | None:
    """None if there is no such game. Raises InputError if the value is damaged."""
    game, kind, name, *_ = *key.split("/", 2), ""
    plays, own = await code(game, "play"), await code(game, "format1")
    if not plays:
        return None
    play_class = play_class_in(plays, game)

    def read(data: Any) -> OldGame:
        slot = name if kind == SLOT else expect(data.get("slot", ""), str)
        record, where = getattr(own, "place", place)(read_record(data["record"]), slot)
        if "/" in where.slot and not record.board:
            record = replace(record, board=play_class.board_of(record))
        state = play_out(play_class.rules, record.setup, record.moves)
        if not play_class.rules.outcome(state) and record.cursor < len(record.moves):
            state = play_out(play_class.rules, record.setup, record.played)
        when = _moment(data["ended"]) if kind == HISTORY else now
        summary = summarise(play_class, where, record, state, when)
        summary = summary._replace(
            day=summary.daily_day or summary.day,  # Only the day's own could be played.
            in_balance=_in_balance(data["record"]["counted"], summary),
        )
        return OldGame(SavedGame(checked(summary), record), slot and where.slot)

    return unwrap(text, read)


async def read_records(key: str, text: str, code: GameCode) -> Balance:
    own = await code(key.partition("/")[0], "format1")

    def read(data: Any) -> Balance:
        counts = tuple(
            Count(category, what, f"{writer}/{name}", expect_count(number))
            for name, by_writer in data["counts"].items()
            for writer, number in by_writer.items()
            for category, what in getattr(own, "counter", counter)(name)
        )
        bests = tuple(
            (category, its_table, read_best(score, day[:10], game_id, details))
            for name, each in data["tables"].items()
            for category, its_table in [getattr(own, "table", table)(name)]
            for score, day, game_id, details in each["bests"]
        )
        return Balance(counts, bests)

    return unwrap(text, read)


def read_dailies(text: str) -> list[Summary]:
    """An unseen summary for each daily that was done, since its game may be long gone."""

    def summary(name: str, details: Any) -> Summary:
        day, _, game = name.partition("/")
        line = expect(details.get("summary", ""), str)
        clock, moves = found.groups() if (found := DAILY_LINE.search(line)) else ("0", "0")
        seconds = sum(int(part) * 60**at for at, part in enumerate(reversed(clock.split(":"))))
        time = _moment(f"{day}T23:59:59.999").time
        place = (
            f"daily-{day}",
            f"daily-{day}",
            game,
            f"daily/{day}",
            Occasion.DAILY.value,
            "",
            day,
        )
        figures = (
            seconds * 1000,
            int(moves.replace(",", "")),
            line.endswith("with help"),
        )  # not prose
        bare = Summary(time, *place, "won", *figures, 0, False, False, "", {}, {}, {}, True)
        return checked(bare._replace(digest=line, has_moves=False, deleted=True))

    def read(data: Any) -> list[Summary]:
        return [
            summary(name, best[3])
            for name, each in data["tables"].items()
            for best in each["bests"]
        ]

    return unwrap(text, read)


def _moment(local_time: str) -> Moment:
    try:
        return Moment(round(datetime.fromisoformat(local_time).timestamp() * 1000), local_time[:10])
    except (OverflowError, OSError) as error:
        raise ValueError(local_time) from error


def _in_balance(tags: list[str], summary: Summary) -> int:
    """The tags said which counters knew of a game. Any but "played" came with its result."""
    return (PLAYED if tags else 0) | (
        RESULT if (tags and summary.result) or set(tags) - {"played"} else 0
    )
