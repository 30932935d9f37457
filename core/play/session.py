"""A game being played: moves, undo and redo, the clock and autosave, for any rules."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import takewhile
from operator import eq
from typing import Any, Generic, NamedTuple, Protocol

from core.errors import IllegalMoveError, InputError
from core.i18n import gettext
from core.jobs import Timer
from core.observable import Observable, Writable
from core.play.clock import Clock
from core.play.record import Record
from core.play.rules import Move, Outcome, Rules, Setup, State

MOST_EARLIER_GAMES = 20


class Slot(Protocol):
    """Where a game is saved."""

    name: str

    def load(self) -> Record | None: ...
    def save(self, record: Record, *, under_way: bool) -> None: ...
    def changed_elsewhere(self) -> bool: ...
    def set_aside(self, reason: str) -> None: ...
    def keep_replaced(self, record: Record) -> None: ...
    def replaced(self) -> Record | None: ...


class MovedOnError(IllegalMoveError):
    """The move was meant for a position that another tab has left behind."""


class Position(NamedTuple):
    """Changes as one, so that no subscriber sees a new record beside an old state."""

    record: Record
    setup: Any
    states: list[Any]  # one for each cursor, which makes undo a look-up

    @property
    def state(self) -> Any:
        return self.states[self.record.cursor]


class Session(Generic[Setup, State, Move]):
    """Every change first catches up with the slot and is then written to it.

    Without a slot nothing is saved and the clock shows each move's time: that is a replay.
    Raises InputError if the record's moves are not legal.
    """

    def __init__(
        self, rules: Rules[Setup, State, Move], record: Record, slot: Slot | None, timer: Timer
    ) -> None:
        self.rules = rules
        self.slot = slot
        self.clock = Clock(timer)
        self._position = Writable(self._replay(record))
        self._paused = False
        self._later: list[Record] = []
        replaced = slot.replaced() if slot else None
        self._earlier = [replaced] if replaced and replaced.id != record.id else []

        self.record: Observable[Record] = self._position.map(lambda now: now.record)
        self.setup: Observable[Setup] = self._position.map(lambda now: now.setup)
        self.state: Observable[State] = self._position.map(lambda now: now.state)
        self.outcome: Observable[Outcome | None] = self.state.map(rules.outcome)
        self.under_way = self._position.map(self._is_under_way)
        self.can_undo = self.record.map(lambda now: bool(now.cursor or self._earlier))
        self.can_redo = self.record.map(
            lambda now: now.cursor < len(now.moves) or bool(self._later)
        )
        self._set_clock(self._position.get())

    def play(self, move: Move, *, starts_clock: bool = True) -> None:
        if self.catch_up():
            raise MovedOnError(
                gettext("This game has moved on in another tab. Now it is up to date here.")
            )
        record, setup, states = self._position.get()
        states = [*states[: record.cursor + 1], self.rules.apply(self.state.get(), move)]
        record = record.with_move(self.rules.write_move(move), self.clock.elapsed)
        record = replace(record, started=record.started or starts_clock)
        self._later.clear()
        self._publish(Position(record, setup, states))

    def undo(self) -> None:
        """Take back a move or, before the first move, the New or Restart that led here."""
        self.catch_up()
        if cursor := self.record.get().cursor:
            self.seek(cursor - 1)
        else:
            self.undo_game()

    @property
    def replaced_a_game(self) -> bool:
        return bool(self._earlier)

    def undo_game(self) -> None:
        """Take back the New or Restart that led here, whatever has been played since."""
        self.catch_up()
        if self._earlier:
            self._later.append(self.snapshot())
            self._publish(self._replay(self._earlier.pop()))

    def redo(self) -> None:
        self.catch_up()
        record = self.record.get()
        if record.cursor < len(record.moves):
            self.seek(record.cursor + 1)
        elif self._later:
            self._push_out()
            self._publish(self._replay(self._later.pop()))

    def seek(self, cursor: int) -> None:
        self.catch_up()
        self._amend(cursor=max(0, min(cursor, len(self.record.get().moves))))

    def state_at(self, cursor: int) -> State:
        state: State = self._position.get().states[cursor]
        return state

    def open_game(self, record: Record) -> None:
        """Put another game in this slot. Undo brings the present one back."""
        self.catch_up()
        position = self._replay(record)
        self._push_out()
        self._later.clear()
        self._publish(position)

    def begin(self) -> None:
        """Start the clock before the first move."""
        self._amend(started=True)

    def assist(self) -> None:
        self._amend(assisted=True)

    def waste_click(self) -> None:
        self.catch_up()
        self._amend(wasted=self.record.get().wasted + 1)

    def note(self, notes: Mapping[str, str]) -> None:
        self.catch_up()
        self._amend(notes={**self.record.get().notes, **notes})

    def first_time(self, tag: str) -> bool:
        """True once for each game and tag, whatever undo, reloads and other tabs do."""
        self.catch_up()
        counted = self.record.get().counted
        if tag not in counted:
            self._amend(counted=(*counted, tag))
        return tag not in counted

    def pause(self, paused: bool) -> None:
        self._paused = paused
        self._set_clock(self._position.get()._replace(record=self.snapshot()))
        self.save_clock()

    def save(self) -> None:
        self._amend()

    def save_clock(self) -> None:
        """Save the time since the last move, unless the slot now holds someone else's work."""
        ticked = self.clock.elapsed != self.record.get().elapsed
        if ticked and self.slot and not self.slot.changed_elsewhere():
            self.save()

    def snapshot(self) -> Record:
        """The record with the clock as it stands now."""
        return replace(self.record.get(), elapsed=self.clock.elapsed)

    def catch_up(self) -> bool:
        """Take over what another tab has saved in this slot. True if the position changed."""
        if not (self.slot and self.slot.changed_elsewhere() and (theirs := self.slot.load())):
            return False
        ours = self.snapshot()
        moved_on = (theirs.id, theirs.played) != (ours.id, ours.played)
        if not moved_on:
            theirs = replace(theirs, elapsed=max(theirs.elapsed, ours.elapsed))
        try:
            position = self._replay(theirs, known=self._position.get())
        except InputError as error:
            self.slot.set_aside(str(error))
            return False
        self._set_clock(position)
        self._position.put(position)
        return moved_on

    def _replay(self, record: Record, known: Position | None = None) -> Position:
        """Compute the record's states, except those that it shares with `known`."""
        if known and known.record.setup == record.setup:
            shared = sum(takewhile(bool, map(eq, known.record.moves, record.moves)))
            setup, states = known.setup, known.states[: shared + 1]
        else:
            setup = self.rules.read_setup(record.setup)
            states = [self.rules.start(setup)]
        remaining = record.moves[len(states) - 1 :]
        moves = {text: self.rules.read_move(text) for text in dict.fromkeys(remaining)}
        for text in remaining:
            states.append(self.rules.apply(states[-1], moves[text]))
        return Position(record, setup, states)

    def _push_out(self) -> None:
        record = self.snapshot()
        self._earlier = [*self._earlier[1 - MOST_EARLIER_GAMES :], record]
        if self.slot and record.moves:
            self.slot.keep_replaced(record)

    def _amend(self, **changes: Any) -> None:
        self.catch_up()
        self._publish(self._position.get()._replace(record=replace(self.snapshot(), **changes)))

    def _publish(self, position: Position) -> None:
        """Save first: the game is safe even if drawing it then fails."""
        self._set_clock(position)
        if self.slot:
            self.slot.save(position.record, under_way=self._is_under_way(position))
        self._position.put(position)

    def _is_under_way(self, position: Position) -> bool:
        return position.record.started and self.rules.outcome(position.state) is None

    def _set_clock(self, position: Position) -> None:
        record = position.record
        if self.slot:
            running = self._is_under_way(position) and not self._paused
            self.clock.set(record.elapsed, running=running)
        else:
            self.clock.set(record.times[record.cursor - 1] if record.cursor else 0, running=False)
