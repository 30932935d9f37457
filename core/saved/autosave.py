"""Saves a session's game in its slot, with a summary that is always up to date."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from core.play.occasion import Occasion
from core.play.play import AnyPlay
from core.play.record import Record
from core.play.rules import play_out
from core.saved.slots import LocalGames, Slot
from core.saved.summary import EARLIEST, LATEST, TURN, SavedGame, Summary


class Moment(NamedTuple):
    time: int  # milliseconds since 1970
    day: str  # the player's own date


class Place(NamedTuple):
    """Where and why a game is played."""

    slot: str
    occasion: Occasion = Occasion.OWN
    variant: str = ""


def summarise(
    play_class: type[AnyPlay],
    place: Place,
    record: Record,
    state: Any,
    now: Moment,
    earlier: SavedGame | None = None,
) -> Summary:
    """`earlier` is the same game as it was last saved. An ending's summary stays as it is."""
    time, before = min(max(now.time, EARLIEST), LATEST), earlier and earlier.summary
    helped = (before and before.helped) or (time if record.had_help else 0)
    if before and before.result and before.key == record.key:
        return before._replace(helped=helped)
    shown = record.at_end() if play_class.rules.outcome(state) else record
    facts = play_class.facts(shown, state, place.variant)
    return Summary(
        changed=time,
        board=record.board_key,
        key=record.key,
        game=record.game,
        slot=place.slot,
        occasion=place.occasion.value,
        variant=str(place.variant),
        day=before.day if before and record.moves else now.day,
        result=facts.result,
        time=shown.elapsed,
        moves=facts.moves,
        assisted=record.assisted,
        helped=helped,
        repeat=record.repeat,
        replayable=play_class.is_replayable(place.occasion, place.variant),
        category=facts.category if place.occasion is Occasion.OWN else "",
        about=dict(facts.about),
        scores={table: list(score) for table, score in facts.scores.items()},
        figures=dict(facts.figures),
        listed=facts.listed and bool(record.moves or record.assisted or TURN in facts.about),
        in_balance=before.in_balance if before else 0,
    )


def after_attempts(record: Record, attempts: Iterable[Summary], *, replayable: bool) -> Record:
    """An unfinished game with what these other games on its board have given away."""
    attempts = [each for each in attempts if each.board == record.board_key]
    if replayable:
        attempts = [each for each in attempts if each.id == record.id]
    helped = any(each.helped for each in attempts)
    seen = any(each.moves and (each.id != record.id or each.result) for each in attempts)
    return replace(record, assisted=record.assisted or helped, repeat=record.repeat or seen)


class Autosave:
    """A Session's Slot. `on_done` hears when a game has ended or been left."""

    def __init__(
        self,
        slot: Slot,
        play_class: type[AnyPlay],
        place: Place,
        now: Callable[[], Moment],
        on_done: Callable[[], object] = lambda: None,
    ) -> None:
        self.slot, self.play_class, self.place = slot, play_class, place
        self._now, self._on_done = now, on_done
        self._saved: SavedGame | None = None

    def load(self) -> Record | None:
        self._saved = self.slot.get()
        return self._saved and self._saved.record

    def save(self, record: Record, state: Any) -> None:
        last = earlier = self._saved
        if not (last and last.record.id == record.id):
            previous = self.slot.previous()
            earlier = previous if previous and previous.record.key == record.key else None
        summary = summarise(self.play_class, self.place, record, state, self._now(), earlier)
        self._saved = SavedGame(summary, record)
        self.slot.put(self._saved)
        if not last or (last.summary.key, last.summary.result) != (summary.key, summary.result):
            self._on_done()

    def begin(self, record: Record) -> None:
        """Put a game in the slot for a screen to open."""
        self.load()
        self.save(record, play_out(self.play_class.rules, record.setup, record.played))

    def has_previous(self) -> bool:
        pointer = self.slot.pointer()
        return bool(pointer and LocalGames(self.slot.store, self.slot.game).has(pointer.previous))

    def previous(self) -> Record | None:
        previous = self.slot.previous()
        if not (previous and self._saved):
            return None
        record, summary = replace(previous.record, paused=False), previous.summary
        if summary.result:
            return replace(record, help_after_end=record.help_after_end or self._has_helped(record))
        return after_attempts(record, [self._saved.summary], replayable=summary.replayable)

    def changed_elsewhere(self) -> bool:
        """A game that another tab has deleted stays so, until it is played again."""
        return self.slot.changed_elsewhere() or not self._saved

    def set_aside(self, reason: str) -> None:
        self.slot.set_aside(reason)

    def _has_helped(self, record: Record) -> bool:
        now = self._saved and self._saved.summary
        return bool(now and now.helped and now.board == record.board_key and not now.replayable)
