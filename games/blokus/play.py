"""A game of Blokparty in hand: its players, the piece being placed, hints, and undo by turns."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from core.board.marks import Mark
from core.errors import InputError
from core.i18n import gettext
from core.observable import Derived, Observable, Writable
from core.play.occasion import Occasion
from core.play.play import Message, Offer, Play
from core.play.record import Record, digest
from core.play.results import Facts
from games.blokus import results, rules, seats, view, words
from games.blokus.controls import Hand
from games.blokus.opponent import Opponent, pace
from games.blokus.pieces import Placement
from games.blokus.seats import COMPUTERS, EXACT, FRIEND, PERSON, Player, Players
from games.blokus.state import Move, Resign, Setup, State
from games.blokus.variants import FOUR, Seat


class BlokusPlay(Play[Setup, State, Move]):
    game, rules, results = "blokus", rules, results

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        session, state = self.session, self.session.state
        self.notes = session.record.map(lambda record: record.notes)
        self.players = Derived(self._read_players, self.notes, session.setup)
        self.names = self.notes.map(seats.read_names)
        self.to_move = Derived(seats.to_move, state, self.players)
        self.in_hand = Derived(seats.colour_in_hand, state, self.players)
        position = Derived(lambda now, turn: replace(now, turn=turn), state, self.in_hand)
        self.hand = hand = Hand(position)
        self.status = Derived(
            words.status, state, self.players, hand.piece, hand.fitting, hand.preview
        )
        self.opponent = Opponent(self.device, self.move)
        self._hinted: Writable[Placement] = Writable(())
        self.computer_to_move = Derived(
            self._computer_at, session.record, self.to_move, self.locked
        )
        self.is_thinking = Derived(
            lambda player, failure: bool(player) and not failure,
            self.computer_to_move,
            self.opponent.failure,
        )
        self.line = Derived(self._line, self.status, self.opponent.failure)
        if self.occasion is Occasion.REPLAY:
            return
        holder = Derived(lambda *all_: all_, self.game_id, self.in_hand, hand.left)
        holder.subscribe(lambda _: hand.put_back())
        self.status.subscribe(self._give_way)
        self.place.subscribe(lambda _: self._hinted.put(()))
        Derived(view.hint_cells, self._hinted, hand.preview).subscribe(
            lambda cells: self.marks.put(dict.fromkeys(cells, Mark.HINT))
        )
        turn = Derived(lambda *all_: all_, self.computer_to_move, self.place)
        turn.subscribe(lambda _: self.start_opponent())
        self.start_opponent()

    @classmethod
    def new_record(cls, setup: Setup, notes: Mapping[str, str] | None = None) -> Record:
        return replace(super().new_record(setup, notes), started=True)

    @classmethod
    def seated_record(cls, setup: Setup, players: Sequence[Player]) -> Record:
        seed = str(int.from_bytes(os.urandom(3)))
        return cls.new_record(setup, {**seats.write_players(players), seats.SEED: seed})

    @classmethod
    def first_record(cls) -> Record:
        players = seats.against(seats.FIRST_OPPONENT, FOUR)
        return replace(cls.seated_record(Setup(FOUR, free_corners=True), players), started=False)

    @classmethod
    def facts(cls, record: Record, state: State, variant: str) -> Facts:
        return results.facts(record, state)

    @classmethod
    def board_of(cls, record: Record) -> str:
        """The same seed brings the same computer."""
        return digest(f"{record.setup} {seats.read_seed(record.notes)}")

    @classmethod
    def is_replayable(cls, occasion: str, variant: str) -> bool:
        """Every own game starts on the same empty board."""
        return occasion == Occasion.OWN

    @classmethod
    def why_not_sent(cls, record: Record) -> str | None:
        if FRIEND in record.notes.get(seats.SEATS, ""):
            return gettext("A game between friends has no result to beat.")
        return None

    async def deal(self) -> Record:
        setup = self.session.setup.get()
        return self.seated_record(Setup(setup.variant, setup.free_corners), self.players.get())

    def start(self, setup: Setup, players: Sequence[Player]) -> None:
        self.session.open_game(self.seated_record(setup, players))

    async def read_file(self, data: bytes) -> tuple[Record, bool]:
        """With a person in every seat, so that nothing moves. Also whether the file holds more."""
        game = await self.device.run("games.blokus.jobs:read_file", data)
        moves = tuple(game["moves"])
        record = Record(self.game, game["setup"], moves=moves, times=(0,) * len(moves))
        record = replace(record, cursor=len(moves), started=True, assisted=bool(moves))
        return record, "left_out" in game

    def change_player(self, seat: Seat, player: Player) -> None:
        if self.session.outcome.get():
            raise InputError(gettext("The game is over."))
        if self.session.record.get().moves or self.occasion is not Occasion.OWN:
            self.session.assist()
        players = list(self.players.get())
        players[seat] = player
        self.session.note(seats.write_players(players))

    def next_level(self) -> Player | None:
        """The level to offer after a win against the computer."""
        state, players = self.session.state.get(), self.players.get()
        level = results.level_faced(state, players)
        harder = str(int(level) + 1) if level else ""
        won = results.ending(state, players) == "won"
        return harder if won and harder in COMPUTERS else None

    def start_at_level(self, level: Player) -> None:
        players = [each if each == PERSON else max(each, level) for each in self.players.get()]
        self.start(self.session.setup.get(), players)

    def start_opponent(self) -> None:
        """Afresh whenever the position or the seat changes. It rests during a pause."""
        self.opponent.cancel()
        self.opponent.failure.put("")
        if player := self.computer_to_move.get():
            seconds = pace(self.session.state.get(), self.players.get())
            self.opponent.start(self.opponent.take_turn(self.session.record.get(), player, seconds))

    def place_piece(self) -> None:
        if preview := self.hand.preview.get():
            self._check_turn()
            self.move(preview.placement)

    async def hint(self) -> None:
        self._check_turn()
        record, exact = self.session.record.get(), EXACT in self.players.get()
        with self.thinking.about(gettext("Looking for a good move…")):
            move, lead = await self.opponent.advise(record, exact=exact)
        if not isinstance(move, Resign):
            self.hand.lay(move)
            self.advise(words.hint(move, self.session.state.get(), lead), at=move[0])
            self._hinted.put(move)

    def can_undo(self) -> Observable[bool]:
        return self.session.record.map(lambda _: self._last_turn() is not None)

    def undo(self) -> None:
        """Back to a person's last turn, or to just before a resignation."""
        self.session.catch_up()
        if (cursor := self._last_turn()) is not None:
            self.session.seek(cursor)

    def redo(self) -> None:
        """A person's move comes back with the answers that the computer gave."""
        self.session.catch_up()
        record = self.session.record.get()
        turn = self._first_turn_in(range(record.cursor + 1, len(record.moves)))
        self.session.seek(len(record.moves) if turn is None else turn)

    def against_rival(self) -> str | None:
        """Someone who plays both sides can have any result."""
        is_alone = seats.lone_person(self.players.get()) is not None
        return super().against_rival() if is_alone else None

    def _give_way(self, _: object) -> None:
        """A hint's words yield to a new status. An offer stands until a piece is picked up."""
        message = self.message.get()
        if self.hand.piece.get() or not (message and message.offer):
            self.message.put(None)

    def _last_turn(self) -> int | None:
        return self._first_turn_in(range(self.session.record.get().cursor)[::-1])

    def _first_turn_in(self, cursors: range) -> int | None:
        people, moves = seats.people(self.players.get()), self.session.record.get().moves

        def is_a_persons(at: int) -> bool:
            resigns = isinstance(rules.read_move(moves[at]), Resign)
            return resigns or self.session.state_at(at).seat in people

        return next(filter(is_a_persons, cursors), None)

    def _read_players(self, notes: Mapping[str, str], setup: Setup) -> Players:
        """When a game by link is played on as practice, its people are all at this device."""
        players = seats.read_players(notes, setup)
        if self.variant or self.occasion is Occasion.REPLAY:
            return players
        return seats.at_one_device(players)

    def _computer_at(self, record: Record, player: Player | None, locked: bool) -> Player | None:
        """The computer that this device must now play."""
        return player if seats.is_computer(player) and not locked else None

    def _line(self, status: str, failure: str) -> Message:
        if failure:
            return Message(failure, Offer(gettext("Try again"), self.start_opponent, "Shift+R"))
        return Message(status)

    def _check_turn(self) -> None:
        if self.to_move.get() == FRIEND:
            raise InputError(gettext("It is not your turn."))
        if self.to_move.get() != PERSON:
            raise InputError(gettext("It is the computer’s turn."))
