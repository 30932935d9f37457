"""Merges a backup, or this browser's own data of format 1, into what is here: all or nothing."""

from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from core.errors import InputError, MalformedError
from core.i18n import gettext
from core.play.record import Record, digest, read_record
from core.saved import format1, pending
from core.saved.archive import Archive, Transaction, text_at, transact
from core.saved.autosave import Moment
from core.saved.backup import ARCHIVE, STORE, BackupReader, Read, is_transient
from core.saved.balance import BALANCE, Balance, joined, read_balance
from core.saved.envelope import VERSION, unwrap, wrap
from core.saved.format1 import GameCode
from core.saved.in_hand import choose_games
from core.saved.index import INDEX, Index, lines_in, salvaged
from core.saved.keys import (
    MARKER,
    PHOTOS,
    PICTURE,
    RECORDS,
    REPLACED,
    SLOT,
    THUMBNAILS,
    old_kind,
)
from core.saved.merge import MOVES, STATISTICS, Merge, as_archived
from core.saved.pending import GAME_KINDS, Draft, Pending
from core.saved.slots import LocalGames, Slot, own_slot_key
from core.saved.store import ASIDE, PREFIX, StorageError, Store, aside_key
from core.saved.summary import SavedGame, Summary, checked, read_line

Values = AsyncIterator[tuple[str, str, str]]


class Browser(NamedTuple):
    store: Store
    archive: Archive
    code: GameCode
    now: Callable[[], Moment]
    pause: Callable[[], Awaitable[object]]


class Imported(NamedTuple):
    added: Counter[str]  # "games", "photos", "records", "others" and "damaged"
    lacks_archive: bool


async def import_backup(browser: Browser, read: Read) -> Imported:
    """Raises BackupError or StorageError, and then nothing has changed."""
    readers = []

    def values() -> Values:
        readers.append(BackupReader(read))
        return readers[-1].values()

    added = await _merge(browser, values, is_move=False)
    return Imported(added, bool(readers[-1].fields.get("lacks")))


async def move_format_1(browser: Browser) -> None:
    """Safe to repeat, as is needed while a tab of that release is still open.

    On a StorageError everything stays where it was, and the games in hand are taken over alone.
    """
    store, archive = browser.store, browser.archive

    async def values() -> Values:
        for key in filter(old_kind, await archive.keys("")):
            if (text := await text_at(archive, key)) is not None:
                yield ARCHIVE, key, text
        for key, text in store.texts().items():
            if old_kind(key):
                yield STORE, key, text

    try:
        await _merge(browser, values, is_move=True)
    except StorageError:
        for key, text in store.texts().items():
            with suppress(InputError):
                is_slot = old_kind(key) == SLOT
                old = is_slot and await format1.read_game(key, text, browser.now(), browser.code)
                if old and not (slot := Slot(store, old.saved.summary.game, old.slot)).pointer():
                    slot.makes_room = False
                    slot.put(old.saved)
        raise


async def _merge(browser: Browser, values: Callable[[], Values], *, is_move: bool) -> Counter[str]:
    store, archive = browser.store, browser.archive

    async def work(transaction: Transaction) -> Counter[str]:
        merger = _Import(browser, transaction, is_move)
        async for part, key, text in values():
            await merger.take(part, key, text)
            await browser.pause()
        await merger.finish()
        await merger.pending.add_to(transaction, must_fit=not is_move)
        return merger.added

    if store.text(MARKER) is not None:
        await pending.carry_out(store, archive)
    pending.mark(store)
    try:
        added = await transact(archive, work)
    except Exception:
        store.remove(MARKER)
        raise
    with suppress(StorageError):  # It is committed, and the next start sees to the rest.
        await pending.carry_out(store, archive)
    return +added


