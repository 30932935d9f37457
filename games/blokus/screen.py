"""The page of Blokparty."""

import os
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from core.board.scene import Scene
from core.errors import InputError
from core.observable import Derived, Observable, Writable, constant
from core.play.clock import short_time
from core.play.record import Record
from core.play.rules import Outcome
from core.saved.slots import OWN
from core.web.board.board import Board
from core.web.board.cursor import Cursor
from core.board.marks import Mark
from core.web.board.tween import Tween
from core.web.dom import notices, sound
from core.web.dom.components import Child, el, when
from core.web.dom.files import FileReceiver
from core.web.dom.keyboard import Action
from core.web.dom.page import Page
from core.web.dom.widgets import button, gauge
from core.web.game.screen import GameScreen, Layout
from games.blokus import opponent, play, results, rules, seats, statistics, view, words
from games.blokus.controls import Hand, middle_of
from games.blokus.levels import STRONGEST
from games.blokus.pieces import Placement
from games.blokus.seats import COMPUTERS, EXACT, PERSON, Player
from games.blokus.state import Move, Resign, Setup, State
from games.blokus.ui import dialogs, import_export, paint, scoreboard
from games.blokus.ui.drag import Carrier
from games.blokus.ui.piece_images import colour_styles
from games.blokus.ui.tray import Tray
from games.blokus.ui.welcome import welcome
from games.blokus.variants import FOUR, Seat

LANDING_SECONDS = 0.6


async def open_screen(page: Page) -> None:
    await BlokusScreen(page).open()


