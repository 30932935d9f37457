"""A game in hand: on what occasion, with what help, what is said of it, and what counts."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from enum import StrEnum
from typing import Any, ClassVar, Generic, NamedTuple

from core.board.marks import Mark
from core.i18n import gettext
from core.observable import Derived, Observable, Writable
from core.play.device import Device
from core.play.occasion import Occasion, Rival
from core.play.record import Record, digest
from core.play.results import Facts, Result, Results, verdict
from core.play.review import Moment
from core.play.rules import Cell, Move, Rules, Setup, State
from core.play.session import Session
from core.play.thinking import Thinking

PREVIOUS_GAME_KEY = "Shift+U"


class Offer(NamedTuple):
    """The one thing to do about a message."""

    label: str
    run: Callable[[], object]
    key: str = "Enter"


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
    time_lapse: ClassVar[float | None] = None  # the seconds that any replay may take at most

    def __init__(
        self,
        session: Session[Setup, State, Move],
        device: Device,
        occasion: Occasion = Occasion.OWN,
        variant: StrEnum | None = None,
        rival: Rival | None = None,
    ) -> None:
        self.session, self.device = session, device
        self.occasion, self.variant, self.rival = occasion, variant, rival
        self.message: Writable[Message | None] = Writable(None)
        self.marks: Writable[Mapping[Cell, Mark]] = Writable({})
        self.thinking = Thinking(device)
        self.after_hint: list[Callable[[Cell], object]] = []  # each hears where it is
        self.after_move: list[Callable[[], object]] = []  # not after undo, redo or another tab's

        self.paused, self.hidden = Writable(session.record.get().paused), Writable(False)
        self.covered: Observable[bool] = Derived(lambda *why: any(why), self.paused, self.hidden)
        self.locked = self.covered.map(lambda covered: covered or occasion is Occasion.REPLAY)
        self.can_move: Observable[bool] = Derived(
            lambda *why_not: not any(why_not), session.outcome, self.locked
        )
        self.game_id = session.record.map(lambda record: record.id)
        self.has_previous_game = self.game_id.map(
            lambda _: bool(session.slot and session.slot.has_previous())
        )
        self.place = session.record.map(lambda record: (record.id, record.cursor))

        self.paused.subscribe(session.pause)
        self.hidden.subscribe(session.hide)
        session.record.map(lambda record: record.paused).subscribe(self.paused.put)
        Derived(lambda *both: both, self.place, session.state).subscribe(self._leave_position)
        self.game_id.subscribe(self._meet_new_game)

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

    @classmethod
    def facts(cls, record: Record, state: State, variant: str) -> Facts:
        """Asked at every move. Unless a game says otherwise, the fastest win is the best."""
        if not cls.rules.outcome(state):
            return Facts(moves=record.cursor)
        result = cls.results.judge(record, state)
        if not result.success:
            return Facts(moves=result.moves, result="lost")
        scores = {"time": (record.elapsed, result.moves)}
        return Facts(moves=result.moves, result="won", scores=scores)

    @classmethod
    def board_of(cls, record: Record) -> str:
        """The same on every device for a board that is given: a daily, a link or a level."""
        return digest(record.setup)

    @classmethod
    def is_replayable(cls, occasion: str, variant: str) -> bool:
        """Whether each attempt starts with a clean slate, as on a level that is meant for it."""
        return False

    async def new_game(self) -> None:
        self.session.open_game(await self.deal())

    def restart(self) -> None:
        session = self.session
        session.catch_up()
        self.try_again(self.new_record(session.setup.get(), session.record.get().notes))

    def can_undo(self) -> Observable[bool]:
        return self.session.can_undo

    def can_redo(self) -> Observable[bool]:
        return self.session.can_redo

    def undo(self) -> None:
        self.session.undo()

    def redo(self) -> None:
        self.session.redo()

    @classmethod
    def why_not_sent(cls, record: Record) -> str | None:
        """The reason why a finished game cannot go into a link, if there is one."""
        return None

    def show_moment(self, moment: Moment) -> None:
        """One that the review found, on the position just before its move."""
        self.say(moment["text"])
        played = dict.fromkeys(moment["played"], Mark.PLAYED)
        better = {cell: Mark.BOTH if cell in played else Mark.BETTER for cell in moment["better"]}
        self.marks.put(played | better)

    def review_legend(self) -> str:
        return gettext("A cross marks the move made, and a ring a better one.")

    # What a game and its screen call.

    def move(self, move: Move, *, starts_clock: bool = True) -> bool:
        """Make a move, unless the game is locked. An illegal one raises, which shows why."""
        if self.locked.get():
            return False
        self.session.play(move, starts_clock=starts_clock)
        for listener in self.after_move:
            listener()
        return True

    def try_again(self, fresh: Record) -> None:
        """Open another attempt at the board in hand. Help belongs to the board."""
        last = self.session.record.get()
        fresh = replace(fresh, board=last.board_key)
        if not self.replayable:
            helped, seen = fresh.assisted or last.had_help, last.repeat or last.started
            fresh = replace(fresh, assisted=helped, repeat=seen)
        self.session.open_game(fresh)

    def previous_game(self) -> None:
        """Go back to the game that New or Restart replaced. This one is kept too."""
        session = self.session
        session.catch_up()
        if session.slot and (record := session.slot.previous()):
            session.open_game(record)

    def offer_previous_game(self, go_back: Callable[[], object]) -> None:
        offer = Offer(gettext("Previous game"), go_back, PREVIOUS_GAME_KEY)
        self.say(gettext("Your last game is kept."), offer, quiet=True)

    def say(self, text: str, offer: Offer | None = None, *, quiet: bool = False) -> None:
        self.message.put(Message(text, offer, quiet))

    def advise(
        self, text: str, marks: Mapping[Cell, Mark] | None = None, at: Cell | None = None
    ) -> None:
        """Give a hint, and so assist the game. The cursor goes `at`, or to the first mark."""
        self.session.assist()
        self.say(text)
        self.marks.put(marks or {})
        if cell := at or next(iter(marks or {}), None):
            for listener in self.after_hint:
                listener(cell)

    @property
    def replayable(self) -> bool:
        return self.is_replayable(self.occasion, self.variant or "")

    @property
    def why_no_record(self) -> str | None:
        record = self.session.record.get()
        if record.assisted:
            return gettext("Played with help, so it sets no record.")
        if record.repeat and self.occasion is Occasion.OWN and not self.replayable:
            return gettext("A second try at this board, so it sets no record.")
        return None

    @property
    def sets_records(self) -> bool:
        return self.occasion is Occasion.OWN and not self.why_no_record

    @property
    def result(self) -> Result:
        return self.results.judge(self.session.record.get(), self.session.state.get())

    def against_rival(self) -> str | None:
        """Who won, if there is a friend's game and this was a fair try at it."""
        fair = self.rival and not self.session.record.get().assisted
        return verdict(self.result, self.rival.result) if fair and self.rival else None

    def _meet_new_game(self, _: object) -> None:
        if self.has_previous_game.get() and not self.session.record.get().moves:
            self.offer_previous_game(self.previous_game)

    def _leave_position(self, _: object) -> None:
        self.thinking.cancel()
        self.message.put(None)
        self.marks.put({})


AnyPlay = Play[Any, Any, Any]


def play_class_in(module: object, game: str) -> type[AnyPlay]:
    """The game's own subclass, from its `play` module."""
    classes = (each for each in vars(module).values() if isinstance(each, type))
    return next(
        each for each in classes if issubclass(each, Play) and vars(each).get("game") == game
    )
