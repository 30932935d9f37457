"""Motion: a number that runs from 0 to 1, frame by frame."""

from core.observable import Release, Writable
from core.web.runtime.browser import now, prefers_stillness
from core.web.runtime.scope import Scope


class Tween(Writable[float]):
    """It rests at 1. For a player who prefers reduced motion it never leaves it."""

    def __init__(self, scope: Scope) -> None:
        super().__init__(1.0)
        self._scope = scope
        self._cancel: Release = lambda: None

    def run(self, seconds: float, *, eased: bool = True) -> None:
        began = now()

        def step() -> None:
            part = min(1.0, (now() - began) / seconds)
            if part < 1:
                self._cancel = self._scope.next_frame(step)
            self.put(1 - (1 - part) ** 3 if eased else part)

        self.finish()
        if not prefers_stillness():
            step()

    def finish(self) -> None:
        self._cancel()
        self.put(1.0)
