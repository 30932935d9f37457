"""The page of Emoji Minesweeper."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from core.dice import Dice
from core.errors import IllegalMoveError, InputError
from core.jobs import OutOfTimeError, finish, within
from core.observable import Derived, Observable, Writable, constant
from core.play.record import Record
from core.play.rules import Cell, Outcome
from core.routes import SHARED_OCCASIONS
from core.saved.slots import OWN
from core.web.dom import notices, sound
from core.web.dom.components import Child, el, when
from core.web.dom.files import download, read_bytes
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.game.screen import GameScreen, Layout
from core.web.runtime.browser import Js, local_time, now
from games.mines import results, rules, statistics, view
from games.mines.layout import deal
from games.mines.rules import State
from games.mines.setup import LEVELS, Move, Setup, Size, given
from games.mines.ui import panel
from games.mines.ui.board import Field
from games.mines.ui.cats import tumbling_cats
from games.mines.probabilities import SECONDS_ON_THE_PAGE, Adviser, on_the_worker
from games.mines.ui.settings import Settings

if TYPE_CHECKING:
    from games.mines.editor import Editor

DEBUG = "debug"
MODES = (DEBUG,)


async def open_screen(page: Page) -> None:
    await MinesScreen(page).open()


class MinesScreen(GameScreen[Setup, State, Move]):
    rules = rules
    results = results
    reviews = True
    instructions = (
        "Open every square that is not a mine. A number tells how many mines it touches. The first "
        "square that you open is safe; on a given board, start on the tick.",
        "To flag a mine: right-click, Ctrl-click, press long, or turn on flag mode. When a number "
        "has all its flags, click it to open the rest of its neighbours. That is a chord, and the "
        "middle button or both buttons do it too.",
        "A no-guess board can be cleared by logic alone. A game sets no record after a hint, the "
        "probabilities or an undo, or on a board that you have seen.",
    )

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.debug = self.mode == DEBUG
        self.deals = self.mode not in SHARED_OCCASIONS
        self.settings = Settings()
        self.editor: Editor | None = None
        self._dealing = Writable(False)  # while the worker looks for a no-guess board
        self._record_changes = Writable(0)

    def build(self) -> Layout:
        session, scope = self.session, self.scope
        game_id = session.record.map(lambda record: record.id)
        if self.debug:
            from games.mines.editor import Editor

            self.editor = Editor(scope, session.state, self._open_game)
        self.records_held: Observable[list[str]] = Derived(
            self._records_held, game_id, session.outcome, self._record_changes
        )
        self.adviser = Adviser(self)
        extras = Derived(
            lambda hint, risks, x_ray, held: view.Extras((), hint, risks, x_ray, bool(held)),
            self.adviser.hint,
            self.adviser.risks,
            self.editor.x_ray if self.editor else constant(None),
            self.records_held,
        )
        takes_clicks = Derived(lambda *busy: not any(busy), session.outcome, self._dealing)
        self.field = Field(scope, session.state, extras, self.settings, takes_clicks, self._attempt)
        scope.subscribe(game_id, lambda _: self.field.show_new_board())
        scope.next_frame(self.field.show_new_board)
        scope.watch(session.setup, _wake_worker_if_needed)
        cats = Writable(False)
        return Layout(
            self.field.board,
            panel.gauges(self),
            panel.side_panel(self),
            [*self.field.keys(), *panel.keys(self, cats)],
            above=panel.emoji_buttons(self),
            below=when(cats, tumbling_cats),
            title=panel.title(self),
        )

    # New games.

    async def deal(self) -> Record:
        last = self.session.setup.get() if hasattr(self, "session") else Setup(LEVELS["beginner"])
        return self.new_record(Setup(last.size, last.no_guess))

    def new_record(self, setup: Setup, notes: Mapping[str, str] | None = None) -> Record:
        if self.debug and not setup.layout:  # There must be mines to show before the first click.
            width, height, mines = setup.size
            setup = given(deal(setup.size.grid, mines, (width // 2, height // 2), Dice()))
        return replace(super().new_record(setup, notes), assisted=self.debug)

    def begin(self, size: Size | None = None, *, no_guess: bool | None = None) -> None:
        """A new game like this one, except for what is named."""
        last = self.session.setup.get()
        self._open_game(Setup(size or last.size, last.no_guess if no_guess is None else no_guess))

    def restart(self) -> None:
        record = self.session.record.get()
        again = self.new_record(rules.same_board(self.session.state.get()), record.notes)
        self.session.open_game(replace(again, assisted=record.assisted or record.started))

    def undo(self) -> None:
        session, record = self.session, self.session.record.get()
        explored = session.state_at(len(record.moves)).layout if record.started else None
        session.undo()
        # Undoing a restart brings back a game on a board that may have been explored since.
        seen = explored and explored == session.state.get().layout and not session.outcome.get()
        if record.cursor or seen:
            session.assist()

    def _open_game(self, setup: Setup) -> None:
        self.session.open_game(self.new_record(setup))

    # Moves.

    def _attempt(self, move: Move) -> None:
        state = self.session.state.get()
        if self.editor and self.editor.draft.get():
            self.editor.turn_over(move.cell)
            return
        try:
            rules.targets(state, move)
        except IllegalMoveError as refusal:
            # Quick players waste clicks all the time, so this is said without a sound or a notice.
            self.session.waste_click()
            if not self.adviser.hint.get():
                self.message.put(el("span.soft", str(refusal)))
            return
        if move.action == "open" and state.layout is None:
            self._open_first(state.setup, move.cell)
        else:
            self._make(move)

    def _open_first(self, setup: Setup, cell: Cell) -> None:
        grid, mines = setup.size.grid, setup.size.mines
        if not setup.no_guess:
            opening = self.settings.opening.get()
            self._make(Move("open", cell, deal(grid, mines, cell, Dice(), opening=opening)))
            return
        from games.mines.generator import no_guess_layout

        try:  # Most boards take a few milliseconds. Only the others wait for the worker.
            job = no_guess_layout(grid, mines, cell, Dice())
            self._make(Move("open", cell, finish(within(job, SECONDS_ON_THE_PAGE, now))))
        except OutOfTimeError:
            self.thinking.start(self._open_first_slowly(setup, cell))

    async def _open_first_slowly(self, setup: Setup, cell: Cell) -> None:
        self._dealing.put(True)
        self.message.put("Looking for a board that needs no guess…")
        try:
            written = await on_the_worker("no_guess_move", rules.write_setup(setup), cell)
        finally:
            self._dealing.put(False)
            self.message.put(None)
        self._make(rules.read_move(written))

    def _make(self, move: Move) -> None:
        session, before = self.session, self.session.state.get()
        if not self.play(move, starts_clock=move.action != "flag"):
            return
        if move.layout and self.mode == OWN and session.first_time("played"):
            statistics.count_played(self.records, before.setup)
        if not session.outcome.get():
            sound.play("mark" if move.action == "flag" else "tick")
            notices.announce(view.describe_move(before, session.state.get(), move.cell))

    async def hint(self) -> None:
        await self.adviser.give_hint()

    # The end.

    def finished(self, outcome: Outcome) -> None:
        session = self.session
        if outcome == "won" and self.sets_records and session.first_time("won"):
            statistics.count_win(
                self.records, session.setup.get(), session.record.get(), local_time()
            )
            self._record_changes.set(lambda count: count + 1)

    def result_details(self) -> Child:
        state = self.session.state.get()
        if state.detonated or not state.layout:
            return self.adviser.verdict()
        return panel.figures(self, state.layout.three_bv)

    def result_actions(self) -> list[Action]:
        actions = super().result_actions()
        if self.debug:
            actions[0] = actions[0]._replace(label="New game")
        if self.session.outcome.get() == "lost":
            actions.append(Action("Take it back", ["U"], self.undo, "undo-2"))
            actions.append(Action("Retry board", ["R"], self.restart, "rotate-ccw"))
        return actions

    def _records_held(self, game_id: str, outcome: Outcome | None, _: int) -> list[str]:
        if outcome != "won":
            return []
        return statistics.records_held(self.records, self.session.setup.get(), game_id)

    # Dialogs and files.

    def ask_for_size(self) -> None:
        from games.mines.ui.dialogs import ask_for_size

        def begin(size: Size) -> None:
            self.settings.custom.put(rules.write_setup(Setup(size)))
            self.begin(size)

        ask_for_size(self.page, rules.read_setup(self.settings.custom.get()).size, begin)

    def show_stats(self) -> None:
        from games.mines.ui.dialogs import show_stats

        show_stats(self.page, self.records, self.session.setup.get().no_guess, self._record_changes)

    async def import_board(self, file: Js) -> None:
        from games.mines.formats.mbf import LARGEST_FILE, read_mbf

        self._open_game(given(read_mbf(await read_bytes(file.slice(0, LARGEST_FILE + 1)))))
        self.message.put("Start on the tick: that square is safe.")

    def export(self) -> None:
        from games.mines.formats.mbf import write_mbf

        layout = self.session.state.get().layout
        if layout is None:
            raise InputError("There is no board to export yet: the first click lays the mines.")
        if not self.session.outcome.get():
            self.session.assist()
            self.message.put("The file shows where the mines are, so this game sets no record.")
        download(f"mines-{layout.width}x{layout.height}.mbf", write_mbf(layout))


def _wake_worker_if_needed(setup: Setup) -> None:
    """A custom no-guess board may take long enough to need it at the first click."""
    if setup.no_guess and not (setup.layout or setup.size.level):
        from core.web.runtime import worker

        worker.warm_up()
