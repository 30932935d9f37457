"""What a link does to the games that this device keeps. It never takes a move away."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import takewhile
from operator import eq
from typing import Literal, NamedTuple

from core.errors import InputError
from core.i18n import gettext
from core.play.record import Record, new_id
from core.saved.autosave import Autosave, Place
from core.saved.games import SavedGames
from core.saved.summary import SavedGame
from games.blokus.by_link import shared
from games.blokus.by_link.links import Link
from games.blokus.by_link.shared import NOTHING_SENT, SENT, SharedGame
from games.blokus.labels import BY_LINK
from games.blokus.variants import Seat

Kind = Literal["new", "own", "again", "old", "differs"]


class Arrival(NamedTuple):
    record: Record
    kind: Kind
    differs_at: int = 0  # the number of the first move that is not the same


def place_of(game_id: str) -> Place:
    return Place(f"{BY_LINK}/{game_id}", variant=BY_LINK)


def arrive(link: Link, copies: Sequence[Record]) -> Arrival:
    """`copies` are this device's of the link's game, the latest first. There is at least one."""
    moves = link.game.moves

    def agreed(copy: Record) -> int:
        return sum(takewhile(bool, map(eq, copy.played, moves)))

    copy = next((each for each in copies if agreed(each) == min(each.cursor, len(moves))), None)
    if not copy:
        nearest = max(copies, key=agreed)
        other = shared.record_of(link.game, shared.seat_in(nearest), len(moves))
        return Arrival(replace(other, id=new_id()), "differs", agreed(nearest) + 1)

    me, sent = shared.seat_in(copy), shared.sent_in(copy)
    notes = shared.notes_of(_merged(shared.game_in(copy), link, me), me)
    record = replace(copy, notes={**copy.notes, **notes, SENT: str(max(sent, len(moves)))})
    if len(moves) > copy.cursor:
        return Arrival(shared.with_moves(record, moves), "new")
    if len(moves) > sent:
        return Arrival(record, "new")
    is_latest = len(moves) == sent
    return Arrival(record, "own" if link.sender == me else "again" if is_latest else "old")


def _merged(ours: SharedGame, link: Link, me: Seat | None) -> SharedGame:
    """No hint is forgotten. Each person has the last word on their own name."""
    theirs = link.game

    def name(seat: Seat) -> str:
        is_newer = (len(theirs.moves), seat == link.sender) > (len(ours.moves), False)
        known, told = ours.names[seat], theirs.names[seat]
        return told or known if is_newer and seat != me else known or told

    names = tuple(map(name, range(len(ours.names))))
    return ours._replace(names=names, hints=tuple(map(max, ours.hints, theirs.hints)))


class Inbox:
    """Each method leaves a game in its slot, for a screen to open."""

    def __init__(self, games: SavedGames, autosave_at: Callable[[Place], Autosave]) -> None:
        self._games, self._autosave_at = games, autosave_at

    async def receive(self, link: Link) -> Arrival:
        game = link.game
        if not (copies := await self._copies(game)):
            earlier = await self._copies(game._replace(seed=game.seed - 1))
            seat = shared.seat_in(earlier[0].record) if earlier else None
            me = None if seat is None else game.seat_in_rematch(seat)
            return Arrival(await self.begin(shared.record_of(game, me, len(game.moves))), "new")
        arrival = arrive(link, [each.record for each in copies])
        before = next((each for each in copies if each.record.key == arrival.record.key), None)
        if before:
            await self._resume(before)
        if not before or before.record != arrival.record:
            self._autosave_at(place_of(arrival.record.id)).begin(arrival.record)
        return arrival

    async def begin(self, record: Record) -> Record:
        if await self._games.on_board(record.board):  # A deleted game keeps its id.
            record = replace(record, id=new_id())
        self._autosave_at(place_of(record.id)).begin(record)
        return record

    async def rematch(self, last: Record) -> Record:
        game, seat = shared.game_in(last), shared.seat_in(last)
        if copies := await self._copies(game.rematch()):
            return await self._resume(copies[0])
        me = None if seat is None else game.seat_in_rematch(seat)
        return await self.begin(shared.record_of(game.rematch(), me, NOTHING_SENT))

    async def find(self, game_id: str) -> Record:
        if record := self._autosave_at(place_of(game_id)).load():
            return record
        saved = await self._games.load(game_id) if game_id else None
        if saved and saved.summary.variant == BY_LINK:
            return await self._resume(saved)
        raise InputError(
            gettext(
                "That game is not in this browser. This address shows a game only on the device "
                "that plays it: ask your friend to press “Send my move”."
            )
        )

    async def _resume(self, saved: SavedGame) -> Record:
        await self._games.resume(saved, self._autosave_at(place_of(saved.record.id)).slot)
        return saved.record

    async def _copies(self, game: SharedGame) -> list[SavedGame]:
        summaries = sorted(await self._games.on_board(game.board), key=lambda each: -each.changed)
        loaded = [await self._games.load(each.key) for each in summaries if each.has_moves]
        return [saved for saved in loaded if saved]
