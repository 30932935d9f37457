"""A game by link as all its devices know it, and as one of them saves it."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from core.errors import InputError
from core.i18n import gettext
from core.play.record import Record, digest
from games.blokus import rules, seats
from games.blokus.seats import FRIEND, PERSON, Names, Players
from games.blokus.state import Setup, State
from games.blokus.variants import FOUR, Seat

SENT, HINTS = "sent", "hints"
NOTHING_SENT = -1  # not even an invitation


class SharedGame(NamedTuple):
    setup: Setup
    players: Players  # with a FRIEND for each person
    seed: int  # random, so it also tells this game from all others
    names: Names
    hints: tuple[int, ...]  # by seat: the number of the last move with a hint, or 0
    moves: tuple[str, ...] = ()

    @property
    def board(self) -> str:
        """The same on every device, and for every copy."""
        return digest(f"{rules.write_setup(self.setup)} {' '.join(self.players)} {self.seed}")

    @property
    def people(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.players) if player == FRIEND]

    def seat_in_rematch(self, seat: Seat) -> Seat:
        """The people move up one place, so that another goes first."""
        return self.people[self.people.index(seat) - 1] if seat in self.people else seat

    def rematch(self) -> "SharedGame":
        """The same on every device, so two people who ask for one get one game."""
        names = {self.seat_in_rematch(seat): name for seat, name in enumerate(self.names)}
        moved = tuple(names[seat] for seat in FOUR.seats)
        return SharedGame(self.setup, self.players, self.seed + 1, moved, (0,) * len(self.hints))

    def with_name(self, seat: Seat, name: str) -> "SharedGame":
        names = *self.names[:seat], seats.clean_name(name), *self.names[seat + 1 :]
        return self._replace(names=names)


def new_game(setup: Setup, players: Players, name: str) -> Record:
    """`players` has this device's PERSON, and a FRIEND for each of the others."""
    me = seats.lone_person(players)
    if me is None or FRIEND not in players:
        raise InputError(gettext("A game by link needs one seat for you, and one for a friend."))
    seed, no_hints = int.from_bytes(os.urandom(6)), (0,) * len(FOUR.seats)
    game = SharedGame(setup, _as_friends(players), seed, seats.NO_NAMES, no_hints)
    return record_of(game.with_name(me, name), me, NOTHING_SENT)


def record_of(game: SharedGame, me: Seat | None, sent: int) -> Record:
    """Its id follows from the game, so that a backup from one's other device merges with it."""
    fresh = Record("blokus", rules.write_setup(game.setup), game.board[:12], board=game.board)
    return with_moves(replace(fresh, notes=notes_of(game, me) | {SENT: str(sent)}), game.moves)


def with_moves(record: Record, moves: tuple[str, ...]) -> Record:
    """Moves that go on from those played."""
    times = (*record.times[: record.cursor], *[record.elapsed] * (len(moves) - record.cursor))
    return replace(record, moves=moves, times=times, cursor=len(moves), started=True, paused=False)


def notes_of(game: SharedGame, me: Seat | None) -> dict[str, str]:
    players = [PERSON if seat == me else player for seat, player in enumerate(game.players)]
    own = {seats.SEED: str(game.seed), HINTS: " ".join(map(str, game.hints))}
    return seats.write_players(players) | seats.write_names(game.names) | own


def game_in(record: Record) -> SharedGame:
    setup, notes = rules.read_setup(record.setup), record.notes
    players, seed = _as_friends(seats.read_players(notes, setup)), seats.read_seed(notes)
    return SharedGame(setup, players, seed, seats.read_names(notes), hints_in(notes), record.played)


def seat_in(record: Record) -> Seat | None:
    """None until this device's person has said who they are."""
    return seats.lone_person(seats.read_players(record.notes, rules.read_setup(record.setup)))


def sent_in(record: Record) -> int:
    """How many moves have gone out or come in. Those can no longer be undone."""
    return _number(record.notes.get(SENT, ""), NOTHING_SENT)


def is_unsent(record: Record) -> bool:
    return record.cursor > sent_in(record)


def hints_in(notes: Mapping[str, str]) -> tuple[int, ...]:
    words = [*notes.get(HINTS, "").split(), *[""] * len(FOUR.seats)]
    return tuple(_number(words[seat], 0) for seat in FOUR.seats)


def seat_to_act(states: Sequence[State], players: Players) -> Seat | None:
    """The one device that may add a move: the computer is played by the person before it.

    That follows from the moves alone, so no two devices ever both go on from one position.
    """
    if states[-1].seat is None:
        return None
    people = [seat for seat, player in enumerate(players) if not seats.is_computer(player)]
    turns = (state.seat for state in reversed(states))
    return next((seat for seat in turns if seat in people), max(people, default=None))


def _as_friends(players: Players) -> Players:
    return tuple(FRIEND if player == PERSON else player for player in players)


def _number(text: str, default: int) -> int:
    return int(text) if text.isdecimal() and len(text) < 5 else default
