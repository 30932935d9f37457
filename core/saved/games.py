"""Every game of one kind that this browser keeps, whether it is in hand or in the archive."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from core.errors import MalformedError
from core.i18n import gettext
from core.jobs import Job
from core.observable import Writable
from core.play.occasion import Occasion
from core.play.record import Record, read_record
from core.saved.archive import Archive, Transaction, text_at, transact
from core.saved.autosave import Autosave, after_attempts
from core.saved.balance import BALANCE, Balance, read_balance
from core.saved.envelope import VERSION, Parse, unwrap, wrap
from core.saved.index import Index, readable
from core.saved.merge import STATISTICS, Merge, as_archived, moves_key
from core.saved.slots import LocalGames, Slot, pointer_key
from core.saved.statistics import Statistics, compute, read_statistics, write_statistics
from core.saved.store import StorageError, Store, aside_key
from core.saved.summary import SavedGame, Summary

MOVES_KEPT = 1000
"""Of the finished games that nothing else protects, this many keep their moves."""

Value = TypeVar("Value")


class SavedGames:
    """Where the archive is full or blocked, games stay in localStorage and are listed from there.

    `pause` is awaited often during long work, so that the page can breathe.
    """

    def __init__(
        self, game: str, store: Store, archive: Archive, pause: Callable[[], Awaitable[object]]
    ) -> None:
        self.game, self.local = game, LocalGames(store, game)
        self._store, self._archive, self._pause = store, archive, pause
        self._small_copy = f"{game}/statistics"
        self.statistics = Writable(store.read(self._small_copy, read_statistics) or Statistics())

    async def lines(self) -> list[str]:
        """Every summary, as `core.saved.index.readable` takes them."""
        return (await self._index()).lines()

    async def on_board(self, board: str) -> list[Summary]:
        return (await self._index(board)).on_board(board)

    def latest_under_way(self) -> list[Summary]:
        """One for each board, as far as the statistics and the games in hand know."""
        known = [*self.statistics.get().under_way, *(saved.summary for saved in self._listed())]
        by_key = {each.key: each for each in known}.values()
        by_board = {each.board: each for each in sorted(by_key, key=lambda each: each.changed)}
        return [each for each in by_board.values() if each.under_way]

    async def load(self, key: str) -> SavedGame | None:
        """By its key, or by the id of a game that a merge has given another key."""
        if saved := self.local.get(key):
            return saved
        with suppress(StorageError):
            for stored in await self._archive.keys(moves_key(self.game, key)):
                if record := await self._read(stored, read_record):
                    summaries = await self.on_board(record.board_key)
                    found = next((each for each in summaries if each.key == record.key), None)
                    return found and SavedGame(found, record)
        return None

    async def still_to_win(self, key: str) -> Summary | None:
        """That game's summary, if it is under way without help on a board that comes only once."""
        summary = (saved := await self.load(key)) and saved.summary
        is_spent = not summary or summary.result or summary.assisted or summary.replayable
        return None if is_spent else summary

    async def resume(self, saved: SavedGame, slot: Slot) -> None:
        """Put a game in hand, with all the help that its board has had meanwhile."""
        attempts = await self.on_board(saved.summary.board)
        slot.put(with_attempts(self.local.get(saved.summary.key) or saved, attempts))

    async def take_up(self, autosave: Autosave, fresh: Record) -> None:
        """Put a given board in hand: the last attempt at it, if that still matters, or `fresh`."""
        play_class, place = autosave.play_class, autosave.place
        fresh = replace(fresh, board=play_class.board_of(fresh))
        replayable = play_class.is_replayable(place.occasion, place.variant)
        attempts = await self.on_board(fresh.board)
        here = (each for each in attempts if each.slot == place.slot)
        last = max(here, key=lambda each: each.changed, default=None)
        saved = await self.load(last.key) if last and not (last.result and replayable) else None
        if saved:
            notes = (
                {**saved.record.notes, **fresh.notes}
                if replayable
                else {**fresh.notes, **saved.record.notes}
            )
            saved = saved._replace(record=replace(saved.record, notes=notes))
            autosave.slot.put(with_attempts(saved, attempts))
        else:
            autosave.begin(after_attempts(fresh, attempts, replayable=replayable))

    async def settle(self) -> Statistics:
        """Archive the games that have ended or been left, and bring the statistics up to date."""
        try:
            await self._archive_games()
            statistics = await self._stored_statistics() or await transact(
                self._archive, self._count
            )
            statistics = await self._with_games_in_hand(statistics)
            text = wrap(write_statistics(statistics.small_copy()), VERSION)
            if not statistics.tallies:
                self._store.remove(self._small_copy)
            elif self._store.text(self._small_copy) != text:
                self._store.put(self._small_copy, text)
        except StorageError:
            statistics, _ = await self._run(
                compute(readable(await self.lines()), await self._balance())
            )
        self.statistics.put(statistics)
        return statistics

    async def star(self, summary: Summary, starred: bool) -> None:
        async def mark(merge: Merge, archived: Summary) -> None:
            merge.index.put(archived._replace(starred=starred))

        await self._amend(summary, mark)

    async def note_help(self, summary: Summary, time: int) -> None:
        """For a game that is under way, and not on the screen."""

        async def mark(merge: Merge, archived: Summary) -> None:
            merge.index.put(archived._replace(assisted=True, helped=time))

        if self.local.has(summary.key):
            self.local.note_help(summary, time)
        else:
            await self._amend(summary, mark)

    async def add_figures(self, summary: Summary, figures: Mapping[str, int]) -> None:
        """For those that take too long to work out at every move. They last while its moves do."""

        async def add(merge: Merge, archived: Summary) -> None:
            if archived.digest == summary.digest:
                merge.index.put(archived._replace(figures={**archived.figures, **figures}))

        await self._amend(summary, add)

    async def delete(self, summary: Summary) -> None:
        """Its summary stays, unseen, so that the statistics do."""

        async def hide(merge: Merge, archived: Summary) -> None:
            await merge.drop_moves(archived._replace(deleted=True, starred=False))

        await self._amend(summary, hide)
        self.local.remove(summary.key)

    async def clear_statistics(self) -> None:
        """The count starts afresh. The games stay in the list, and the dailies stay done."""

        async def clear(transaction: Transaction) -> None:
            merge = await self._merge(transaction, self._listed(), whole=True)
            for summary in readable(merge.index.lines()):
                merge.index.put(summary._replace(cleared=True))
            await merge.finish()
            await transaction.put(BALANCE + self.game, None)
            await transaction.put(STATISTICS + self.game, None)

        await self.settle()  # This marks the games that have held a record.
        await transact(self._archive, clear)
        await self.settle()

    def _listed(self) -> list[SavedGame]:
        return [saved for saved in self.local.all() if saved.summary.listed]

    async def _index(self, board: str | None = None) -> Index:
        """For reading only: with the games in hand as they stand now."""
        in_hand = [saved for saved in self._listed() if board in (None, saved.summary.board)]
        try:
            index = await Index.load(self._archive, self.game, [board] if board else None)
        except StorageError:
            index = Index(self.game, {})
        for saved in in_hand:
            archived = index.find(saved.summary)
            if not (archived and archived.result):
                index.put(as_archived(saved, archived))
        return index

    async def _merge(
        self, transaction: Transaction, games: list[SavedGame], *boards: str, whole: bool = False
    ) -> Merge:
        wanted = None if whole else [*boards, *(saved.summary.board for saved in games)]
        merge = Merge(transaction, await Index.load(self._archive, self.game, wanted))
        for key in merge.index.damaged:
            self._store.report_set_aside(key, gettext("It is damaged."))
        for saved in games:
            await merge.update(saved)
        return merge

    async def _archive_games(self) -> None:
        """A game leaves localStorage only once it is in the archive and no slot points to it."""

        async def archive(transaction: Transaction) -> list[SavedGame]:
            current, games = {each.key for each in self.local.pointers().values()}, self.local.all()
            done = [
                each for each in games if each.summary.result or each.summary.key not in current
            ]
            await (await self._merge(transaction, [s for s in done if s.summary.listed])).finish()
            return done

        done = await transact(self._archive, archive)
        pointers = self.local.pointers()
        if not all(self._store.is_saved(pointer_key(self.game, slot)) for slot in pointers):
            return  # After a reload, that slot would still point to the game before.
        pointed = {key for pointer in pointers.values() for key in pointer[:2]}
        for saved in done:
            if saved.summary.key not in pointed and self.local.get(saved.summary.key) == saved:
                self.local.remove(saved.summary.key)

    async def _amend(
        self, summary: Summary, change: Callable[[Merge, Summary], Awaitable[None]]
    ) -> None:
        async def amend(transaction: Transaction) -> None:
            in_hand = self.local.get(summary.key)
            merge = await self._merge(transaction, [in_hand] if in_hand else [], summary.board)
            if archived := merge.index.find(summary):
                await change(merge, archived)
            await merge.finish()

        await transact(self._archive, amend)

    async def _with_games_in_hand(self, statistics: Statistics) -> Statistics:
        """A game counts as played from its first move, long before it is archived."""
        in_hand = [each for each, _ in self._listed() if each.category and not each.result]
        index = await Index.load(self._archive, self.game, (each.board for each in in_hand))
        for summary in in_hand:
            statistics = statistics.with_unfinished(summary, index.on_board(summary.board))
            index.put(summary)
        return statistics

    async def _stored_statistics(self) -> Statistics | None:
        with suppress(MalformedError):  # They are only a cache.
            return unwrap(
                await text_at(self._archive, STATISTICS + self.game) or "", read_statistics
            )
        return None

    async def _count(self, transaction: Transaction) -> Statistics:
        merge = await self._merge(transaction, [], whole=True)
        summaries: list[Summary] = []

        def parsed() -> Iterable[Summary]:
            for summary in readable(merge.index.lines()):
                summaries.append(summary)
                yield summary

        statistics, holders = await self._run(compute(parsed(), await self._balance()))
        spare = []
        for summary in summaries:
            if summary.key in holders and not summary.held_record:
                merge.index.put(summary._replace(held_record=True))
            elif _may_lose_its_moves(summary):
                spare.append(summary)
        for summary in sorted(spare, key=lambda each: -each.changed)[MOVES_KEPT:]:
            await merge.drop_moves(summary)
        await merge.finish()
        await transaction.put(STATISTICS + self.game, wrap(write_statistics(statistics), VERSION))
        return statistics

    async def _balance(self) -> Balance:
        with suppress(StorageError):
            return await self._read(BALANCE + self.game, read_balance) or Balance()
        return Balance()

    async def _read(self, key: str, parse: Parse[Value]) -> Value | None:
        return await read_value(self._store, self._archive, key, parse)

    async def _run(self, job: Job[Value]) -> Value:
        try:
            while True:
                next(job)
                await self._pause()
        except StopIteration as end:
            result: Value = end.value
            return result


def with_attempts(saved: SavedGame, attempts: list[Summary]) -> SavedGame:
    """A saved game with the help that its board has had in these."""
    summary, record = saved
    others = [each for each in attempts if each.key != summary.key or each.helped]
    after = after_attempts(record, others, replayable=summary.replayable)
    if summary.result:
        after = replace(record, help_after_end=record.help_after_end or after.assisted)
    return SavedGame(summary._replace(starred=False, held_record=False, cleared=False), after)


async def read_value(store: Store, archive: Archive, key: str, parse: Parse[Value]) -> Value | None:
    """A damaged value is set aside and reported, as in localStorage."""
    text = await text_at(archive, key)
    try:
        return None if text is None else unwrap(text, parse)
    except MalformedError as error:
        store.report_set_aside(key, str(error))
        with suppress(StorageError):  # Then it stays where it is, and is reported again.
            await archive.change({aside_key(key, text or ""): text, key: None})
        return None


def _may_lose_its_moves(summary: Summary) -> bool:
    is_protected = summary.starred or summary.held_record or summary.occasion == Occasion.DAILY
    return bool(summary.result) and summary.has_moves and not is_protected
