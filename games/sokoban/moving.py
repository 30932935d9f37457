"""Keys, the pad, swipes and taps, turned into the hero's moves."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from core.errors import IllegalMoveError
from core.input.pointing import LEFT, Pointing
from core.jobs import OutOfTimeError, finish, within
from core.observable import Writable
from core.play.rules import Cell
from core.web.board.cursor import ARROWS, Cursor
from core.web.dom import notices, sound
from core.web.dom.keyboard import Action
from core.web.game.opening import SECONDS_ON_THE_PAGE
from core.web.runtime import worker
from core.web.runtime.browser import now
from core.words import counted, place_name
from games.sokoban import controls, words
from games.sokoban.paths import Pushes, Trails, explore
from games.sokoban.rules import Move, State

if TYPE_CHECKING:
    from games.sokoban.ui.play_screen import PlayScreen


class Steering:
    def __init__(self, screen: "PlayScreen") -> None:
        self.chosen: Writable[Pushes | None] = Writable(None)
        self._screen = screen
        self._state = screen.session.state
        self._pressed: Cell | None = None
        screen.scope.subscribe(self._state, lambda _: self.chosen.put(None))

    def step(self, move: Move) -> None:
        self._gently(partial(self._play, move))

    def on_pointing(self, pointing: Pointing) -> None:
        if pointing.kind == "down":
            self._pressed = pointing.cell if pointing.buttons == LEFT else None
        elif pointing.kind != "up" or not self._pressed:
            return
        elif not pointing.dragged:
            self.tap(self._pressed)
        elif pointing.touch:
            if step := controls.swipe(pointing):
                self.step(step)
        elif pointing.cell == self._pressed:
            self.tap(self._pressed)
        elif pointing.cell and self._pressed in self._state.get().boxes:
            self.chosen.put(None)
            self._choose(self._pressed, then_tap=pointing.cell)

    def tap(self, cell: Cell) -> None:
        self._gently(partial(self._tap, cell))

    def keys(self, cursor: Cursor) -> list[Action]:
        def look(right: int, down: int) -> None:
            x, y = self._screen.board.cursor.get() or self._state.get().hero
            cursor.show((x + right, y + down))

        looking = self._screen.stage.board.cursor.map(bool)
        tap = cursor.action("Walk or push to where you look", ["Space", "Enter"], self.tap)
        drop = partial(self.chosen.put, None)
        return [
            *(
                Action(
                    f"Step {words.DIRECTIONS[step]}", keys, partial(self._key, step), repeats=True
                )
                for step, keys in controls.KEYS.items()
            ),
            *(
                Action("Look around", [f"Shift+{key}"], partial(look, *offset), repeats=True)
                for key, offset in ARROWS.items()
            ),
            tap._replace(enabled=looking),
            Action("Let go of the box", ["Escape"], drop, enabled=self.chosen.map(bool)),
        ]

    def _key(self, step: Move) -> None:
        self._screen.board.cursor.put(None)
        self.step(step)

    def _gently(self, act: Callable[[], object]) -> None:
        """Bumping into a wall is ordinary play, so the reason goes under the board, not over it."""
        if self._screen.locked.get() or self._screen.session.outcome.get():
            return
        try:
            act()
        except IllegalMoveError as error:
            self.chosen.put(None)
            self._screen.explain(str(error))

    def _tap(self, cell: Cell) -> None:
        meaning = controls.tap(self._state.get(), self.chosen.get(), cell)
        self.chosen.put(None)
        if isinstance(meaning, controls.Choose):
            self._choose(meaning.box)
        elif meaning:
            self._play(meaning)

    def _play(self, move: Move) -> None:
        before = self._state.get()
        if self._screen.play(move) and not self._screen.session.outcome.get():
            after = self._state.get()
            notices.announce(words.surroundings(after))
            if after.pushes > before.pushes:
                sound.play("good" if after.astray < before.astray else "tick")

    def _choose(self, box: Cell, then_tap: Cell | None = None) -> None:
        state = self._state.get()

        def offer(trails: Trails) -> None:
            self._offer(state, box, trails)
            if then_tap and self.chosen.get():
                self.tap(then_tap)

        async def ask_the_worker() -> None:
            record = self._screen.session.record.get()
            self._screen.message.put("Working out where this box can go…")
            offer(
                await worker.run(
                    "games.sokoban.jobs:explore", record.setup, list(record.played), box
                )
            )

        try:
            trails = finish(within(explore(state, box), SECONDS_ON_THE_PAGE, now))
        except OutOfTimeError:
            self._screen.thinking.start(ask_the_worker())
        else:
            offer(trails)

    def _offer(self, state: State, box: Cell, trails: Trails) -> None:
        pushes = Pushes(state, box, trails)
        if not pushes.targets:
            self._screen.explain("That box cannot be pushed anywhere just now.")
            return
        self.chosen.put(pushes)
        self._screen.explain(None)
        sound.play("lift")
        places = counted(len(pushes.targets), "square")
        notices.announce(f"The box at {place_name(box)} can be pushed to {places}.")
