"""Hint and Solve, and the way back from a position that is proven impossible."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from core.jobs import OutOfTimeError
from core.observable import Writable
from core.words import counted
from games.sokoban import words
from games.sokoban.plan import Plan
from games.sokoban.rules import Move
from games.sokoban.steps import Push, last_push
from games.sokoban.ui.search import LONGER_SECONDS, SECONDS, not_found, offer, search

if TYPE_CHECKING:
    from games.sokoban.ui.play_screen import PlayScreen


class Adviser:
    def __init__(self, screen: "PlayScreen") -> None:
        self.hinted: Writable[Push | None] = Writable(None)
        self._screen = screen
        self._session = session = screen.session
        self._plan: Plan | None = None
        # A hint stays on the board while the hero walks to its box.
        boxes = session.record.map(lambda record: (record.id, session.state.get().box_bits))
        screen.scope.subscribe(boxes, lambda _: self.hinted.put(None))

    async def hint(self) -> None:
        await self._solve(self._point_out, SECONDS)

    def solve(self) -> None:
        self._screen.thinking.start(self._solve(self._screen.demonstration.start, SECONDS))

    def go_back(self) -> None:
        self._screen.thinking.start(self._go_back())

    async def _solve(self, use: Callable[[list[Move]], None], seconds: float) -> None:
        screen, state = self._screen, self._session.state.get()
        screen.demonstration.stop()
        self._plan = self._plan or await screen.known_plan()
        moves = self._plan.rest(state) if self._plan else None
        try:
            moves = moves or await self._ask("solve", seconds=seconds)
        except OutOfTimeError:
            screen.message.put(
                not_found(seconds, lambda: screen.thinking.start(self._solve(use, LONGER_SECONDS)))
            )
            return
        self._session.assist()
        if moves:
            self._plan = Plan(state, moves)
            use(moves)
        elif state.pushes:
            screen.message.put(offer("Proven impossible from here.", "Go back", self.go_back))
        else:
            screen.message.put("This map is proven impossible, even from the start.")

    def _point_out(self, moves: list[Move]) -> None:
        push = last_push(self._session.state.get(), moves[0])
        self._screen.steering.chosen.put(None)
        self.hinted.put(push)
        self._screen.advise(words.hint_text(push))
        self._screen.board.reveal(push.box)

    async def _go_back(self) -> None:
        cursor, sure = await self._ask("last_solvable", SECONDS, seconds=LONGER_SECONDS)
        steps = self._session.state.get().moves
        if cursor is None:
            self._screen.message.put(
                "This map is proven impossible, even from the start."
                if sure
                else offer(
                    "No earlier position was solved in the time.", "Restart", self._screen.restart
                )
            )
            return
        self._session.seek(cursor)
        back = counted(steps - self._session.state.get().moves, "move")
        which = "could still be solved" if sure else "the solver could finish in the time"
        self._screen.message.put(f"Back {back}, to the last position that {which}.")

    async def _ask(self, job: str, *arguments: object, seconds: float) -> Any:
        screen, record = self._screen, self._session.record.get()
        game = record.setup, list(record.played)
        return await search(
            screen.message, screen.thinking, job, *game, *arguments, seconds=seconds
        )