class BlokusScreen(GameScreen[Setup, State, Move]):
    rules = rules
    results = results
    instructions = words.INSTRUCTIONS
    reviews = True

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._hinted: Writable[Placement] = Writable(())

    async def prepare(self, setup: Setup) -> None:
        await paint.load_jewels()

    async def deal(self) -> Record:
        if not hasattr(self, "session"):
            players = seats.against(seats.FIRST_OPPONENT, FOUR)
            return replace(self._record(Setup(FOUR, free_corners=True), players), started=False)
        setup = self.session.setup.get()
        return self._record(Setup(setup.variant, setup.free_corners), self.players.get())

    async def deal_daily(self, day: str) -> Record:
        return replace(await super().deal_daily(day), notes=seats.write_players([PERSON, EXACT]))

    def starts_at_once(self, setup: Setup) -> bool:
        return True

    def start(self, setup: Setup, players: Sequence[Player]) -> None:
        self.session.open_game(self._record(setup, players))

    def reseat(self, seat: Seat, player: Player) -> None:
        if self.session.record.get().moves or self.mode != OWN:
            self.session.assist()
        players = list(self.players.get())
        players[seat] = player
        self.session.note(seats.write_players(players))

    def make_move(self, move: Move) -> None:
        before = self.session.state.get()
        if not self.play(move):
            return
        after = self.session.state.get()
        if after.turn is not None:
            sound.play("place")
            notices.announce(words.pieces_placed(before, after))
            if news := words.newly_out(before, after):
                notices.tell(news)

    async def hint(self) -> None:
        self._insist_on_turn()
        self.message.put("Looking for a good move…")
        exact = EXACT in self.players.get()
        move = await opponent.choose(self.session.record.get(), EXACT if exact else str(STRONGEST))
        if not isinstance(move, Resign):
            self.hand.lay(move)
            where = words.piece_at(move, self.session.state.get())
            self.advise(f"Try the {where}.")
            self._hinted.put(move)

    def can_undo(self) -> Observable[bool]:
        return self.session.record.map(lambda _: play.can_undo(self.session))

    def undo(self) -> None:
        play.undo(self.session)

    def redo(self) -> None:
        play.redo(self.session)

    def finished(self, outcome: Outcome) -> None:
        notices.news.hide()
        if self.sets_records and self.session.first_time("result"):
            statistics.enter(self.records, self.session.state.get(), self.players.get())

    def result_details(self) -> Child:
        return scoreboard.sums(self.session.state.get(), self.players.get())

    def result_actions(self) -> list[Action]:
        state, players = self.session.state.get(), self.players.get()
        if self.mode != OWN:
            actions = [*super().result_actions(), Action("Try again", ["R"], self.restart)]
            won = results.judge(self.session.record.get(), state).success
            return actions if won else actions[::-1]
        actions = [Action("Rematch", ["N"], self.new_game, "sparkles")]
        level = statistics.level_faced(state, players)
        harder = str(int(level) + 1) if level else ""
        if harder in COMPUTERS and statistics.ending(state, players) == "won":
            stronger = [player if player == PERSON else max(player, harder) for player in players]
            step_up = partial(self.start, state.setup, stronger)
            actions.append(Action(f"Play {COMPUTERS[harder]}", ["H"], step_up, "trophy"))
        return actions

    def build(self) -> Layout:
        session, state = self.session, self.session.state
        self.scope.style(colour_styles())
        self.position_key = session.record.map(lambda record: (record.id, record.cursor))
        notes = session.record.map(lambda record: record.notes)
        self.players = Derived(seats.read_players, notes, session.setup)
        self._in_hand = Derived(seats.colour_in_hand, state, self.players)
        self.hand = Hand(Derived(lambda now, turn: replace(now, turn=turn), state, self._in_hand))

        carrier = Carrier(self.hand, self.scope, self._place)
        untouched = Derived(
            lambda record, shape: not (record.started or shape), session.record, self.hand.shape
        )
        carrier.board = board = Board(
            "Blokparty board",
            self._scene(),
            paint.paint,
            carrier.on_pointing,
            one_finger_pans=False,
            overlay=when(untouched, partial(welcome, self)),
            canvas={"on_wheel": carrier.on_wheel},
        )
        gauges = [
            scoreboard.score_gauges(state, self.players, partial(dialogs.show_players, self)),
            gauge("Time", self.elapsed.map(short_time)),
        ]
        layout = Layout(board, gauges, None)
        return layout if self.mode == "replay" else self._for_playing(layout, carrier)

    def _for_playing(self, layout: Layout, carrier: Carrier) -> Layout:
        """All that a replay does without."""
        scope, state, hand = self.scope, self.session.state, self.hand
        holder = Derived(
            lambda record, *rest: (record.id, *rest), self.session.record, self._in_hand, hand.left
        )
        scope.subscribe(holder, lambda _: hand.put_back())
        scope.subscribe(hand.shape, lambda _: layout.board.cursor.put(None))
        scope.subscribe(
            layout.board.cursor, lambda at: hand.aim(middle_of((at,)), 0) if at else None
        )
        scope.subscribe(self.locked, lambda _: carrier.let_go())
        scope.subscribe(self.position_key, lambda _: self._hinted.put(()))
        scope.subscribe(Derived(view.hint_cells, self._hinted, hand.preview), self._mark_hint)
        self.status = Derived(
            words.status, state, self.players, hand.piece, hand.fitting, hand.preview
        )
        # Each move clears the message, so the same words must be put there again.
        told = Derived(lambda *both: both, self.status, self.position_key)
        scope.watch(told, lambda _: self.message.put(self.status.get()))
        opponent.Opponent(self)

        goes_on = Derived(
            lambda over, locked: not (over or locked), self.session.outcome, self.locked
        )
        tray = Tray(hand, carrier, self._place, goes_on)
        cursor = Cursor(layout.board, lambda cell: words.describe_cell(cell, state.get()))
        empty_handed = hand.shape.map(lambda shape: not shape)
        keys = [action._replace(enabled=empty_handed) for action in cursor.arrow_actions()]
        receiver = FileReceiver("Open a game", partial(import_export.open_file, self), ".blksgf")
        actions = self._game_actions(receiver, goes_on)
        menu = Action("Game menu", [], partial(dialogs.show_menu, self, actions), "menu")
        panel = [
            tray.component(),
            scoreboard.other_racks(state, self._in_hand),
            el("div.game-actions", [button(action) for action in actions], receiver),
            carrier.floating_piece(),
        ]
        keys += tray.keys()
        return layout._replace(panel=panel, keys=keys, below=button(menu, "round menu"))

    def _record(self, setup: Setup, players: Sequence[Player]) -> Record:
        seed = str(int.from_bytes(os.urandom(3)))
        return self.new_record(setup, {**seats.write_players(players), seats.SEED: seed})

    def _scene(self) -> Observable[Scene]:
        landed, state = Tween(self.scope), self.session.state
        landing = self.session.record.map(lambda record: record.played[-1:]).map(
            lambda last: rules.read_move(last[0]) if last else None
        )
        self.scope.subscribe(landing, lambda _: landed.run(LANDING_SECONDS))
        return Derived(
            lambda scene, last, held: scene._replace(sprites=last + held),
            state.map(view.position),
            Derived(view.last_pieces, state, landing, landed),
            Derived(view.held_piece, self.hand.preview, self.hand.colour),
        )

    def _game_actions(self, receiver: FileReceiver, goes_on: Observable[bool]) -> list[Action]:
        own = constant(self.mode == OWN)
        return [
            Action("Set up", ["S"], partial(dialogs.set_up, self), "sliders-horizontal", own),
            Action("Players", ["T"], partial(dialogs.show_players, self), "users"),
            Action("Results", ["L"], partial(dialogs.show_results, self), "trophy"),
            Action("Save file", ["Ctrl+S"], partial(import_export.save, self), "download"),
            Action("Open file", ["O"], receiver.pick, "upload"),
            Action("Resign", ["X"], partial(dialogs.resign, self), "flag", goes_on),
        ]

    def _mark_hint(self, cells: Placement) -> None:
        self.board.marks.put(dict.fromkeys(cells, Mark.HINT))

    def _place(self) -> None:
        if preview := self.hand.preview.get():
            self._insist_on_turn()
            self.make_move(preview.placement)

    def _insist_on_turn(self) -> None:
        if seats.to_move(self.session.state.get(), self.players.get()) != PERSON:
            raise InputError("It is the computer’s turn.")
