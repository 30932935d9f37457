"""A game by link in hand: whose device may move, and what has not been sent."""

from collections.abc import Awaitable, Callable, Mapping
from itertools import accumulate
from typing import Any

from core.board.marks import Mark
from core.errors import InputError
from core.i18n import gettext
from core.observable import Derived
from core.play.play import Message
from core.play.record import Record
from core.play.results import Facts
from core.play.rules import Cell
from core.saved.summary import THEIRS, TURN, UNSENT, YOURS
from core.words import paragraph
from games.blokus import rules, seats
from games.blokus.by_link import shared, words
from games.blokus.by_link.links import Link, write_link
from games.blokus.by_link.shared import SENT
from games.blokus.play import BlokusPlay
from games.blokus.seats import PERSON, Player
from games.blokus.state import Move, State
from games.blokus.variants import Seat
from games.blokus.words import your_turn


class FriendsPlay(BlokusPlay):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        record = self.session.record
        self.shared = record.map(shared.game_in)
        self.me = self.players.map(seats.lone_person)
        self.unsent = record.map(shared.is_unsent)
        self.acts_here = record.map(lambda _: self._acts_here())
        self.can_move = Derived(lambda can, who: can and who == PERSON, self.can_move, self.to_move)
        self.line = Derived(self._with_news, self.line, record, self.hand.piece)

    @classmethod
    def facts(cls, record: Record, state: State, variant: str) -> Facts:
        """An ending that nobody else knows of yet is still under way."""
        facts, players = super().facts(record, state, variant), _players(record, state)
        me, names = seats.lone_person(players), seats.read_names(record.notes)
        friends = ", ".join(name for seat, name in enumerate(names) if name and seat != me)
        about = {**facts.about, "friends": friends}
        if facts.result and not shared.is_unsent(record):
            return facts._replace(about=about)
        return Facts("", {**about, TURN: _turn(record, state)}, facts.moves)

    @property
    def why_no_record(self) -> str | None:
        return None

    def move(self, move: Move, *, starts_clock: bool = True) -> bool:
        if not self._acts_here():
            raise InputError(gettext("It is not your turn."))
        return super().move(move, starts_clock=starts_clock)

    def advise(
        self, text: str, marks: Mapping[Cell, Mark] | None = None, at: Cell | None = None
    ) -> None:
        """The others are told, even if the move is undone."""
        game, me = self.shared.get(), self.me.get()
        hints = tuple(
            max(last, len(game.moves) + 1) if seat == me else last
            for seat, last in enumerate(game.hints)
        )
        self.session.note(shared.notes_of(game._replace(hints=hints), me))
        super().advise(text, marks, at)

    def undo(self) -> None:
        """An ending that was never sent is dropped, where other games would keep it."""
        had_ended = self.session.outcome.get()
        super().undo()
        if had_ended and not self.session.outcome.get():
            self.session.open_game(self.session.snapshot().without_undone())

    def restart(self) -> None:
        raise InputError(gettext("A game by link cannot be restarted."))

    def take_seat(self, seat: Seat, name: str) -> None:
        self.session.catch_up()
        game, me = self.shared.get(), self.me.get()
        if me is not None and me != seat:
            if self.unsent.get() and game.moves:
                raise InputError(gettext("Send or undo your move before you change seats."))
            game = game.with_name(me, "")
        self.session.note(shared.notes_of(game.with_name(seat, name or game.names[seat]), seat))
        self.session.open_game(self.session.snapshot().without_undone())

    async def send(self, share: Callable[[str], Awaitable[bool]]) -> None:
        """`share` gets the payload, and says whether it went.

        The moves are fixed first, since the tab may never come back from the chat program.
        An ending is fixed only once it has gone, since nothing reopens it.
        """
        session = self.session
        session.catch_up()
        record, me = session.record.get(), self.me.get()
        if me is None:
            raise InputError(gettext("Choose your seat first."))
        self.message.put(None)
        if not session.outcome.get():
            session.note({SENT: str(record.cursor)})
        went = await share(write_link(Link(self.shared.get(), me)))
        session.catch_up()
        if session.record.get().played == record.played and (went or not session.outcome.get()):
            session.note({SENT: str(record.cursor if went else shared.sent_in(record))})

    def _states(self) -> list[State]:
        return [self.session.state_at(at) for at in range(self.session.record.get().cursor + 1)]

    def _seat_to_act(self) -> Seat | None:
        return shared.seat_to_act(self._states(), self.players.get())

    def _acts_here(self) -> bool:
        return self._seat_to_act() in seats.people(self.players.get())

    def _computer_at(self, record: Record, player: Player | None, locked: bool) -> Player | None:
        return super()._computer_at(record, player, locked or not self._acts_here())

    def _last_turn(self) -> int | None:
        record = self.session.record.get()
        return self._first_turn_in(range(max(shared.sent_in(record), 0), record.cursor)[::-1])

    def _with_news(self, line: Message, record: Record, holding: object) -> Message:
        game, me, seat = self.shared.get(), self.me.get(), self._seat_to_act()
        if me is None:
            return Message(gettext("Say which player you are, and this device will remember."))
        unsent = shared.is_unsent(record)
        if seat is None or line.offer or holding or (seat == me and self.to_move.get() != PERSON):
            return line
        news = words.since_last_turn(game, self._states(), me)
        if seat != me:
            return Message(paragraph(news, words.waiting(game, seat, unsent=unsent)))
        return Message(paragraph(news, your_turn(self.session.state.get()))) if news else line


def _players(record: Record, state: State) -> seats.Players:
    return seats.read_players(record.notes, state.setup)


def _turn(record: Record, state: State) -> str:
    players = _players(record, state)
    player = seats.to_move(state, players)
    if player == PERSON or PERSON not in players:
        return YOURS
    if shared.is_unsent(record):
        return UNSENT
    if not seats.is_computer(player):
        return THEIRS
    moves = map(rules.read_move, record.played)
    states = list(accumulate(moves, rules.apply, initial=rules.start(state.setup)))
    return YOURS if shared.seat_to_act(states, players) in seats.people(players) else THEIRS
