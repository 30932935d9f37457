"""The on-screen arrows. Like keys, they act as they go down, and repeat while they are held."""

from collections.abc import Callable
from functools import partial

from core.i18n import gettext
from core.observable import Release
from core.web.board.gestures import gestures
from core.web.dom.components import Component, el
from core.web.dom.icons import Icon
from core.web.dom.widgets import icon
from core.web.runtime.browser import Js, now
from games.sokoban.rules import Move
from games.sokoban.words import STEP_LABELS

ARROWS: dict[Move, Icon] = {
    "u": "arrow-up",
    "l": "arrow-left",
    "d": "arrow-down",
    "r": "arrow-right",
}
FIRST_REPEAT, REPEAT = 0.45, 0.14  # seconds
CLICK_LAG = 0.5  # A click this soon after a press is that same press.


def pad(take_step: Callable[[Move], object]) -> Component:
    buttons = [_Arrow(step, take_step).button for step in ARROWS]
    return el("div.pad", buttons, role="group", aria_label=gettext("Arrow pad"))


class _Arrow:
    def __init__(self, step: Move, take_step: Callable[[Move], object]) -> None:
        self._act = partial(take_step, step)
        self._stop_repeating: Release | None = None
        self._released = -CLICK_LAG
        self.button = el(
            "button.button.round",
            icon(ARROWS[step]),
            type="button",
            aria_label=STEP_LABELS[step],
            on_pointerdown=self._press,
            on_pointerup=self._release,
            on_pointerleave=self._release,
            on_pointercancel=self._release,
            on_contextmenu=lambda event: event.preventDefault(),
            # Or the winning press would end as a click on the result, which takes the pad's place.
            on_touchend=lambda event: event.cancelable and event.preventDefault(),
            on_click=self._click,
        )

    def _press(self, event: Js) -> None:
        is_free = partial(gestures.recogniser.is_free, event.pointerId)
        if event.button == 0 and not self._stop_repeating:
            self._stop_repeating = self.button.scope.spawn(self._repeat(is_free))
            if is_free():
                self._act()

    async def _repeat(self, is_free: Callable[[], bool]) -> None:
        await self.button.scope.sleep(FIRST_REPEAT)
        while is_free():
            self._act()
            await self.button.scope.sleep(REPEAT)

    def _release(self, _: Js) -> None:
        if self._stop_repeating:
            self._stop_repeating()
            self._stop_repeating, self._released = None, now()

    def _click(self, event: Js) -> None:
        """From a keyboard or a screen reader."""
        if not event.detail and now() - self._released > CLICK_LAG:
            self._act()
