"""Watching a finished game: play, step, speed, a scrubber, and the review's moments."""

from functools import partial
from typing import TYPE_CHECKING, Any

from core.errors import InputError
from core.jobs import OutOfTimeError
from core.observable import Writable
from core.play.review import Moment
from core.routes import Route
from core.web.board.marks import Mark
from core.web.dom.components import Child, Component, el
from core.web.dom.icons import Icon
from core.web.dom.keyboard import Action
from core.web.dom.widgets import button, card
from core.web.game.opening import PRACTICE, save_for_practice
from core.web.runtime import worker
from core.web.runtime.scope import Latest

if TYPE_CHECKING:
    from core.web.game.screen import GameScreen

SPEEDS = (1.0, 2.0, 4.0, 8.0, 0.5)
SHORTEST_PAUSE, LONGEST_PAUSE = 0.12, 1.5  # seconds between moves at normal speed
REVIEW_SECONDS = 180


class Replay:
    def __init__(self, screen: "GameScreen[Any, Any, Any]") -> None:
        self._screen = screen
        self._session = session = screen.session
        self._cursor = session.record.map(lambda record: record.cursor)
        self._length = len(session.record.get().moves)
        self._playing = Writable(False)
        self._speed = Writable(SPEEDS[0])
        self._player = Latest(screen.scope)
        self._moments: Writable[list[Moment]] = Writable([])
        self._review_state = Writable("Looking through the game…")
        screen.scope.subscribe(self._cursor, lambda _: self._show_moment())
        if screen.reviews:
            screen.scope.spawn(self._review())

    def controls(self) -> Component:
        def symbol(playing: bool) -> Icon:
            return "pause" if playing else "play"

        back = Action(
            "Step back", ["ArrowLeft"], partial(self._step, -1), "chevron-left", repeats=True
        )
        on = Action(
            "Step on", ["ArrowRight"], partial(self._step, 1), "chevron-right", repeats=True
        )
        play = Action("Play or pause", ["Space", "P"], self._toggle, self._playing.map(symbol))
        speed = Action("Speed", ["S"], partial(self._speed.set, _next_speed))
        scrubber = el(
            "input",
            type="range",
            min=0,
            max=self._length,
            value=self._cursor,
            aria_label="Move",
            on_input=lambda event: self._jump(int(event.target.value)),
        )
        pins = self._moments.map(
            lambda moments: [el("i", style={"--at": m["move"] / self._length}) for m in moments]
        )
        return el(
            "div.replay",
            [button(back, "round"), button(play, "round primary"), button(on, "round")],
            el("div.scrubber", pins, scrubber),
            button(
                speed,
                face=[el("span.unseen", "Speed "), self._speed.map(lambda times: f"{times:g}×")],
            ),
        )

    def panel(self) -> Child:
        goes_on = self._session.outcome.map(lambda outcome: outcome is None)
        play_on = Action("Play on from here", ["O"], self._play_on, "play", goes_on)
        where = el("p.soft", "Move ", self._cursor, f" of {self._length}")
        parts = [card("Replay", where, button(play_on))]
        if self._screen.reviews:
            rows = self._moments.map(lambda moments: [self._moment_row(each) for each in moments])
            state = el("p.soft", self._review_state, role="status")
            later = Action("Next moment", ["]"], self._next_moment, None, self._moments.map(bool))
            parts.append(card("Moments that mattered", state, el("ul.list", rows), button(later)))
        return parts

    def _moment_row(self, moment: Moment) -> Component:
        heading = f"Move {moment['move'] + 1}" + ("" if moment["sure"] else " · unsure")
        face = el("span", el("small", heading), moment["text"])
        here = self._cursor.map(lambda cursor: cursor == moment["move"])
        jump = Action(heading, [], partial(self._jump, moment["move"]), pressed=here)
        return el("li", button(jump, "moment", face))

    def _toggle(self) -> None:
        if self._playing.get():
            self._stop()
        else:
            self._playing.put(True)
            self._player.start(self._play())

    async def _play(self) -> None:
        if self._cursor.get() == self._length:
            self._session.seek(0)
        times = (0, *self._session.record.get().times)
        while (cursor := self._cursor.get()) < self._length:
            pause = min(
                max((times[cursor + 1] - times[cursor]) / 1000, SHORTEST_PAUSE), LONGEST_PAUSE
            )
            await self._screen.scope.sleep(pause / self._speed.get())
            self._session.redo()
        self._playing.put(False)

    def _stop(self) -> None:
        self._player.cancel()
        self._playing.put(False)

    def _step(self, by: int) -> None:
        self._jump(self._cursor.get() + by)

    def _jump(self, cursor: int) -> None:
        self._stop()
        self._session.seek(cursor)

    def _next_moment(self) -> None:
        moves = sorted(moment["move"] for moment in self._moments.get())
        self._jump(next((move for move in moves if move > self._cursor.get()), moves[0]))

    def _play_on(self) -> None:
        save_for_practice(self._session.snapshot())
        self._screen.page.go(Route(self._screen.game, PRACTICE))

    async def _review(self) -> None:
        record = self._session.record.get()
        try:
            moments = await worker.run(
                f"games.{record.game}.jobs:review",
                record.setup,
                list(record.moves),
                seconds=REVIEW_SECONDS,
            )
        except (InputError, OutOfTimeError) as error:
            self._review_state.put(f"The review did not finish. {error}")
            return
        key = "A cross marks the move made, and a ring a better one."
        self._review_state.put(key if moments else "The review found nothing to point out.")
        self._moments.put(moments)
        self._show_moment()

    def _show_moment(self) -> None:
        board = self._screen.board
        for moment in self._moments.get():
            if moment["move"] == self._cursor.get():
                marks = dict.fromkeys(moment["played"], Mark.PLAYED)
                marks |= dict.fromkeys(moment["better"], Mark.BETTER)
                self._screen.message.put(moment["text"])
                board.marks.put(marks)
                for cell in moment["played"]:
                    board.reveal(cell)


def _next_speed(speed: float) -> float:
    return SPEEDS[(SPEEDS.index(speed) + 1) % len(SPEEDS)]
