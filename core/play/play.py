"""A game in hand: on what occasion, with what help, what is said of it, and what counts."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import Any, ClassVar, Generic, NamedTuple

from core.board.marks import Mark
from core.observable import Derived, Observable, Writable
from core.play.device import Device
from core.play.occasion import RIVAL, Occasion, Rival
from core.play.record import Record
from core.play.results import Result, Results
from core.play.rules import Cell, Move, Rules, Setup, State
from core.play.session import Session
from core.play.thinking import Thinking


class Offer(NamedTuple):
    """The one thing to do about a message."""

    label: str
    run: Callable[[], object]


class Message(NamedTuple):
    text: str
    offer: Offer | None = None
    quiet: bool = False


class Play(Generic[Setup, State, Move]):
    """Each game has a subclass, which names its rules and fills in `deal` and `hint`.

    All that a screen shows must follow `session`, since undo, another tab and the replay change
    it too. The message, the marks and the thinking belong to one position, and end with it.
    """

    game: ClassVar[str]
    rules: Rules[Any, Any, Any]
    results: Results[Any]

    def __init__(
        self,
        session: Session[Setup, State, Move],
        device: Device,
        occasion: Occasion = Occasion.OWN,
        variant: StrEnum | None = None,
        rival: Rival | None = None,
    ) -> None:
        self.session, self.device = session, device
        self.occasion, self.variant, self._rival = occasion, variant, rival
        self.message: Writable[Message | None] = Writable(None)
        self.marks: Writable[Mapping[Cell, Mark]] = Writable({})
        self.thinking = Thinking(device)
        self.after_move: list[Callable[[], object]] = []  # not after undo, redo or another tab's

        self.paused, self.hidden = Writable(False), Writable(False)
        self.covered: Observable[bool] = Derived(lambda *why: any(why), self.paused, self.hidden)
        self.locked = self.covered.map(lambda covered: covered or occasion is Occasion.REPLAY)
        self.can_move: Observable[bool] = Derived(
            lambda *why_not: not any(why_not), session.outcome, self.locked
        )
        self.game_id = session.record.map(lambda record: record.id)
        self.place = session.record.map(lambda record: (record.id, record.cursor))

        self.covered.subscribe(session.pause)
        self.game_id.subscribe(lambda _: self.paused.put(False))
        Derived(lambda *both: both, self.place, session.state).subscribe(self._leave_position)

    # What a game fills in.

    @classmethod
    def first_record(cls) -> Record:
        """The game of a first visit."""
        raise NotImplementedError

    async def deal(self) -> Record:
        """A new game like this one."""
        return self.first_record()

    async def hint(self) -> None:
        """Work out a hint and give it with `advise`."""
        raise NotImplementedError

    # What a game may change.

    @classmethod
    def new_record(cls, setup: Setup, notes: Mapping[str, str] | None = None) -> Record:
        """Its clock starts at the first move, unless it is made `started`."""
        return Record(cls.game, cls.rules.write_setup(setup), notes=notes or {})

    async def new_game(self) -> None:
        self.session.open_game(await self.deal())

    def restart(self) -> None:
        session = self.session
        session.open_game(self.new_record(session.setup.get(), session.record.get().notes))

    def can_undo(self) -> Observable[bool]:
        return self.session.can_undo

    def undo(self) -> None:
        self.session.undo()

    def redo(self) -> None:
        self.session.redo()

    def why_not_sent(self, record: Record) -> str | None:
        """The reason why a finished game cannot go into a link, if there is one."""
        return None

    # What a game and its screen call.

    def move(self, move: Move, *, starts_clock: bool = True) -> bool:
        """Make a move, unless the game is locked. An illegal one raises, which shows why."""
        if self.locked.get():
            return False
        self.session.play(move, starts_clock=starts_clock)
        for listener in self.after_move:
            listener()
        return True

    def say(self, text: str, offer: Offer | None = None, *, quiet: bool = False) -> None:
        self.message.put(Message(text, offer, quiet))

    def advise(self, text: str, marks: Mapping[Cell, Mark] | None = None) -> None:
        """Give a hint, which makes the game assisted."""
        self.session.assist()
        self.say(text)
        self.marks.put(marks or {})

    @property
    def sets_records(self) -> bool:
        return self.occasion is Occasion.OWN and not self.session.record.get().assisted

    @property
    def result(self) -> Result:
        return self.results.judge(self.session.record.get(), self.session.state.get())

    @property
    def rival(self) -> Rival | None:
        """None once another tab has put a different link's game into the slot."""
        wanted = self.session.record.get().notes.get(RIVAL)
        return self._rival if self._rival and self._rival.record.id == wanted else None

    def _leave_position(self, _: object) -> None:
        self.thinking.cancel()
        self.message.put(None)
        self.marks.put({})


AnyPlay = Play[Any, Any, Any]
