"""A game of Minesweeper in hand: what is dealt, what a click does, and what counts as help."""

from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum
from functools import partial
from typing import Any

from core.board.marks import Mark
from core.dice import Dice
from core.errors import IllegalMoveError, InputError
from core.i18n import gettext, ngettext
from core.jobs import OutOfTimeError
from core.observable import Derived, Observable, Writable
from core.play.occasion import Occasion
from core.play.play import Offer, Play
from core.play.record import Record
from core.play.results import Facts
from core.play.rules import Cell
from core.words import paragraph
from games.mines import figures, results, rules
from games.mines.editor import Editor
from games.mines.labels import NO_FLAGS, RECORDED
from games.mines.layout import deal
from games.mines.probabilities import FIRST_IS_SAFE, LARGEST_ON_THE_PAGE, Probabilities, if_current
from games.mines.rules import State
from games.mines.setup import LEVELS, Move, Setup, Size, given
from games.mines.visible import Hint, hint_text, subject_of, visible_board

NO_GUESS = "no-guess"  # a note of an imported board: the next one dealt is to need no guess


class Variant(StrEnum):
    DEBUG = "debug"


class MinesPlay(Play[Setup, State, Move]):
    game = "mines"
    rules, results = rules, results

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        state = self.session.state
        self.deals = self.occasion is Occasion.OWN
        self.deals_no_guess: Observable[bool] = Derived(
            lambda setup, record: setup.no_guess or NO_GUESS in record.notes,
            self.session.setup,
            self.session.record,
        )
        self.is_upright: Callable[[], bool] = lambda: False  # a touch screen, held upright
        self.flag_mode = Writable(False)
        self.editor = Editor(self.session, self._open) if self.variant is Variant.DEBUG else None
        self.probabilities = Probabilities(self.session, self.device, self.say)
        self._hint: Writable[tuple[State | None, Hint | None]] = Writable((None, None))
        self.hint_shown: Observable[Hint | None] = Derived(if_current, self._hint, state)
        state.subscribe(lambda _: self._hint.put((None, None)))
        self._taught = 0  # the mines that hints have shown in this game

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
        if record.notes.get(RECORDED) == record.id:
            about[RECORDED] = ""
        scores = {"time": (record.elapsed,), "moves": (facts.moves,)} if facts.scores else {}
        if scores and figures.is_without_flags(record):
            scores[NO_FLAGS] = scores["time"]
        return facts._replace(
            category=f"{kind}/{size.level}" if counts else "",
            about=about | {"level": size.level or ""},
            moves=results.clicks(record),
            scores=scores,
            listed=variant != Variant.DEBUG,
        )

    async def deal(self) -> Record:
        size = self._as_held(self.session.setup.get().size)
        return self._dealt(Setup(size, self.deals_no_guess.get()), self.variant)

    def begin(self, size: Size) -> None:
        self._open(Setup(size, self.deals_no_guess.get()))

    def begin_level(self, name: str) -> None:
        self.begin(self._as_held(LEVELS[name]))

    async def begin_custom(self, size: Size, *, opening: bool) -> None:
        """Refuses now what the first click could not deliver."""
        if self.deals_no_guess.get():
            _check_room_for_no_guess(size)
            await self._no_guess_move(Setup(size), (size.width // 2, size.height // 2))
        elif opening and size.mines > size.most_mines_with_an_opening:
            raise InputError(_no_room_for_an_opening(size))
        self.begin(size)

    def choose_kind(self, no_guess: bool) -> None:
        if no_guess != self.deals_no_guess.get():
            size = self.session.setup.get().size
            if no_guess:
                _check_room_for_no_guess(size)
            self._open(Setup(size, no_guess))

    def switch_kind(self) -> None:
        self.choose_kind(not self.deals_no_guess.get())

    def restart(self) -> None:
        session = self.session
        session.catch_up()
        record = session.record.get()
        last = session.state_at(len(record.moves))  # The move that laid the mines may be undone.
        self.try_again(self.new_record(rules.same_board(last), record.notes))

    def move(self, move: Move, *, starts_clock: bool = True) -> bool:
        """To have seen a board is help."""
        record = self.session.record.get()
        if record.repeat and not record.had_help and not self.locked.get():
            self.session.assist()
        return super().move(move, starts_clock=starts_clock)

    def can_undo(self) -> Observable[bool]:
        return (self.editor or self.session).can_undo

    def can_redo(self) -> Observable[bool]:
        return (self.editor or self.session).can_redo

    def redo(self) -> None:
        (self._choosing or self.session).redo()

    def undo(self) -> None:
        """Taking back a flag before the first square is opened gives nothing away."""
        self.session.catch_up()
        record = self.session.record.get()
        if record.cursor and record.started:
            self.session.assist()
        (self._choosing or self.session).undo()

    @property
    def takes_clicks(self) -> bool:
        dealing = self.thinking.text.get() and not self.session.state.get().layout
        return not (dealing or self.session.outcome.get())

    def attempt(self, move: Move, *, opening: bool = False) -> None:
        """Any click, legal or not. With `opening`, a first click opens an area."""
        if self.locked.get() or not self.takes_clicks:
            return
        if editor := self._choosing:
            editor.toggle_mine(move.cell)
            return
        state = self.session.state.get()
        try:
            rules.targets(state, move)
        except IllegalMoveError as refusal:
            self._waste(move, str(refusal))
            return
        if move.action != "open" or state.layout:
            self.move(move, starts_clock=move.action != "flag")
        elif state.setup.no_guess:
            self.thinking.start(self._open_without_guess(move.cell))
        else:
            size = state.setup.size
            layout = deal(state.grid, size.mines, move.cell, Dice(), opening=opening)
            self.move(move._replace(layout=layout))
            if opening and not layout.zeros & state.grid.square(move.cell):
                self.say(_no_room_for_an_opening(size))

    async def hint(self) -> None:
        if editor := self._choosing:
            editor.start_or_finish()
            self.thinking.start(self.hint())  # The new game has ended this piece of thinking.
            return
        state, shown = self.session.state.get(), self.hint_shown.get()
        if state.layout is None:
            self.say(FIRST_IS_SAFE)
            return
        if shown and (shown["safe"] or shown["guess"]):
            self._go_beyond(shown)
            return
        job = "games.mines.jobs:hint", visible_board(state), state.grid.cells(self._taught)
        try:
            hint = await self.thinking.ask(gettext("Thinking…"), *job, page_first=self._is_small)
        except (InputError, OutOfTimeError) as error:
            self.say(str(error))
            return
        self.advise(hint_text(hint), dict.fromkeys(hint["numbers"], Mark.HINT), subject_of(hint))
        self._hint.put((state, hint))
        self._taught |= state.grid.squares(hint["mines"])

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

        record = self._dealt(given(read_mbf(data)), self.variant)
        notes = {NO_GUESS: ""} if self.deals_no_guess.get() else {}
        self.session.open_game(replace(record, notes=notes))
        self.say(gettext("Start on the tick: that square is safe."))

    def export_board(self) -> tuple[str, bytes]:
        """A file's name and contents."""
        from games.mines.formats.mbf import write_mbf

        layout = self.editor.x_ray.get() if self.editor else self.session.state.get().layout
        if layout is None:
            raise InputError(
                gettext("There is no board to export yet: the first click lays the mines.")
            )
        given(layout)  # A draft may have no mine, or no safe square.
        if not (self.session.outcome.get() or self.editor):
            self.session.assist()
            self.say(gettext("The file shows where the mines are, so this game sets no record."))
        return f"mines-{layout.width}x{layout.height}.mbf", write_mbf(layout)

    @property
    def _is_small(self) -> bool:
        return self.session.state.get().grid.area <= LARGEST_ON_THE_PAGE

    def _open(self, setup: Setup) -> None:
        self.session.open_game(self._dealt(setup, self.variant))

    @property
    def _choosing(self) -> Editor | None:
        return self.editor if self.editor and self.editor.draft.get() else None

    def _meet_new_game(self, game_id: object) -> None:
        super()._meet_new_game(game_id)
        self.flag_mode.put(False)
        self._taught = 0

    def _go_beyond(self, hint: Hint) -> None:
        """Hint, pressed again, opens the ticked squares. A guess is the player's to risk."""
        if hint["guess"]:
            text = gettext("Logic can go no further until you risk a square.")
            self.say(
                text, Offer(gettext("Risk it"), partial(self._reveal, hint["guess"]), "Shift+R")
            )
            return
        self._reveal(hint["safe"])
        if not self.session.outcome.get():
            self.thinking.start(self.hint())

    def _reveal(self, cells: list[Cell]) -> None:
        for x, y in cells:
            state = self.session.state.get()
            if state.grid.square((x, y)) & state.flags and not self.session.outcome.get():
                self.move(Move("flag", (x, y)))
            if not state.grid.square((x, y)) & state.opened:
                self.move(Move("open", (x, y)))

    def _as_held(self, size: Size) -> Size:
        """A level is dealt the way up that the screen is."""
        if not size.level:
            return size
        return LEVELS[size.level].turned if self.is_upright() else LEVELS[size.level]

    def _waste(self, move: Move, reason: str) -> None:
        """Quick players waste clicks all the time, so it is said without a sound or a notice."""
        session, hint = self.session, self.hint_shown.get()
        before = session.record.get().wasted
        session.waste_click()
        if move.action != "open" and session.record.get().wasted > before:
            session.note(figures.after_wasting(session.record.get(), move.action))
        self.say(paragraph(reason, hint_text(hint)) if hint else reason, quiet=not hint)

    async def _open_without_guess(self, cell: Cell) -> None:
        move = await self._no_guess_move(self.session.setup.get(), cell)
        if not self.move(move):  # The board has been covered since the click, which still counts.
            self.session.play(move)

    async def _no_guess_move(self, setup: Setup, cell: Cell) -> Move:
        text = gettext("Looking for a board that needs no guess…")
        job = "games.mines.jobs:no_guess_move", rules.write_setup(setup), cell
        return rules.read_move(await self.thinking.ask(text, *job, page_first=True))


def _check_room_for_no_guess(size: Size) -> None:
    """With one safe square, the first click wins."""
    if size.most_mines_with_an_opening < size.mines < size.grid.area - 1:
        raise InputError(
            ngettext(
                "A no-guess board starts with an open area, so {size} takes at most {count} mine.",
                "A no-guess board starts with an open area, so {size} takes at most {count} mines.",
                size.most_mines_with_an_opening,
                size=size.grid,
            )
        )


def _no_room_for_an_opening(size: Size) -> str:
    return ngettext(
        "The first click cannot always open an area on {size} with more than {count} "
        "mine. Use fewer mines, or turn that setting off.",
        "The first click cannot always open an area on {size} with more than {count} "
        "mines. Use fewer mines, or turn that setting off.",
        size.most_mines_with_an_opening,
        size=size.grid,
    )
