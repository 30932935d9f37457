"""The overlay that gives each covered square's chance of a mine."""

from collections.abc import Callable
from typing import Any

from core.errors import InputError
from core.i18n import gettext
from core.jobs import OutOfTimeError
from core.observable import Derived, Observable, Writable
from core.play.device import Device
from core.play.session import Session
from core.play.thinking import Latest
from games.mines.rules import State
from games.mines.setup import Move, Setup
from games.mines.view import Risks
from games.mines.visible import visible_board

FIRST_IS_SAFE = gettext("The first square that you open is never a mine, so start anywhere.")
LARGEST_ON_THE_PAGE = 1000  # squares; on more, the solver's steps are too long for the page


def if_current(answer: tuple[object, Any], position: object) -> Any:
    """An answer is kept with the position that it is for, and is never shown on another."""
    return answer[1] if answer[0] == position else None


class Probabilities:
    def __init__(
        self, session: Session[Setup, State, Move], device: Device, say: Callable[[str], object]
    ) -> None:
        self._session, self._run, self._say = session, device.run, say
        self._answer: Writable[tuple[object, Risks | None]] = Writable((None, None))
        self.shown = Writable(False)
        wanted = Derived(lambda on, now: on and now._replace(flags=0), self.shown, session.state)
        self.risks: Observable[Risks | None] = Derived(if_current, self._answer, wanted)
        # First, or a new game would become an assisted one because the overlay was left on.
        session.record.map(lambda record: record.id).subscribe(lambda _: self.shown.put(False))
        counting = Latest(device.spawn)
        wanted.subscribe(lambda now: counting.start(self._count(now)) if now else counting.cancel())

    async def _count(self, state: State) -> None:
        """On the page where possible, or the overlay would blink at every move."""
        if state.layout is None:
            self._say(FIRST_IS_SAFE)
        elif not self._session.outcome.get():
            job, small = "games.mines.jobs:probabilities", state.grid.area <= LARGEST_ON_THE_PAGE
            try:
                risks = await self._run(job, visible_board(state), page_first=small)
            except (InputError, OutOfTimeError) as error:
                self._say(str(error))
                return
            self._answer.put((state, risks))
            if not self._session.record.get().assisted:
                self._session.assist()
