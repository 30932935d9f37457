"""What the worker tells the player: hints, probabilities, and the verdict on a loss."""

from typing import TYPE_CHECKING, Any

from core.errors import InputError
from core.jobs import OutOfTimeError
from core.observable import Derived, Observable, Writable
from core.web.components import Component, el
from core.web.marks import Mark
from core.web.scope import Latest
from games.mines.sight import sight_of
from games.mines.view import Risks

if TYPE_CHECKING:
    from games.mines.hints import Hint
    from games.mines.screen import MinesScreen

FIRST_IS_SAFE = "The first square that you open is never a mine, so start anywhere."


async def ask(job: str, *arguments: object) -> Any:
    from core.web import worker

    return await worker.run(f"games.mines.jobs:{job}", *arguments)


class Adviser:
    """Each answer is kept with the position that it is for, and is never shown on another."""

    def __init__(self, screen: "MinesScreen") -> None:
        self._screen = screen
        session, scope = screen.session, screen.scope
        self._state = state = session.state
        self._counting = Latest(scope)
        self._hint: Writable[tuple[object, Hint | None]] = Writable((None, None))
        self._risks: Writable[tuple[object, Risks | None]] = Writable((None, None))
        self._numbers = state.map(lambda now: (now.setup, now.layout, now.opened, now.detonated))
        self.shows_risks = Writable(False)
        self.hint: Observable[Hint | None] = Derived(_if_current, self._hint, state)
        wanted = Derived(lambda on, numbers: on and numbers, self.shows_risks, self._numbers)
        self.risks: Observable[Risks | None] = Derived(_if_current, self._risks, wanted)

        # A new game must not become an assisted one because the overlay was left on.
        game_id = session.record.map(lambda record: record.id)
        scope.subscribe(game_id, lambda _: self.shows_risks.put(False))
        scope.subscribe(state, lambda _: self._hint.put((None, None)))
        scope.subscribe(wanted, lambda _: self._counting.start(self._count()))

    async def give_hint(self) -> None:
        state, message = self._state.get(), self._screen.message
        if state.layout is None:
            message.put(FIRST_IS_SAFE)
            return
        message.put("Thinking…")
        try:
            hint: Hint = await ask("hint", sight_of(state))
        except (InputError, OutOfTimeError) as error:
            message.put(str(error))
            return
        self._hint.put((state, hint))
        self._screen.advise(hint["text"], dict.fromkeys(hint["numbers"], Mark.HINT))
        self._screen.board.reveal((hint["safe"] or hint["guess"] or hint["mines"])[0], margin=3)

    def verdict(self) -> Component:
        """A paragraph for the result card, which fills itself in."""
        text, record = Writable("Was there a safe square? Thinking…"), self._screen.session.record

        async def judge() -> None:
            try:
                moment = await ask("verdict", record.get().setup, list(record.get().played))
            except (InputError, OutOfTimeError) as error:
                text.put(str(error))
            else:
                text.put(moment["text"])
                self._screen.board.marks.put(dict.fromkeys(moment["better"], Mark.BETTER))

        return el("p.post-mortem", text, role="status", mounted=lambda p: p.scope.spawn(judge()))

    async def _count(self) -> None:
        session, message = self._screen.session, self._screen.message
        state, numbers = self._state.get(), self._numbers.get()
        if not self.shows_risks.get() or session.outcome.get():
            return
        if state.layout is None:
            message.put(FIRST_IS_SAFE)
            return
        try:
            risks = await ask("probabilities", sight_of(state))
        except (InputError, OutOfTimeError) as error:
            message.put(str(error))
        else:
            session.assist()
            self._risks.put((numbers, risks))


def _if_current(answer: tuple[object, Any], position: object) -> Any:
    return answer[1] if answer[0] == position else None
