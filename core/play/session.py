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


class Slot(Protocol):
    """Where a game is saved."""

    def load(self) -> Record | None: ...
    def save(self, record: Record, state: Any) -> None:
        """`state` is the game's ending if it has one, even an undone one."""

    def changed_elsewhere(self) -> bool: ...
    def set_aside(self, reason: str) -> None: ...
    def has_previous(self) -> bool: ...
    def previous(self) -> Record | None:
        """The game that was here before this one."""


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
        self._hidden = False

        self.record: Observable[Record] = self._position.map(lambda now: now.record)
        self.setup: Observable[Setup] = self._position.map(lambda now: now.setup)
        self.state: Observable[State] = self._position.map(lambda now: now.state)
        self.outcome: Observable[Outcome | None] = self.state.map(rules.outcome)
        self.under_way = self._position.map(self._is_under_way)
        self.can_undo = self.record.map(lambda now: now.cursor > 0)
        self.can_redo = self.record.map(lambda now: now.cursor < len(now.moves))
        self._set_clock(self._position.get())

    def play(self, move: Move, *, starts_clock: bool = True) -> None:
        if self.catch_up():
            raise MovedOnError(
                gettext("This game has moved on in another tab. Now it is up to date here.")
            )
        record, setup, states = self._position.get()
        states = [*states[: record.cursor + 1], self.rules.apply(self.state.get(), move)]
        record = record.branched() if self._has_ending else record
        record = record.with_move(self.rules.write_move(move), self.clock.elapsed)
        record = replace(record, started=record.started or starts_clock)
        self._publish(Position(record, setup, states))

    def undo(self) -> None:
        self.catch_up()
        self.seek(self.record.get().cursor - 1)

    def redo(self) -> None:
        self.catch_up()
        self.seek(self.record.get().cursor + 1)

    def seek(self, cursor: int) -> None:
        """Coming back to an ending restores its time, so that a game has one result."""
        self.catch_up()
        record = self.record.get()
        if cursor >= len(record.moves) and self._has_ending:
            self._amend(cursor=len(record.moves), elapsed=record.at_end().elapsed)
        else:
            self._amend(cursor=max(0, min(cursor, len(record.moves))))

    def state_at(self, cursor: int) -> State:
        state: State = self._position.get().states[cursor]
        return state

    def open_game(self, record: Record) -> None:
        """Put another game in this slot. The present one is kept."""
        self.catch_up()
        position = self._replay(record)
        self.save_clock()
        self._publish(position)

    def begin(self) -> None:
        """Start the clock before the first move."""
        self._amend(started=True)

    def assist(self) -> None:
        self.catch_up()
        self._amend(help_after_end=True) if self._has_ending else self._amend(assisted=True)

    def waste_click(self) -> None:
        self.catch_up()
        if not self._has_ending:
            self._amend(wasted=self.record.get().wasted + 1)

    def note(self, notes: Mapping[str, str]) -> None:
        self.catch_up()
        self._amend(notes={**self.record.get().notes, **notes})

    def pause(self, paused: bool) -> None:
        """It is saved with the game, so it holds after a reload and in every tab."""
        if paused != self.record.get().paused:
            self._amend(paused=paused)

    def hide(self, hidden: bool) -> None:
        """Stops the clock in this tab alone."""
        self._hidden = hidden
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
        if not (moved_on or theirs.paused):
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

    @property
    def _has_ending(self) -> bool:
        """Even if it has been undone."""
        return self.rules.outcome(self._position.get().states[-1]) is not None

    def _amend(self, **changes: Any) -> None:
        self.catch_up()
        self._publish(self._position.get()._replace(record=replace(self.snapshot(), **changes)))

    def _publish(self, position: Position) -> None:
        """Save first: the game is safe even if drawing it then fails."""
        self._set_clock(position)
        if self.slot:
            last = position.states[-1]
            self.slot.save(position.record, last if self.rules.outcome(last) else position.state)
        self._position.put(position)

    def _is_under_way(self, position: Position) -> bool:
        return position.record.started and self.rules.outcome(position.state) is None

    def _set_clock(self, position: Position) -> None:
        record = position.record
        if self.slot:
            running = self._is_under_way(position) and not (record.paused or self._hidden)
            self.clock.set(record.elapsed, running=running)
        else:
            self.clock.set(record.times[record.cursor - 1] if record.cursor else 0, running=False)
