"""The daily puzzle: a Duo endgame in which Red can force a win, but only with one or two moves.

Nothing here uses the computer's search or weights, only the rules and what the exact solver
proves, so the computer can get better without changing any day's puzzle.
"""

from collections.abc import Callable, Iterator
from datetime import date
from itertools import islice

from core.dice import Dice
from core.errors import MalformedError
from core.i18n import gettext
from core.jobs import Job
from games.blokus import rules
from games.blokus.grid import Bits
from games.blokus.legal_moves import LegalMoves
from games.blokus.pieces import Placement
from games.blokus.solver.endgame import Endgame
from games.blokus.solver.position import BitMove, Position
from games.blokus.state import Setup, State
from games.blokus.variants import DUO

# Enough to think about, yet quick to solve.
MOVES = range(14, 41)  # Red's legal moves
RIVAL_MOVES = range(10, 41)
MOST_MOVES_TOGETHER = 64
FUTURE_MOVES = range(100, 281)  # all that either colour could still come to play
MOST_FUTURE_PIECES = 18
FEWEST_PIECES_THAT_FIT = 4
MOST_WINNING_MOVES = 2

_MIDDLE_GAME = 20  # moves
_ENDINGS_A_GAME = 5


def puzzle(day: str) -> Job[Setup]:
    try:
        when = date.fromisoformat(day)
    except ValueError as error:
        raise MalformedError(gettext("{text} is not a date.", text=repr(day[:20]))) from error
    generator = _GENERATORS[max(since for since in _GENERATORS if since <= when)]
    return (yield from generator(Dice(f"blokus/{when.isoformat()}")))


def _from_close_games(dice: Dice) -> Job[Setup]:
    while True:
        *_, middle = islice(_close_game(rules.start(Setup(DUO)), dice), _MIDDLE_GAME + 1)
        for _ending in range(_ENDINGS_A_GAME):
            for state in islice(_close_game(middle, dice), 1, None):
                yield None
                if _has_the_right_size(state) and (yield from _is_puzzle(state)):
                    return _with_red_to_move(state)


_GENERATORS: dict[date, Callable[[Dice], Job[Setup]]] = {date.min: _from_close_games}
"""By the first day that each serves. Add a row for a better one; never change an old one."""


def _close_game(state: State, dice: Dice) -> Iterator[State]:
    """Plausible play, until a colour is short of moves. Whoever is behind considers more."""
    while state.turn is not None and not any(side.out for side in state.sides):
        yield state
        position = Position.of(state)
        plays = sorted(position.plays(state.turn))
        if len(plays) < RIVAL_MOVES.start:
            return
        behind = _advantage(position, 0) < 0
        considered = [dice.choice(plays)[0] for _ in range(40 if behind else 12)]
        bits = max(considered, key=lambda bits: 4 * bits.bit_count() + _advantage(position, bits))
        state = rules.apply(state, tuple(DUO.grid.cells(bits)))


def _advantage(position: Position, bits: Bits) -> int:
    """How many more cells lie near the mover's corners than the other's, once it covers these."""
    grid, mover, other = position.grid, position.turn, 1 - position.turn
    own_free = position.frees[mover] & ~(bits | grid.beside(bits))
    own = _near(position.corners[mover] | grid.diagonal(bits), own_free)
    return own - _near(position.corners[other], position.frees[other] & ~bits)


def _near(corners: Bits, free: Bits) -> int:
    near = corners & free
    for _ in range(2):
        near |= DUO.grid.beside(near) & free
    return near.bit_count()


def _has_the_right_size(state: State) -> bool:
    position = Position.of(state)
    mover, other = position.turn, 1 - position.turn
    moves, replies = len(position.plays(mover)), len(position.plays(other))
    if moves not in MOVES or replies not in RIVAL_MOVES or moves + replies > MOST_MOVES_TOGETHER:
        return False
    futures = [position.future_plays(colour) for colour in DUO.colours]
    return (
        sum(map(len, futures)) in FUTURE_MOVES
        and sum(len({piece for _, piece in plays}) for plays in futures) <= MOST_FUTURE_PIECES
        and len(LegalMoves(state, mover).fitting_pieces()) >= FEWEST_PIECES_THAT_FIT
    )


def _is_puzzle(state: State) -> Job[bool]:
    """Few moves win, and placing the largest piece that fits is not enough to find one."""
    endgame = Endgame(state)
    winning: list[BitMove] = []
    for play in endgame.plays:
        if (yield from endgame.secures(play, 1)):
            winning.append(play)
            if len(winning) > MOST_WINNING_MOVES:
                return False
    largest = max(bits.bit_count() for bits, _ in endgame.plays)
    obvious = [play for play in endgame.plays if play[0].bit_count() == largest]
    return bool(winning) and 3 * sum(play in winning for play in obvious) <= len(obvious)


def _with_red_to_move(state: State) -> Setup:
    """On Yellow's turn, swap the colours and turn the board round, so that the starts match."""
    last = DUO.grid.size - 1

    def turned(placement: Placement) -> Placement:
        return tuple(sorted((last - x, last - y) for x, y in placement))

    sides = state.sides[::-1] if state.turn else state.sides
    pieces = tuple(
        (colour, turned(placement) if state.turn else placement)
        for colour, side in enumerate(sides)
        for placement in side.placed
    )
    return Setup(DUO, pieces=pieces)