class _Import:
    def __init__(self, browser: Browser, transaction: Transaction, is_move: bool) -> None:
        self.added: Counter[str] = Counter()
        self.pending = Pending(browser.store)
        self._browser, self._transaction, self._is_move = browser, transaction, is_move
        self._store = self.pending.draft
        self._theirs = Store(Draft())  # their games in hand
        self._merges: dict[str, Merge] = {}
        self._summaries: dict[tuple[str, str], Summary] = {}  # whose moves have not come yet
        self._records: dict[tuple[str, str], Record] = {}  # whose summaries have not
        self._balances: defaultdict[str, list[Balance]] = defaultdict(list)
        self._old_games: list[tuple[str, format1.OldGame]] = []

    async def take(self, part: str, key: str, text: str) -> None:
        owner, kind, *_ = *key.split("/"), ""
        try:
            if is_transient(key):
                return
            if key.startswith(INDEX):
                self._take_summaries(text)
            elif key.startswith(MOVES):
                await self._take_record(unwrap(text, read_record))
            elif key.startswith(BALANCE):
                self._balances[kind].append(unwrap(text, read_balance))
            elif part == STORE and (kind in GAME_KINDS or key == own_slot_key(owner)):
                self._theirs.put(key, text)
            elif old_kind(key):
                await self._take_old(part, key, text)
            else:
                await self._take_value(part, key, text)
        except MalformedError:
            await self._set_aside(key, text)
        is_copy = part == STORE and kind == PICTURE  # of Photo Puzzle's current photo
        if self._is_move and not is_copy:
            self._store.remove(key) if part == STORE else await self._transaction.put(key, None)

    async def finish(self) -> None:
        games = {key.partition("/")[0] for key in self._theirs.keys()}  # noqa: SIM118
        games |= {old.saved.summary.game for _, old in self._old_games}
        hands = {game: await self._take_games_in_hand(game) for game in sorted(games)}
        for name, summary in self._summaries.items():
            await (await self._merge(summary.game)).add(summary, self._records.get(name))
            await self._browser.pause()
        for key in self._theirs.keys(ASIDE):
            await self._set_aside(
                key.removeprefix(ASIDE).rpartition("/")[0], self._theirs.text(key) or ""
            )
        for game, merge in self._merges.items():
            current, previous = hands.get(game, ({}, {}))
            own = LocalGames(self._store if self._is_move else self._theirs, game).own_slot().name
            await choose_games(LocalGames(self._store, game), merge, current, previous, own)
            await merge.finish()
            self.added["games"] += merge.added
        for game, balances in self._balances.items():
            await self._add_to_balance(game, balances)

    async def _merge(self, game: str) -> Merge:
        """With this browser's games in hand already in it, to compare theirs with."""
        if game not in self._merges:
            index = await Index.load(self._transaction.archive, game)
            merge = self._merges[game] = Merge(self._transaction, index)
            for saved in LocalGames(self._store, game).all():
                if saved.summary.listed:
                    await merge.update(saved)
            merge.added = 0
        return self._merges[game]

    def _take_summaries(self, text: str) -> None:
        lines = lines_in(text)
        is_damaged = lines is None
        for line in salvaged(text) if lines is None else lines:
            try:
                summary = checked(read_line(line))
                self._summaries[summary.game, summary.key] = summary
            except (ValueError, TypeError):
                is_damaged = True
        if is_damaged:
            raise MalformedError

    async def _take_record(self, record: Record) -> None:
        name = record.game, record.key
        is_in_hand = LocalGames(self._theirs, record.game).has(record.key)
        if name in self._summaries and not is_in_hand:
            await (await self._merge(record.game)).add(self._summaries.pop(name), record)
        else:
            self._records[name] = record

    async def _take_games_in_hand(
        self, game: str
    ) -> tuple[dict[str, SavedGame], dict[str, SavedGame]]:
        """Merges them, and gives by slot the current games and those before them."""
        merge, local = await self._merge(game), LocalGames(self._theirs, game)

        async def merged(saved: SavedGame) -> SavedGame:
            if not saved.summary.listed:
                return saved
            archived = self._summaries.pop((game, saved.summary.key), None)
            key = await merge.add(as_archived(saved, archived), saved.record)
            record = replace(saved.record, branch=key.partition("_")[2])
            return SavedGame(saved.summary._replace(key=key), record)

        games = {saved.summary.key: await merged(saved) for saved in local.all()}
        pointers = local.pointers().items()
        current = {name: games[at.key] for name, at in pointers if at.key in games}
        previous = {name: games[at.previous] for name, at in pointers if at.previous in games}
        for kind, old in sorted(self._old_games, key=lambda each: each[0]):  # past games first
            if old.saved.summary.game == game:
                slots = {SLOT: current, REPLACED: previous}.get(kind, {})
                slots[old.slot] = await merged(old.saved)
        return current, previous

    async def _take_old(self, part: str, key: str, text: str) -> None:
        kind, code = old_kind(key), self._browser.code
        if kind == PICTURE:
            await self._take_value(ARCHIVE, PHOTOS + key.rpartition("/")[2], text)
        elif key == format1.DAILY_RECORDS:
            self._summaries |= {(each.game, each.key): each for each in format1.read_dailies(text)}
        elif kind == RECORDS:
            self._balances[key.partition("/")[0]].append(
                await format1.read_records(key, text, code)
            )
        elif old := await format1.read_game(key, text, self._browser.now(), code):
            self._old_games.append((kind or "", old))
        else:
            raise MalformedError

    async def _take_value(self, part: str, key: str, text: str) -> None:
        """A photo, a map, a collection or a setting. This browser's stays, if it can be read.

        A drawing that was changed later elsewhere is kept beside it.
        """
        is_aside = key.startswith(ASIDE)
        if not is_aside:
            unwrap(text, type)
        ours = self._store.text(key) or await self._transaction.get(key)
        if ours is not None:
            try:
                if not is_aside and ours != text:
                    unwrap(ours, type)
                if key.startswith(PHOTOS) and len(text) > len(ours):  # Ours is its small copy.
                    await self._transaction.put(key, text)
                elif not is_aside and unwrap(text, _changed) > unwrap(ours, _changed):
                    await self._take_value(ARCHIVE, f"{key}-{digest(text)}", text)
                elif ours != text and not is_aside:
                    await self._merge_value(part, key, ours, text)
                return
            except MalformedError:
                await self._set_aside(key, ours)
        await self._put(ARCHIVE if is_aside else part, key, text)
        if not key.startswith(THUMBNAILS):
            self.added[
                "damaged" if is_aside else "photos" if key.startswith(PHOTOS) else "others"
            ] += 1

    async def _merge_value(self, part: str, key: str, ours: str, theirs: str) -> None:
        """A game's `merging` module may know how to keep the best of both."""
        if not (merging := await self._browser.code(key.partition("/")[0], "merging")):
            return
        with suppress(MalformedError):
            data = unwrap(ours, lambda data: data)
            if (both := unwrap(theirs, partial(merging.merged, key, data))) != data:
                await self._put(part, key, wrap(both))
                self.added["others"] += 1

    async def _put(self, part: str, key: str, text: str) -> None:
        if part == STORE:
            self._store.backend.put(PREFIX + key, text)
        else:
            await self._transaction.put(key, text)

    async def _set_aside(self, key: str, text: str) -> None:
        await self._take_value(ARCHIVE, aside_key(key, text), text)
        if self._is_move:
            self._browser.store.report_set_aside(key, gettext("It is damaged."))

    async def _add_to_balance(self, game: str, theirs: list[Balance]) -> None:
        key, ours = BALANCE + game, Balance()
        if text := await self._transaction.get(key):
            try:
                ours = unwrap(text, read_balance)
            except MalformedError:
                await self._set_aside(key, text)
        if (both := joined([ours, *theirs])) != ours:
            await self._transaction.put(key, wrap(both, VERSION))
            await self._transaction.put(STATISTICS + game, None)
            self.added["records"] += 1


def _changed(data: object) -> str:
    return str(data.get("changed", "")) if isinstance(data, dict) else ""
