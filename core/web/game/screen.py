"""What every game's screen has in common. A game subclasses `GameScreen` and fills in the hooks."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar, Generic, NamedTuple

from core.errors import InputError, MalformedError
from core.observable import Derived, Observable, Writable
from core.play.record import Record
from core.play.results import Results, summary
from core.play.rules import Cell, Move, Outcome, Rules, Setup, State
from core.play.session import Session
from core.routes import SHARED_OCCASIONS, Route
from core.saved.bests import Records
from core.saved.slots import OWN
from core.web.board.board import Board
from core.web.board.marks import Mark
from core.web.dom import notices, sound
from core.web.dom.components import Child
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.game.clock import Timekeeper
from core.web.game.frame import lay_table
from core.web.game.opening import DAY, Occasion, find_occasion, own_notes
from core.web.runtime.browser import now
from core.web.runtime.scope import Latest
from core.web.storage import crash_guard
from core.web.storage.local import ask_to_persist, store


class Layout(NamedTuple):
    """The parts of a screen. In a replay only the board, the gauges and the title are shown."""

    board: Board
    gauges: Child
    panel: Child  # beside the board; on a phone, at the end
    keys: Sequence[Action] = ()  # keys without a button; they rest while the game is paused
    above: Child = None  # right above the board, on a phone too
    below: Child = None  # right below it
    title: Child = None  # instead of the game's name


class GameScreen(Generic[Setup, State, Move]):
    """Gives a game its toolbar, saves, clock, daily, links, replay and result card.

    All that the game shows must follow `session`, since undo, another tab and the replay change
    it too.
    """

    rules: Rules[Setup, State, Move]
    results: Results[State]
    instructions: ClassVar[Sequence[str]]  # the paragraphs of the help
    reviews: ClassVar[bool] = False  # whether it has a review job
    own_modes: ClassVar[Sequence[str]] = (OWN,)  # in which New deals and results set records

    def __init__(self, page: Page) -> None:
        self.page = page
        self.scope = page.scope
        self.game, self.mode, _ = page.route
        self.records = Records(store, self.game)
        self.message: Writable[Child] = Writable(None)  # under the board, until the next move
        self.thinking = Latest(self.scope)  # work for this position, cancelled when it changes

    # Hooks that every game fills in.

    async def deal(self) -> Record:
        """A new game, made with `new_record`. The first time, there is no `session` yet."""
        raise NotImplementedError

    def build(self) -> Layout:
        raise NotImplementedError

    async def hint(self) -> None:
        """Work out a hint and give it with `advise`."""
        raise NotImplementedError

    # Hooks with a default.

    def slot_name(self) -> str:
        return self.mode

    async def prepare(self, setup: Setup) -> None:
        """Load what the first frame needs. A MalformedError sets the saved game aside."""

    async def deal_daily(self, day: str) -> Record:
        from core.web.runtime import worker

        setup = await worker.run(f"games.{self.game}.jobs:daily", day, seconds=120)
        return self.new_record(self.rules.read_setup(setup))

    def starts_at_once(self, setup: Setup) -> bool:
        """Whether the clock starts when the board appears, and not at the first move."""
        return False

    def finished(self, outcome: Outcome) -> None:
        """A move has ended the game: the place to enter records, if `sets_records`."""

    def result_details(self) -> Child:
        """The game's own part of the result card."""
        return None

    def result_actions(self) -> list[Action]:
        """The card's buttons, before Replay and Beat my game. The first is the main one."""
        label = "New game" if self.mode in self.own_modes else "Back to your own game"
        return [Action(label, ["N"], self.new_game, "sparkles")]

    def why_not_sent(self, record: Record) -> str | None:
        """The reason why a finished game cannot go into a link, if there is one."""
        return None

    def can_undo(self) -> Observable[bool]:
        return self.session.can_undo

    def undo(self) -> None:
        self.session.undo()

    def redo(self) -> None:
        self.session.redo()

    def restart(self) -> None:
        record = self.new_record(self.session.setup.get(), self.session.record.get().notes)
        self.session.open_game(record)

    async def new_game(self) -> None:
        if self.mode in SHARED_OCCASIONS:
            self.page.go(Route(self.game))
        else:
            self.session.open_game(await self.deal())

    # What a game calls.

    async def open(self, fresh: Record | None = None) -> None:
        """Show the saved game, or else a new one. `fresh` goes on top, where undo can remove it."""
        self.occasion: Occasion = await find_occasion(self, fresh)
        slot, record, resumed, _ = self.occasion
        if not (slot and resumed):
            await self.prepare(self.rules.read_setup(record.setup))
            self._seat()
            self.session.save()
            return
        seating = False
        try:
            await self.prepare(self.rules.read_setup((fresh or record).setup))
            seating = True
            with crash_guard.opening(slot.key):
                self._seat(on_top=fresh)
        except Exception as error:
            if not seating and not isinstance(error, MalformedError):
                raise  # A file did not arrive, which is no fault of the save.
            store.set_aside(slot.key, crash_guard.REASON)
            self.page.reopen((lambda page: type(self)(page).open(fresh)) if fresh else None)

    def new_record(self, setup: Setup, notes: Mapping[str, str] | None = None) -> Record:
        written = self.rules.write_setup(setup)
        return Record(self.game, written, started=self.starts_at_once(setup), notes=notes or {})

    def play(self, move: Move, *, starts_clock: bool = True) -> bool:
        """Make a move, unless the screen is locked. An illegal one raises, which shows why."""
        if self.locked.get():
            return False
        self.session.play(move, starts_clock=starts_clock)
        notices.refusal.hide()
        ask_to_persist()
        if outcome := self.session.outcome.get():
            self._finish(outcome)
        return True

    def advise(self, text: str, marks: Mapping[Cell, Mark] | None = None) -> None:
        """Give a hint, which makes the game assisted."""
        self.session.assist()
        self.message.put(text)
        self.board.marks.put(marks or {})
        for cell in marks or {}:
            self.board.reveal(cell)

    @property
    def sets_records(self) -> bool:
        return self.mode in self.own_modes and not self.session.record.get().assisted

    async def send(self, record: Record) -> None:
        from core.saved.links import write_link
        from core.web.dom.share import share_link

        if reason := self.why_not_sent(record):
            raise InputError(reason)
        payload = write_link(replace(record, notes=own_notes(record)))
        await share_link(
            self.scope, f"Beat my {self.page.title}", Route(self.game, "beat", payload)
        )

    def _seat(self, on_top: Record | None = None) -> None:
        self.session = Session(self.rules, self.occasion.record, self.occasion.slot, now)
        if on_top:
            self.session.open_game(on_top)
        timekeeper = Timekeeper(self.session, self.scope)
        self.paused, self.covered, self.elapsed = (
            timekeeper.paused,
            timekeeper.covered,
            timekeeper.elapsed,
        )
        self.locked = self.covered.map(lambda covered: covered or self.mode == "replay")
        # Before the game's own subscriptions, so that these cannot undo what those do.
        place = self.session.record.map(lambda record: (record.id, record.cursor))
        self.scope.subscribe(Derived(lambda *both: both, place, self.session.state), self._moved)
        layout = self.build()
        self.board = layout.board
        lay_table(self, layout)

    def _moved(self, _: object) -> None:
        self.thinking.cancel()
        self.message.put(None)
        self.board.marks.put({})

    def _finish(self, outcome: Outcome) -> None:
        from core.saved.daily import Dailies
        from core.web.game.history import remember

        self.finished(outcome)
        record = self.session.record.get()
        result = self.results.judge(record, self.session.state.get())
        text = summary(record, result)
        if result.success and DAY in record.notes:
            Dailies(store).mark_done(record.notes[DAY], self.game, record.id, text)
        sound.play("win" if result.success else "lose")
        remember(record, text)
