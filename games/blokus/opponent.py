"""The computer's turns: thought out in the worker, and paced so that each can be followed."""

from contextlib import suppress
from typing import TYPE_CHECKING

from core.errors import InputError
from core.jobs import OutOfTimeError
from core.observable import Derived
from core.play.record import Record
from core.play.session import MovedOnError
from core.web.dom import notices
from core.web.dom.keyboard import Action
from core.web.runtime import worker
from core.web.runtime.browser import now
from core.web.runtime.scope import Latest
from games.blokus import rules, seats
from games.blokus.levels import STRONGEST
from games.blokus.seats import EXACT, PERSON, Player
from games.blokus.state import Move

if TYPE_CHECKING:
    from games.blokus.screen import BlokusScreen

PACE = 0.7  # the fewest seconds from one move to the next
FINISHING_PACE = 0.35  # once no person is left to follow the game closely
EXACT_SECONDS = 30


async def choose(record: Record, player: Player) -> Move:
    game = (record.setup, list(record.played))
    if player == EXACT:
        # A link can seat it at a position that is too big to solve.
        with suppress(OutOfTimeError):
            job = worker.run("games.blokus.jobs:exact_move", *game, seconds=EXACT_SECONDS)
            return rules.read_move(await job)
    level = STRONGEST if player == EXACT else int(player)
    seed = seats.read_seed(record.notes)
    return rules.read_move(await worker.run("games.blokus.jobs:choose_move", *game, level, seed))


class Opponent:
    """It starts afresh whenever the position or the seat changes, and rests during a pause."""

    def __init__(self, screen: "BlokusScreen") -> None:
        self._screen = screen
        self._work = Latest(screen.scope)
        self._player = Derived(
            lambda state, players, locked: None if locked else seats.to_move(state, players),
            screen.session.state,
            screen.players,
            screen.locked,
        )
        turn = Derived(lambda *both: both, self._player, screen.position_key)
        screen.scope.watch(turn, lambda _: self._start())
        screen.scope.subscribe(screen.hand.piece, lambda _: self._wake())

    def _wake(self) -> None:
        """The worker starts while a person turns the first piece over."""
        if any(player != PERSON for player in self._screen.players.get()):
            worker.warm_up()

    def _start(self) -> None:
        self._work.cancel()
        if (player := self._player.get()) and player != PERSON:
            self._work.start(self._move(player))

    async def _move(self, player: Player) -> None:
        screen, due = self._screen, now() + self._pace()
        try:
            move = await choose(screen.session.record.get(), player)
        except (InputError, OutOfTimeError) as error:
            again = Action("Try again", [], self._try_again)
            notices.refusal.show(f"The computer could not move. {error}", again, stays=True)
            return
        await screen.scope.sleep(max(0, due - now()))
        with suppress(MovedOnError):  # Another tab's computer was quicker.
            screen.make_move(move)

    def _try_again(self) -> None:
        notices.refusal.hide()
        self._start()

    def _pace(self) -> float:
        state, people = self._screen.session.state.get(), seats.people(self._screen.players.get())
        sides = [
            state.sides[colour] for seat in people for colour in state.variant.colours_of(seat)
        ]
        return FINISHING_PACE if sides and all(side.out for side in sides) else PACE
