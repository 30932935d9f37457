"""The board of a game in play, on which the hero walks after the position and cheers at the end."""

from collections.abc import Callable

from core.i18n import gettext
from core.input.pointing import Pointing
from core.observable import Derived, Observable, Release, Writable
from core.web.board.board import SUBJECT_MARGIN, Board
from core.web.board.tween import Tween
from core.web.runtime.browser import now, prefers_stillness
from core.web.runtime.scope import Scope
from games.sokoban import rules, view
from games.sokoban.animation import Motion
from games.sokoban.rules import State
from games.sokoban.ui.paint import CELL_LIMITS, paint

CHEER_SECONDS = 1.5


class AnimatedBoard(Board):
    def __init__(
        self,
        state: Observable[State],
        highlights: Observable[view.Highlights],
        on_pointing: Callable[[Pointing], object],
        steady_pace: Callable[[], float | None],
        owner: Scope,
    ) -> None:
        self._motion = Motion(state.get())
        self._owner, self._steady_pace = owner, steady_pace
        self._pose = Writable(self._motion.pose)
        self._cheer = Tween(owner)
        self._stop_animating: Release = lambda: None
        self._animated_at = 0.0
        scene = Derived(view.game_scene, self._pose, highlights, self._cheer)
        super().__init__(
            gettext("Map. The arrow keys move the hero; with Shift they look around."),
            scene,
            paint,
            on_pointing,
            cell_limits=CELL_LIMITS,
            one_finger_pans=False,
            subject=lambda: view.hero_spot(self._pose.get()),
        )
        owner.subscribe(state, self._head_for)

    def _head_for(self, state: State) -> None:
        if not self._motion.is_moving:
            self._animated_at = now()
        if prefers_stillness():
            self._motion.jump_to(state)
        else:
            self._motion.head_for(state)
        self._cheer.finish()
        self._animate()

    def _animate(self) -> None:
        began, self._animated_at = self._animated_at, now()
        self._motion.steady_pace = self._steady_pace()
        self._motion.advance(self._animated_at - began)
        self._pose.put(self._motion.pose)
        self.reveal(view.hero_spot(self._motion.pose), SUBJECT_MARGIN)
        self._stop_animating()
        if self._motion.is_moving:
            self._stop_animating = self._owner.next_frame(self._animate)
        elif rules.outcome(self._motion.pose.end):
            self._cheer.run(CHEER_SECONDS, eased=False)
