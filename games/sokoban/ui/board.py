"""The board of a game in play, on which the hero walks after the position and cheers at the end."""

from collections.abc import Callable

from core.input.pointing import Pointing
from core.observable import Derived, Observable, Release, Writable
from core.web.board.board import Board
from core.web.board.tween import Tween
from core.web.runtime.browser import now, prefers_stillness
from core.web.runtime.scope import Scope
from games.sokoban import rules, view
from games.sokoban.animation import Motion
from games.sokoban.rules import State
from games.sokoban.ui.paint import CELL_LIMITS, paint

CHEER_SECONDS = 1.5
CELLS_IN_SIGHT = 3  # round the hero, on a map that pans


class Stage:
    def __init__(
        self,
        scope: Scope,
        state: Observable[State],
        cues: Observable[view.Cues],
        on_pointing: Callable[[Pointing], object],
    ) -> None:
        self.motion = Motion(state.get())
        self._scope = scope
        self._pose = Writable(self.motion.pose)
        self._cheer = Tween(scope)
        self._cancel_frame: Release = lambda: None
        self._last_frame = 0.0
        scene = Derived(view.game_scene, self._pose, cues, self._cheer)
        self.board = Board(
            "Map. The arrow keys move the hero; with Shift they look around.",
            scene,
            paint,
            on_pointing,
            cell_limits=CELL_LIMITS,
            one_finger_pans=False,
        )
        scope.subscribe(state, self._head_for)

    def show_hero(self) -> None:
        self.board.reveal(view.hero_spot(self._pose.get()), CELLS_IN_SIGHT)

    def _head_for(self, state: State) -> None:
        if not self.motion.is_moving:
            self._last_frame = now()
        if prefers_stillness():
            self.motion.jump_to(state)
        else:
            self.motion.head_for(state)
        self._cheer.finish()
        self._frame()

    def _frame(self) -> None:
        began, self._last_frame = self._last_frame, now()
        self.motion.advance(self._last_frame - began)
        self._pose.put(self.motion.pose)
        self.show_hero()
        self._cancel_frame()
        if self.motion.is_moving:
            self._cancel_frame = self._scope.next_frame(self._frame)
        elif rules.outcome(self.motion.pose.end):
            self._cheer.run(CHEER_SECONDS, eased=False)
