"""What the solver tells the player: hints, probabilities, and the verdict on a loss."""

from typing import TYPE_CHECKING, Any

from core.errors import InputError
from core.jobs import OutOfTimeError, finish, within
from core.observable import Derived, Observable, Writable
from core.board.marks import Mark
from core.web.dom.components import Component, el
from core.web.runtime.browser import now
from core.web.runtime.scope import Latest
from games.mines.rules import State
from games.mines.view import Risks
from games.mines.visible import sight_of

if TYPE_CHECKING:
    from games.mines.hints import Hint
    from games.mines.screen import MinesScreen

FIRST_IS_SAFE = "The first square that you open is never a mine, so start anywhere."
SECONDS_ON_THE_PAGE = 0.04
LARGEST_ON_THE_PAGE = 1000  # squares; on more, a job's steps are too long for the page


def at_once(state: State, job: str, *arguments: object) -> Any:
    """A job's answer if it takes only a moment, as most do; otherwise None."""
    if state.grid.area > LARGEST_ON_THE_PAGE:
        return None
    from games.mines import jobs

    try:
        return finish(within(getattr(jobs, job)(*arguments), SECONDS_ON_THE_PAGE, now))
    except OutOfTimeError:
        return None


async def on_the_worker(job: str, *arguments: object) -> Any:
    from core.web.runtime import worker

    return await worker.run(f"games.mines.jobs:{job}", *arguments)


async def ask(state: State, job: str, *arguments: object) -> Any:
    return at_once(state, job, *arguments) or await on_the_worker(job, *arguments)


class Adviser:
    """Each answer is kept with the position that it is for, and is never shown on another."""

    def __init__(self, screen: "MinesScreen") -> None:
        self._screen = screen
        session, scope = screen.session, screen.scope
        self._state = state = session.state
        self._counting = Latest(scope)
        self._hint: Writable[tuple[object, Hint | None]] = Writable((None, None))
        self._risks: Writable[tuple[object, Risks | None]] = Writable((None, None))
        numbers = state.map(lambda seen: seen._replace(flags=0))
        self.shows_risks = Writable(False)
        self.hint: Observable[Hint | None] = Derived(_if_current, self._hint, state)
        wanted = Derived(lambda on, seen: on and seen, self.shows_risks, numbers)
        self.risks: Observable[Risks | None] = Derived(_if_current, self._risks, wanted)

        # A new game must not become an assisted one because the overlay was left on.
        game_id = session.record.map(lambda record: record.id)
        scope.subscribe(game_id, lambda _: self.shows_risks.put(False))  # before `_count` hears
        scope.subscribe(state, lambda _: self._hint.put((None, None)))
        scope.subscribe(wanted, self._count)

    async def give_hint(self) -> None:
        state, message = self._state.get(), self._screen.message
        if state.layout is None:
            message.put(FIRST_IS_SAFE)
            return
        message.put("Thinking…")
        try:
            hint: Hint = await ask(state, "hint", sight_of(state))
        except (InputError, OutOfTimeError) as error:
            message.put(str(error))
            return
        self._hint.put((state, hint))
        self._screen.advise(hint["text"], dict.fromkeys(hint["numbers"], Mark.HINT))
        self._screen.board.reveal((hint["safe"] or hint["guess"] or hint["mines"])[0], margin=3)

    def verdict(self) -> Component:
        """A paragraph for the result card, which fills itself in."""
        text = Writable("Was there a safe square? Thinking…")
        record = self._screen.session.record.get()

        async def judge() -> None:
            try:
                moment = await ask(self._state.get(), "verdict", record.setup, list(record.played))
            except (InputError, OutOfTimeError) as error:
                text.put(str(error))
            else:
                text.put(moment["text"])
                self._screen.board.marks.put(dict.fromkeys(moment["better"], Mark.BETTER))

        return el("p.post-mortem", text, role="status", mounted=lambda p: p.scope.spawn(judge()))

    def _count(self, numbers: object) -> None:
        """At once where possible, or the overlay would blink at every move."""
        self._counting.cancel()
        state = self._state.get()
        if not numbers or self._screen.session.outcome.get():
            return
        if state.layout is None:
            self._screen.message.put(FIRST_IS_SAFE)
        elif risks := at_once(state, "probabilities", sight_of(state)):
            self._show_risks(numbers, risks)
        else:
            self._counting.start(self._count_slowly(numbers, state))

    async def _count_slowly(self, numbers: object, state: State) -> None:
        try:
            self._show_risks(numbers, await on_the_worker("probabilities", sight_of(state)))
        except (InputError, OutOfTimeError) as error:
            self._screen.message.put(str(error))

    def _show_risks(self, numbers: object, risks: Risks) -> None:
        self._risks.put((numbers, risks))
        if not self._screen.session.record.get().assisted:
            self._screen.session.assist()


def _if_current(answer: tuple[object, Any], position: object) -> Any:
    return answer[1] if answer[0] == position else None
