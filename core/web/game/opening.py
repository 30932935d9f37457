"""The occasions on which a game is played: one's own, the daily, a friend's link, a replay.

Each decides which slot is used and which game goes into it.
"""

from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from core.errors import InputError
from core.jobs import OutOfTimeError, finish, within
from core.play.record import Record, new_id, read_record
from core.play.results import Result
from core.saved.slots import Slot
from core.web.runtime.browser import now, today
from core.web.storage.local import store

if TYPE_CHECKING:
    from core.web.game.screen import GameScreen

    Screen = GameScreen[Any, Any, Any]

DAY, RIVAL = "day", "rival"  # the notes that tie a saved game to its occasion
PRACTICE = "practice"
SECONDS_ON_THE_PAGE = 0.04


class Rival(NamedTuple):
    record: Record
    result: Result


class Occasion(NamedTuple):
    slot: Slot | None
    record: Record
    resumed: bool = False
    rival: Rival | None = None

    def rival_in(self, record: Record) -> Rival | None:
        """None once another tab has put a different link's game into the slot."""
        return (
            self.rival if self.rival and record.notes.get(RIVAL) == self.rival.record.id else None
        )


async def find_occasion(screen: "Screen", fresh: Record | None) -> Occasion:
    finder = {"daily": _daily, "beat": _beat, "replay": _replay, PRACTICE: _practice}
    if screen.mode in finder:
        return await finder[screen.mode](screen)
    slot = Slot(store, screen.game, screen.slot_name())
    if saved := slot.load():
        return Occasion(slot, saved, resumed=True)
    return Occasion(slot, fresh or await screen.deal())


def own_notes(record: Record) -> dict[str, str]:
    """The game's own notes, which stay with the board wherever it goes."""
    return {name: note for name, note in record.notes.items() if name not in (DAY, RIVAL)}


def save_for_practice(record: Record) -> None:
    """Branch off at the record's cursor, in a slot of its own."""
    branch = replace(record.without_undone(), id=new_id(), assisted=True, notes=own_notes(record))
    slot = Slot(store, record.game, PRACTICE)
    slot.clear()
    slot.save(branch, under_way=True)


async def _daily(screen: "Screen") -> Occasion:
    slot, day = Slot(store, screen.game, "daily"), today()
    if (saved := slot.load()) and saved.notes.get(DAY) == day:
        return Occasion(slot, saved, resumed=True)
    screen.page.show_waiting("Setting out today's puzzle…")
    record = await screen.deal_daily(day)
    if saved:
        slot.clear()  # Undo must not lead back to another day's puzzle.
    return Occasion(slot, replace(record, notes={**record.notes, DAY: day}))


async def _beat(screen: "Screen") -> Occasion:
    rival = await _check(screen, screen.page.route.argument)
    slot = Slot(store, screen.game, "link")
    if (saved := slot.load()) and saved.notes.get(RIVAL) == rival.record.id:
        return Occasion(slot, saved, resumed=True, rival=rival)
    setup = screen.rules.read_setup(rival.result.again)
    record = screen.new_record(setup, {**own_notes(rival.record), RIVAL: rival.record.id})
    slot.clear()
    return Occasion(slot, record, rival=rival)


async def _check(screen: "Screen", payload: str) -> Rival:
    """Most links check in a moment. Only the others wait for the worker to start."""
    from core.saved.links import check_link
    from core.web.runtime import worker

    modules: list[Any] = [screen.rules, screen.results]
    arguments = (payload, screen.game, *(module.__name__ for module in modules))
    try:
        if len(payload) > 2000:
            raise OutOfTimeError
        record, result = finish(within(check_link(*arguments), SECONDS_ON_THE_PAGE, now))
    except OutOfTimeError:
        screen.page.show_waiting("Checking the game in this link…")
        record, result = await worker.run(
            "core.saved.links:check_link", *arguments, game=screen.game
        )
    return Rival(read_record(record), Result(*result))


async def _replay(screen: "Screen") -> Occasion:
    from core.web.game.history import recall

    return Occasion(None, replace(await recall(screen.game, screen.page.route.argument), cursor=0))


async def _practice(screen: "Screen") -> Occasion:
    slot = Slot(store, screen.game, PRACTICE)
    if saved := slot.load():
        return Occasion(slot, saved, resumed=True)
    raise InputError("There is no practice game. Watch a past game and choose “Play on from here”.")
