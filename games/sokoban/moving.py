"""Steps, swipes, taps and drags, turned into the hero's moves."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from core.errors import IllegalMoveError
from core.i18n import gettext
from core.input.pointing import LEFT, Pointing
from core.observable import Observable, Writable, constant
from core.play.rules import Cell
from games.sokoban import controls
from games.sokoban.paths import Pushes
from games.sokoban.play import SokobanPlay
from games.sokoban.rules import Move, State

NO_BOXES: Observable[frozenset[Cell]] = constant(frozenset())


class Mover:
    """`on_move` hears of the positions before and after each move that does not end the game."""

    def __init__(
        self,
        play: SokobanPlay,
        on_move: Callable[[State, State], object],
        stuck: Observable[frozenset[Cell]] = NO_BOXES,
    ) -> None:
        self._stuck = stuck
        self.chosen: Writable[Pushes | None] = Writable(None)
        self._play, self._on_move = play, on_move
        self._state = play.session.state
        self._pressed: Cell | None = None
        self._state.subscribe(lambda _: self.chosen.put(None))
        play.hinted.subscribe(lambda _: self.chosen.put(None))

    def step(self, move: Move) -> None:
        before = self._state.get()
        with self._refusal_as_message():
            if self._play.can_move.get() and self._play.move(move) and self._play.can_move.get():
                self._on_move(before, self._state.get())

    def tap(self, cell: Cell) -> None:
        if not self._play.can_move.get():
            return
        with self._refusal_as_message():
            meaning = controls.tap(self._state.get(), self.chosen.get(), cell)
            self.chosen.put(None)
            if isinstance(meaning, controls.Choose):
                self._play.thinking.start(self._choose(meaning.box))
            elif meaning:
                self.step(meaning)

    def on_pointing(self, pointing: Pointing) -> None:
        if pointing.kind == "down":
            self._pressed = pointing.cell if pointing.buttons == LEFT else None
        elif pointing.kind != "up" or not self._pressed:
            return
        elif not pointing.dragged:
            self.tap(self._pressed)
        elif pointing.touch:
            if pointing.swipe:
                self.step(controls.SWIPES[pointing.swipe])
        elif pointing.cell == self._pressed:
            self.tap(self._pressed)
        elif pointing.cell and self._pressed in self._state.get().boxes:
            self.chosen.put(None)
            self._play.thinking.start(self._choose(self._pressed, then_tap=pointing.cell))

    @contextmanager
    def _refusal_as_message(self) -> Iterator[None]:
        """Bumping into a wall is ordinary play, so the reason goes under the board, not over it."""
        try:
            yield
        except IllegalMoveError as error:
            self.chosen.put(None)
            self._refuse(str(error))

    def _refuse(self, reason: str) -> None:
        """The warning of a stuck box matters more, and shares the line."""
        if not self._stuck.get():
            self._play.say(reason)

    async def _choose(self, box: Cell, then_tap: Cell | None = None) -> None:
        state, text = self._state.get(), gettext("Working out where this box can go…")
        trails = await self._play.thinking.ask(
            text, "games.sokoban.paths:explore", state.free, state.hero, box, page_first=True
        )
        if not (pushes := Pushes(state, box, trails)).targets:
            self._refuse(gettext("That box cannot be pushed anywhere just now."))
            return
        self.chosen.put(pushes)
        self._play.message.put(None)
        if then_tap:
            self.tap(then_tap)
