"""A browser's storage, clock and tabs, with no browser; and a tiny game to play in it."""

import json
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from importlib import import_module
from types import SimpleNamespace

from core.errors import IllegalMoveError
from core.play.occasion import DAY, RIVAL, Occasion
from core.play.play import Play
from core.play.record import Record
from core.play.results import Result
from core.play.session import Session
from core.saved import pending
from core.saved.autosave import Autosave, Moment, Place
from core.saved.backup import write_backup
from core.saved.games import SavedGames
from core.saved.importing import Browser, import_backup, move_format_1
from core.saved.index import readable
from core.saved.keys import MARKER, has_format_1
from core.saved.slots import Slot
from core.saved.store import StorageError, Store
from tests.support import NOON, FakeDevice, Memory

HOUR = 3_600_000


class Crash(BaseException):
    """The tab died. Nothing more is written until it is opened again."""


def wait(coroutine):
    try:
        coroutine.send(None)
    except StopIteration as end:
        return end.value
    raise AssertionError("Nothing here sleeps.")


async def nothing():
    pass


async def game_module(game, name):
    with suppress(ModuleNotFoundError):
        return import_module(f"games.{game}.{name}")


class Fuse:
    """Lets this many writes through."""

    writes = float("inf")

    def burn(self):
        if self.writes <= 0:
            raise Crash
        self.writes -= 1


class LocalStorage(Memory):
    def __init__(self, fuse):
        super().__init__()
        self._fuse = fuse

    def put(self, key, text):
        self._fuse.burn()
        super().put(key, text)

    def remove(self, key):
        self._fuse.burn()
        super().remove(key)


class IndexedDB:
    is_blocked = is_full = False

    def __init__(self, fuse):
        self.texts, self._fuse = {}, fuse

    async def keys(self, prefix):
        return list(await self.between(prefix, prefix + "\uffff"))

    async def between(self, first, last):
        if self.is_blocked:
            raise StorageError("Blocked.")
        keys = [first] if first == last else sorted(self.texts)
        return {key: self.texts[key] for key in keys if first <= key <= last and key in self.texts}

    async def change(self, changes, expected=None, staged=()):
        self._fuse.burn()
        if self.is_blocked or self.is_full:
            raise StorageError("Full.")
        if any(self.texts.get(key) != text for key, text in (expected or {}).items()):
            return False
        for batch in [*(json.loads(self.texts.pop(key)) for key in staged), changes]:
            for key, text in batch.items():
                self.texts.pop(key, None) if text is None else self.texts.update({key: text})
        return True


class Clock:
    """Shared by the devices. No two events have the same time."""

    time = NOON.time

    def __call__(self):
        self.time += 1
        return Moment(self.time, datetime.fromtimestamp(self.time / 1000, UTC).date().isoformat())


def _apply(state, move):
    if state in ("won", "lost"):
        raise IllegalMoveError("It is over.")
    return move if move in ("won", "lost") else state + move


class Toy(Play):
    """Any word is a move, and "won" and "lost" end the game."""

    game = "toy"
    rules = SimpleNamespace(
        start=lambda setup: "",
        apply=_apply,
        outcome=lambda state: state if state in ("won", "lost") else None,
        **dict.fromkeys(["write_setup", "read_setup", "write_move", "read_move"], str),
    )
    results = SimpleNamespace(
        judge=lambda record, state: Result(
            state, state == "won", record.cursor, (record.elapsed,), ""
        )
    )

    @classmethod
    def first_record(cls):
        return Record(cls.game, "board")

    async def hint(self):
        self.advise("Try winning.")


class FakeBrowser:
    """`open` does what a screen does, and `reload` what a start does."""

    def __init__(self, clock=None):
        self.fuse, self.clock = Fuse(), clock or Clock()
        self.local, self.archive = LocalStorage(self.fuse), IndexedDB(self.fuse)
        self.reload()

    def reload(self):
        self.fuse.writes = float("inf")
        self.store = Store(self.local)
        self.browser = Browser(self.store, self.archive, game_module, self.clock, nothing)
        self.start()
        return self

    def start(self):
        if has_format_1(self.store):
            wait(move_format_1(self.browser))
        elif self.store.text(MARKER):
            wait(pending.carry_out(self.store, self.archive))

    def games(self, game="toy"):
        return SavedGames(game, self.store, self.archive, nothing)

    def open(self, play_class=Toy, place=None, given=None, variant=None, first=None):
        place = place or Place(variant or "own", variant=variant or "")
        slot = Autosave(
            Slot(self.store, play_class.game, place.slot), play_class, place, self.clock
        )
        if not slot.load() and given:
            wait(self.games(play_class.game).take_up(slot, given))
        device, record = FakeDevice(), slot.load() or first or play_class.first_record()
        session = Session(play_class.rules, record, slot, device.timer)
        session.save()
        return play_class(session, device, place.occasion, variant)

    def daily(self, day=None, play_class=Toy, setup=None):
        day = day or self.clock().day
        given = Record(play_class.game, setup or day, notes={DAY: day})
        return self.open(play_class, Place(f"daily/{day}", Occasion.DAILY), given)

    def link(self, name, play_class=Toy, setup=None):
        given = Record(play_class.game, setup or name, notes={RIVAL: name})
        return self.open(play_class, Place(f"link/{name}", Occasion.LINK), given)

    def go_on_with(self, summary):
        games = self.games(summary.game)
        wait(
            games.resume(
                wait(games.load(summary.key)), Slot(self.store, summary.game, summary.slot)
            )
        )
        return self.open(place=Place(summary.slot, Occasion(summary.occasion)))

    def statistics(self, game="toy"):
        return wait(self.games(game).settle())

    def tally(self, category="all", game="toy"):
        return self.statistics(game).of(category)

    def rows(self, game="toy"):
        lines = sorted(wait(self.games(game).lines()), reverse=True)
        return [summary for summary in readable(lines) if not summary.deleted]

    def record(self, summary):
        saved = wait(self.games(summary.game).load(summary.key))
        return saved and saved.record

    def moves(self, game="toy"):
        return [" ".join(self.record(row).moves) for row in self.rows(game) if row.has_moves]

    def export(self):
        pieces = []
        self.was_whole = wait(
            write_backup(self.store, self.archive, "", lambda: pieces.clear() or pieces.append)
        )
        return "".join(pieces).encode()

    def import_(self, data):
        async def read(start, end):
            return data[start:end]

        return wait(import_backup(self.browser, read)).added

    def contents(self):
        is_kept = lambda key: key != "revision" and not key.startswith("statistics/")  # noqa: E731
        return dict(self.local.texts), {k: v for k, v in self.archive.texts.items() if is_kept(k)}


def make(play, *moves, seconds=1):
    """Makes written moves, this long apart."""
    for move in moves:
        play.device.timer.seconds += seconds
        play.move(play.rules.read_move(move))
    return play


def new_game(play, *moves, seconds=1):
    play.session.open_game(replace(wait(play.deal()), started=True))
    return make(play, *moves, seconds=seconds)
