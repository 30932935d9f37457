"""How copies of a game come together in the archive, in a way that no order of merging changes.

If one copy's moves begin with the other's, the longer stays. If they diverge, both do.
"""

from contextlib import suppress
from dataclasses import replace

from core.errors import MalformedError
from core.play.record import Record, digest, new_id, read_record, write_record
from core.saved.archive import Transaction
from core.saved.envelope import VERSION, unwrap, wrap
from core.saved.index import Index
from core.saved.summary import SavedGame, Summary

MOVES, STATISTICS = "moves/", "statistics/"


def moves_key(game: str, key: str) -> str:
    return f"{MOVES}{game}/{key}"


def as_archived(saved: SavedGame, archived: Summary | None) -> Summary:
    """The summary of a game in hand, with the marks that only the archive keeps."""
    summary = saved.summary._replace(digest=digest(" ".join(saved.record.moves)))
    if not archived:
        return summary
    ended_since = summary.result and not archived.result
    return _absorbing(summary, archived)._replace(
        starred=archived.starred, cleared=archived.cleared and not ended_since
    )


class Merge:
    """Changes to one game's part of the archive. `finish` hands them to the transaction."""

    def __init__(self, transaction: Transaction, index: Index) -> None:
        self.index = index
        self.added = 0  # games that are new here, or have moves or a row that they lacked
        self._transaction = transaction
        self._successors: dict[str, str] = {}

    async def update(self, saved: SavedGame) -> None:
        """Take this browser's own copy of a game, which is the newer unless that had ended."""
        archived = self.index.find(saved.summary)
        summary = as_archived(saved, archived)
        if archived and archived.result:
            await self.add(summary, saved.record)
        elif summary != archived:
            await self._put(summary, saved.record)

    async def add(self, summary: Summary, record: Record | None) -> str:
        """Take a copy from elsewhere. Returns the key under which its moves now are."""
        summary = summary._replace(has_moves=record is not None)
        copies = self.index.copies(summary)
        for ours in copies:
            is_further = not ours.result and summary.moves > ours.moves
            if ours.digest == summary.digest and not is_further:
                return await self._join(ours, summary, record)
        shorter = []
        for ours in copies if record else ():
            other = None if ours.result and summary.result else await self.record_of(ours)
            if record and other and not ours.result and _begins(record, other):
                shorter.append(ours)
            elif record and other and not summary.result and _begins(other, record):
                self.index.put(_absorbing(ours, summary))
                return ours.key
        if copies:  # Never in place: a tab may be playing on from the copy that has the old key.
            branch = new_id()
            summary = summary._replace(key=f"{summary.id}_{branch}")
            record = record and replace(record, branch=branch)
        for ours in shorter:
            summary = _absorbing(summary, ours)
            self.index.remove(ours)
            await self._transaction.put(moves_key(ours.game, ours.key), None)
            self._successors[ours.key] = summary.key
        await self._put(summary, record)
        self.added += not summary.deleted
        return summary.key

    async def drop_moves(self, summary: Summary) -> None:
        self.index.put(summary._replace(has_moves=False))
        await self._transaction.put(moves_key(summary.game, summary.key), None)

    def successor(self, key: str) -> str:
        """The key of the copy that took this one's place, or the key itself."""
        while key in self._successors:
            key = self._successors[key]
        return key

    async def record_of(self, summary: Summary) -> Record | None:
        if summary.has_moves:
            with suppress(MalformedError):
                text = await self._transaction.get(moves_key(summary.game, summary.key))
                return unwrap(text or "", read_record)
        return None

    async def finish(self) -> None:
        if changes := self.index.changes():
            for key, text in changes.items():
                await self._transaction.put(key, text)
            await self._transaction.put(STATISTICS + self.index.game, None)

    async def _join(self, ours: Summary, theirs: Summary, record: Record | None) -> str:
        """The same moves. The first to have finished stands, and moves beat a bare summary."""
        is_earlier = bool(ours.result) and (theirs.changed, theirs.time) < (ours.changed, ours.time)
        first, second = (theirs, ours) if is_earlier else (ours, theirs)
        both = _absorbing(first, second)._replace(
            key=ours.key,
            has_moves=ours.has_moves or theirs.has_moves,
            deleted=ours.deleted and theirs.deleted,
            cleared=ours.cleared and theirs.cleared,
        )
        is_wanted = record and (is_earlier or not ours.has_moves)
        branch = ours.key.partition("_")[2]
        await self._put(both, replace(record, branch=branch) if record and is_wanted else None)
        self.added += (both.has_moves, both.deleted) != (ours.has_moves, ours.deleted)
        return ours.key

    async def _put(self, summary: Summary, record: Record | None) -> None:
        self.index.put(summary)
        if record:
            text = wrap(write_record(record), VERSION)
            await self._transaction.put(moves_key(summary.game, summary.key), text)


def _begins(longer: Record, shorter: Record) -> bool:
    return longer.moves[: len(shorter.moves)] == shorter.moves


def _absorbing(kept: Summary, other: Summary) -> Summary:
    """What must outlive a copy. Help counts against an ending only if it came before it."""
    helped = min(filter(None, (kept.helped, other.helped)), default=0)
    return kept._replace(
        figures={**other.figures, **kept.figures} if kept.digest == other.digest else kept.figures,
        helped=helped,
        assisted=kept.assisted or bool(helped and (helped < kept.changed or not kept.result)),
        starred=kept.starred or other.starred,
        held_record=kept.held_record or other.held_record,
        cleared=kept.cleared and (other.cleared or bool(kept.result)),
        in_balance=kept.in_balance | other.in_balance,
    )
