"""A solution played out on the board, a push at a time."""

from collections.abc import Callable
from functools import partial

from core.observable import Observable, Release, Writable
from core.play.device import Device
from core.play.playback import Playback
from core.play.record import Record
from core.play.session import Session
from games.sokoban.level import Level
from games.sokoban.rules import Move, State

STEPS_A_SECOND = 6
LEFT_THE_SOLUTION = -1


class SolutionPlayback:
    """Its moves are real ones, so the player can take over at any point."""

    def __init__(
        self,
        session: Session[Level, State, Move],
        device: Device,
        move: Callable[[Move], object],
        locked: Observable[bool],
    ) -> None:
        self.playback: Writable[Playback | None] = Writable(None)
        self._session, self._device, self._move, self._locked = session, device, move, locked
        self._stop_following: Release = lambda: None
        locked.subscribe(lambda _: self._pause())

    def start(self, moves: list[Move]) -> None:
        def seek(position: int) -> None:
            if self._locked.get():
                self._pause()
            elif position > made.get():
                self._move(moves[position - 1])
            elif position < made.get():
                self._session.undo()

        def pause_before(position: int) -> float:
            return len(moves[position - 1]) / STEPS_A_SECOND if position else 0

        self.stop()
        self._session.assist()
        made = self._session.record.map(partial(_made, tuple(moves), self._session.record.get()))
        over = made.map(lambda count: count in (LEFT_THE_SOLUTION, len(moves)))
        self._stop_following = over.subscribe(lambda _: self.stop())
        self.playback.put(playback := Playback(self._device, made, len(moves), seek, pause_before))
        playback.start()

    def stop(self) -> None:
        self._pause()
        self._stop_following()
        self.playback.put(None)

    def pace(self) -> float | None:
        """Steps a second, while it plays."""
        playback = self.playback.get()
        return (
            STEPS_A_SECOND * playback.speed.get() if playback and playback.playing.get() else None
        )

    def _pause(self) -> None:
        if playback := self.playback.get():
            playback.stop()


def _made(moves: tuple[Move, ...], start: Record, record: Record) -> int:
    """How many of the moves the game has made since `start`."""
    made = record.played[start.cursor :]
    follows = record.id == start.id and record.cursor >= start.cursor
    return len(made) if follows and made == moves[: len(made)] else LEFT_THE_SOLUTION
