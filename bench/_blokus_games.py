"""What the Blokparty benchmarks share: players, whole games, and series that can resume."""

import time
from collections.abc import Callable, Sequence
from math import sqrt
from typing import TypedDict

from bench.tools.journal import journal
from bench.tools.table import print_table
from core.dice import Dice
from core.jobs import finish
from games.blokus import rules
from games.blokus.levels import LEVELS
from games.blokus.pieces import Placement
from games.blokus.scoring import seat_totals
from games.blokus.solver import bot
from games.blokus.state import Setup, State
from games.blokus.variants import Seat, Variant

Player = Callable[[State], Placement | None]


class Result(TypedDict):
    lead: int  # the first-named player's, over the best of the others
    seconds: float  # the CPU time that our side had for each move
    moves: list[str]


def computer(level: int, seed: int, seconds: float) -> Player:
    """Timed by CPU time, so that a busy machine does not weaken it."""
    dice = Dice(f"{level}/{seed}")
    return lambda state: finish(bot.choose(state, LEVELS[level], dice, seconds, time.process_time))


def play(variant: Variant, player: Player, rival: Player, seat: Seat, seconds: float) -> Result:
    """One game, with `player` in the given seat and `rival` in every other."""
    state = rules.start(Setup(variant))
    moves: list[str] = []
    while state.turn is not None:
        move = (player if state.seat == seat else rival)(state)
        if move is None:
            raise RuntimeError(f"A player passed although it could move, after {' '.join(moves)}")
        state = rules.apply(state, move)
        moves.append(rules.write_move(move))
    totals = seat_totals(state)
    best_rival = max(totals[other] for other in variant.seats if other != seat)
    return {"lead": totals[seat] - best_rival, "seconds": seconds, "moves": moves}


def series(name: str, games: int, game: Callable[[int], Result] | None) -> list[Result]:
    """The results of numbered games, playing those that are missing if `game` is given."""
    sources = ["games/blokus/levels.py", "games/blokus/solver/*.py"]
    return journal(f"blokus-{name}", sources, games, lambda number: game and [game(number)])


def report(matches: Sequence[tuple[str, list[Result]]]) -> None:
    header = ["Match", "Games", "Won", "Drawn", "Lost", "Score", "95% interval", "Mean lead"]
    rows = [(name, *_summary(results)) for name, results in matches if results]
    print_table([*header, "Different games", "CPU s a move"], rows)


def _summary(results: list[Result]) -> tuple[object, ...]:
    leads, games = [result["lead"] for result in results], len(results)
    won, drawn = sum(lead > 0 for lead in leads), leads.count(0)
    score = (won + drawn / 2) / games
    low, high = _wilson(score, games)
    return (
        *(games, won, drawn, games - won - drawn),
        *(f"{score:.1%}", f"{low:.0%} to {high:.0%}", sum(leads) / games),
        len({tuple(result["moves"]) for result in results}),
        max(result["seconds"] for result in results),
    )


def _wilson(score: float, games: int, z: float = 1.96) -> tuple[float, float]:
    centre = score + z * z / (2 * games)
    spread = z * sqrt(score * (1 - score) / games + z * z / (4 * games * games))
    return (centre - spread) / (1 + z * z / games), (centre + spread) / (1 + z * z / games)
