"""The computer's choice of a move."""

import time
from contextlib import suppress

from core.dice import Dice
from core.jobs import Job, OutOfTimeError, Timer, within
from games.blokus.levels import SECONDS_A_MOVE, Level
from games.blokus.pieces import Placement
from games.blokus.solver.endgame import Endgame, breadth
from games.blokus.solver.position import BitMove
from games.blokus.solver.search import Search
from games.blokus.state import State

OPENING_PIECES = 3
OPENING_NOISE = 1.0  # enough to vary the first pieces among those that are about as good
SOLVABLE_BREADTH = {2: 100, 4: 52}  # by the number of colours
SOLVING_SHARE = 0.6  # of the time for a move; if solving fails, the search has the rest


def choose(
    state: State,
    level: Level,
    dice: Dice,
    seconds: float = SECONDS_A_MOVE,
    timer: Timer = time.monotonic,
) -> Job[Placement | None]:
    """A move for the colour whose turn it is. However short the time, every move gets a glance."""
    if state.turn is None:
        return None
    began = timer()
    opening = len(state.sides[state.turn].placed) < OPENING_PIECES
    noise = max(level.noise, OPENING_NOISE if opening else 0)
    # On the large board, the end is too far off for the network to see that size matters.
    by_size = opening and len(state.sides) > 2
    search = Search(state)
    yield from search.score_moves(
        lambda play: noise * dice.fraction() + by_size * play[0].bit_count()
    )
    if len(search.lines) > 1:
        if level.exact and is_small(state):
            with suppress(OutOfTimeError):
                return (yield from within(solve(state), SOLVING_SHARE * seconds, timer))
        with suppress(OutOfTimeError):
            yield from within(search.deepen(level.visits), began + seconds - timer(), timer)
    return placement_of(search.best.play, state)


def is_small(state: State) -> bool:
    """Whether a position can usually be solved within the time for a move."""
    return breadth(state) <= SOLVABLE_BREADTH[len(state.sides)]


def solve(state: State) -> Job[Placement]:
    """A move that is proven best, however long that takes. The game must not be over."""
    play, _ = yield from Endgame(state).best()
    return placement_of(play, state)


def placement_of(play: BitMove, state: State) -> Placement:
    return tuple(state.variant.grid.cells(play[0]))
