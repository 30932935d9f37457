"""A game of Minesweeper in hand: what is dealt, what a click does, and what counts as help."""

from dataclasses import replace
from enum import StrEnum
from typing import Any

from core.board.marks import Mark
from core.dice import Dice
from core.errors import IllegalMoveError, InputError
from core.i18n import gettext
from core.jobs import OutOfTimeError
from core.observable import Derived, Observable, Writable
from core.play.occasion import Occasion
from core.play.play import Play
from core.play.record import Record
from core.play.results import Facts
from core.play.rules import Cell
from games.mines import results, rules
from games.mines.editor import Editor
from games.mines.layout import deal
from games.mines.probabilities import FIRST_IS_SAFE, LARGEST_ON_THE_PAGE, Probabilities, if_current
from games.mines.rules import State
from games.mines.setup import LEVELS, Move, Setup, Size, given
from games.mines.visible import Hint, visible_board


class Variant(StrEnum):
    DEBUG = "debug"


class MinesPlay(Play[Setup, State, Move]):
    game = "mines"
    rules, results = rules, results

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        state = self.session.state
        self.deals = self.occasion is Occasion.OWN
        self.editor = Editor(state, self._open) if self.variant is Variant.DEBUG else None
        self.probabilities = Probabilities(self.session, self.device, self.say)
        self._hint: Writable[tuple[State | None, Hint | None]] = Writable((None, None))
        self.hint_shown: Observable[Hint | None] = Derived(if_current, self._hint, state)
        state.subscribe(lambda _: self._hint.put((None, None)))

    @classmethod
    def first_record(cls, variant: StrEnum | None = None) -> Record:
        return cls._dealt(Setup(LEVELS["beginner"]), variant)

    @classmethod
    def _dealt(cls, setup: Setup, variant: StrEnum | None) -> Record:
        debug = variant is Variant.DEBUG
        if debug and not setup.layout:  # There must be mines to show before the first click.
            width, height, mines = setup.size
            setup = given(deal(setup.size.grid, mines, (width // 2, height // 2), Dice()))
        return replace(cls.new_record(setup), assisted=debug)

    @classmethod
    def facts(cls, record: Record, state: State, variant: str) -> Facts:
        """A level's game counts from its first opened square. Given boards count for nothing."""
        setup, facts = state.setup, super().facts(record, state, variant)
        size, kind = setup.size, "no-guess" if setup.no_guess else "classic"
        counts = size.level and record.started and not setup.layout
        about = {"size": f"{size.width}x{size.height}", "mines": str(size.mines), "kind": kind}
        return facts._replace(
            category=f"{kind}/{size.level}" if counts else "",
            about=about | {"level": size.level or ""},
            moves=results.clicks(record),
            scores={"time": (record.elapsed,), "moves": (facts.moves,)} if facts.scores else {},
            listed=variant != Variant.DEBUG,
        )

    async def deal(self) -> Record:
        last = self.session.setup.get()
        return self._dealt(Setup(last.size, last.no_guess), self.variant)

    def begin(self, size: Size) -> None:
        self._open(Setup(size, self.session.setup.get().no_guess))

    def choose_kind(self, no_guess: bool) -> None:
        if no_guess != (last := self.session.setup.get()).no_guess:
            self._open(Setup(last.size, no_guess))

    def switch_kind(self) -> None:
        self.choose_kind(not self.session.setup.get().no_guess)

    def restart(self) -> None:
        session = self.session
        session.catch_up()
        self.try_again(
            self.new_record(rules.same_board(session.state.get()), session.record.get().notes)
        )

    def move(self, move: Move, *, starts_clock: bool = True) -> bool:
        """To have seen a board is help."""
        record = self.session.record.get()
        if record.repeat and not record.had_help and not self.locked.get():
            self.session.assist()
        return super().move(move, starts_clock=starts_clock)

    def undo(self) -> None:
        """Taking back a flag before the first square is opened gives nothing away."""
        self.session.catch_up()
        record = self.session.record.get()
        if record.cursor and record.started:
            self.session.assist()
        self.session.undo()

    @property
    def takes_clicks(self) -> bool:
        dealing = self.thinking.text.get() and not self.session.state.get().layout
        return not (dealing or self.session.outcome.get())

    def attempt(self, move: Move, *, opening: bool = False) -> None:
        """Any click, legal or not. With `opening`, a first click opens an area."""
        if not self.takes_clicks:
            return
        if self.editor and self.editor.draft.get():
            self.editor.toggle_mine(move.cell)
            return
        state = self.session.state.get()
        try:
            rules.targets(state, move)
        except IllegalMoveError as refusal:
            # Quick players waste clicks all the time, so this is said without a sound or a notice.
            self.session.waste_click()
            if not self.hint_shown.get():
                self.say(str(refusal), quiet=True)
            return
        if move.action != "open" or state.layout:
            self.move(move, starts_clock=move.action != "flag")
        elif state.setup.no_guess:
            self.thinking.start(self._open_without_guess(move.cell))
        else:
            layout = deal(state.grid, state.setup.size.mines, move.cell, Dice(), opening=opening)
            self.move(move._replace(layout=layout))

    async def hint(self) -> None:
        state = self.session.state.get()
        if state.layout is None:
            self.say(FIRST_IS_SAFE)
            return
        job = "games.mines.jobs:hint", visible_board(state)
        try:
            hint = await self.thinking.ask(gettext("Thinking…"), *job, page_first=self._is_small)
        except (InputError, OutOfTimeError) as error:
            self.say(str(error))
            return
        self.advise(hint["text"], dict.fromkeys(hint["numbers"], Mark.HINT))
        self._hint.put((state, hint))

    async def loss_verdict(self) -> str:
        """Says whether there was a safe square, and rings the nearest."""
        record = self.session.record.get()
        job = "games.mines.jobs:verdict", record.setup, list(record.played)
        try:
            moment = await self.device.run(*job, page_first=self._is_small)
        except (InputError, OutOfTimeError) as error:
            return str(error)
        self.marks.put(dict.fromkeys(moment["better"], Mark.BETTER))
        return str(moment["text"])

    def import_board(self, data: bytes) -> None:
        from games.mines.formats.mbf import read_mbf

        self._open(given(read_mbf(data)))
        self.say(gettext("Start on the tick: that square is safe."))

    def export_board(self) -> tuple[str, bytes]:
        """A file's name and contents."""
        from games.mines.formats.mbf import write_mbf

        layout = self.session.state.get().layout
        if layout is None:
            raise InputError(
                gettext("There is no board to export yet: the first click lays the mines.")
            )
        if not self.session.outcome.get():
            self.session.assist()
            self.say(gettext("The file shows where the mines are, so this game sets no record."))
        return f"mines-{layout.width}x{layout.height}.mbf", write_mbf(layout)

    @property
    def _is_small(self) -> bool:
        return self.session.state.get().grid.area <= LARGEST_ON_THE_PAGE

    def _open(self, setup: Setup) -> None:
        self.session.open_game(self._dealt(setup, self.variant))

    async def _open_without_guess(self, cell: Cell) -> None:
        text = gettext("Looking for a board that needs no guess…")
        job = "games.mines.jobs:no_guess_move", self.session.record.get().setup, cell
        self.move(rules.read_move(await self.thinking.ask(text, *job, page_first=True)))
