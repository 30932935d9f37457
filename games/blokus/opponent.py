"""The computer's turns: thought out in the worker, and paced so that each can be followed."""

from collections.abc import Callable
from contextlib import suppress

from core.errors import InputError
from core.i18n import gettext
from core.jobs import OutOfTimeError
from core.observable import Writable
from core.play.device import Device
from core.play.record import Record
from core.play.session import MovedOnError
from core.play.thinking import Latest
from games.blokus import rules, seats
from games.blokus.levels import STRONGEST
from games.blokus.seats import EXACT, Player, Players
from games.blokus.state import Move, State

PACE = 0.7  # the fewest seconds from one move to the next
FINISHING_PACE = 0.35  # once no person is left to follow the game closely


def pace(state: State, players: Players) -> float:
    finishing = seats.people(players) and not seats.colours_of_people(state, players)
    return FINISHING_PACE if finishing else PACE


class Opponent(Latest):
    def __init__(self, device: Device, move: Callable[[Move], object]) -> None:
        super().__init__(device.spawn)
        self.failure = Writable("")  # why it could not move
        self._device, self._move = device, move

    async def choose(self, record: Record, player: Player) -> Move:
        run, game = self._device.run, (record.setup, list(record.played))
        if player == EXACT:
            # A link can seat it at a position that is too big to solve.
            with suppress(OutOfTimeError):
                return rules.read_move(await run("games.blokus.jobs:exact_move", *game))
        level, seed = STRONGEST if player == EXACT else int(player), seats.read_seed(record.notes)
        return rules.read_move(await run("games.blokus.jobs:choose_move", *game, level, seed))

    async def advise(self, record: Record, *, exact: bool) -> tuple[Move, int | None]:
        """The strongest move, and the lead that it ends in if that was solved."""
        if exact:
            with suppress(OutOfTimeError):
                job = "games.blokus.jobs:solve"
                move, lead = await self._device.run(job, record.setup, list(record.played))
                return rules.read_move(move), lead
        return await self.choose(record, str(STRONGEST)), None

    async def take_turn(self, record: Record, player: Player, seconds: float) -> None:
        due = self._device.timer() + seconds
        try:
            move = await self.choose(record, player)
        except (InputError, OutOfTimeError) as error:
            self.failure.put(gettext("The computer could not move. {reason}", reason=error))
            return
        await self._device.sleep(max(0, due - self._device.timer()))
        with suppress(MovedOnError):  # Another tab's computer was quicker.
            self._move(move)
