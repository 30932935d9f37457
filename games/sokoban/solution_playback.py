"""A solution played out on the board, a push at a time, with step and speed controls."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from core.observable import Derived, Observable, Writable
from core.play.record import Record
from core.web.dom.components import Component, el
from core.web.dom.icons import Icon
from core.web.dom.keyboard import Action
from core.web.dom.widgets import button
from core.web.runtime.scope import Latest
from games.sokoban.rules import Move

if TYPE_CHECKING:
    from games.sokoban.ui.play_screen import PlayScreen

STEPS_A_SECOND = 6
SPEEDS = {1: "1×", 3: "3×", 10: "10×"}


class Script(NamedTuple):
    game_id: str
    first: int  # the cursor at which it begins
    moves: tuple[Move, ...]

    def done_in(self, record: Record) -> int | None:
        """How many of its moves the game has made, or None if the game has gone another way."""
        made = record.played[self.first :]
        follows = record.id == self.game_id and record.cursor >= self.first
        return len(made) if follows and made == self.moves[: len(made)] else None


class Demonstration:
    """Its moves are real ones, so the player can take over at any point."""

    def __init__(self, screen: "PlayScreen") -> None:
        self._screen = screen
        self._script: Writable[Script | None] = Writable(None)
        self._playing = Writable(False)
        self._speed = Writable(1)
        self._player = Latest(screen.scope)
        self._done: Observable[int | None] = Derived(
            lambda script, record: script and script.done_in(record),
            self._script,
            screen.session.record,
        )
        self.is_on = self._script.map(bool)
        screen.scope.subscribe(self._done, self._stop_if_over)
        screen.scope.subscribe(screen.locked, lambda _: self._halt())

    def start(self, moves: list[Move]) -> None:
        self._screen.session.assist()
        record = self._screen.session.record.get()
        self._script.put(Script(record.id, record.cursor, tuple(moves)))
        self._screen.board.element.scrollIntoView(block="nearest")
        self._resume()

    def stop(self) -> None:
        self._halt()
        self._script.put(None)

    def controls(self) -> Component:
        def symbol(playing: bool) -> Icon:
            return "pause" if playing else "play"

        def faster(speed: int) -> int:
            return next((other for other in SPEEDS if other > speed), 1)

        can_go_back = self._done.map(bool)
        back = Action(
            "Previous push",
            [","],
            partial(self._step, -1),
            "chevron-left",
            can_go_back,
            repeats=True,
        )
        play = Action("Play or hold", ["Space"], self._toggle, self._playing.map(symbol))
        on = Action("Next push", ["."], partial(self._step, 1), "chevron-right", repeats=True)
        speed = Action("Speed", ["Z"], partial(self._speed.set, faster))
        return el(
            "div.row.centre.demonstration",
            [button(back, "round"), button(play, "round primary"), button(on, "round")],
            button(speed, face=[el("span.unseen", "Speed "), self._speed.map(SPEEDS.get)]),
            button(Action("Take over", ["Escape"], self.stop)),
            role="group",
            aria_label="Solution",
        )

    def _stop_if_over(self, done: int | None) -> None:
        if done is None or self._screen.session.outcome.get():
            self.stop()

    def _toggle(self) -> None:
        if self._playing.get():
            self._halt()
        else:
            self._resume()

    def _resume(self) -> None:
        self._playing.put(True)
        self._player.start(self._play())

    def _halt(self) -> None:
        self._player.cancel()
        self._playing.put(False)
        self._screen.stage.motion.steady_pace = None

    async def _play(self) -> None:
        while move := self._next_move():
            self._screen.stage.motion.steady_pace = pace = STEPS_A_SECOND * self._speed.get()
            self._screen.play(move)
            done = self._done.get()
            await self._screen.scope.sleep(len(move) / pace)
            if self._done.get() != done:  # The player has pressed Undo.
                break
        self._halt()

    def _step(self, way: int) -> None:
        self._halt()
        if move := self._next_move():
            self._screen.play(move) if way > 0 else self._screen.session.undo()

    def _next_move(self) -> Move | None:
        script, done = self._script.get(), self._done.get()
        if not script or done is None or self._screen.locked.get():
            return None
        return script.moves[done]
