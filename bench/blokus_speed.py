"""Blokparty: what the page and the worker wait for, under Pyodide and beside CPython."""

import time
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from bench._blokus_pace import sample_game, search_seconds
from core.jobs import Job, finish
from core.play.rules import play_out
from games.blokus import jobs, rules
from games.blokus.legal_moves import LegalMoves
from games.blokus.levels import STRONGEST
from games.blokus.pieces import PIECES
from games.blokus.state import State
from games.blokus.variants import FOUR

QUICK = True


def milliseconds(work: Callable[[], object], repeats: int = 1) -> float:
    began = time.process_time()
    for _ in range(repeats):
        work()
    return 1000 * (time.process_time() - began) / repeats


def longest_step(job: Job[object]) -> float:
    marks = [time.process_time(), *(time.process_time() for _ in job), time.process_time()]
    return 1000 * max(later - earlier for earlier, later in pairwise(marks))


def last_move(before: State, state: State) -> str:
    return rules.write_move(state.sides[before.turn or 0].placed[-1])


def timings() -> dict[str, float]:
    states = sample_game(FOUR)
    setup, moves = rules.write_setup(states[0].setup), list(map(last_move, states, states[1:]))
    room, file = LegalMoves(states[20], 0), jobs.write_file(setup, moves).encode()
    padded = file.replace(b")", b";C[]" * 260_000 + b")")
    return {
        "Resume a whole four-colour game": milliseconds(partial(play_out, rules, setup, moves), 10),
        "Playable corners": milliseconds(room.playable_corners, 100),
        "Pieces that fit": milliseconds(room.fitting_pieces, 100),
        "Legal places of one orientation": milliseconds(
            partial(room.origins, PIECES[9].shapes[0]), 1000
        ),
        "Open a file": milliseconds(partial(jobs.read_file, file), 10),
        "Open 1 MB of empty comments": milliseconds(partial(jobs.read_file, padded)),
        "A fixed amount of search, Duo": 1000 * search_seconds("duo"),
        "A fixed amount of search, four colours": 1000 * search_seconds("two"),
        "Longest step of a hint": longest_step(jobs.choose_move(setup, moves[:20], STRONGEST, 0)),
        "Review a whole four-colour game": milliseconds(lambda: finish(jobs.review(setup, moves))),
    }


def main(args: list[str]) -> None:
    # Not at the top, because Pyodide imports this module.
    from bench.tools.pyodide import in_pyodide
    from bench.tools.table import print_table

    fast, slow = timings(), in_pyodide(timings)
    rows = [(name, slow[name], fast[name], slow[name] / fast[name]) for name in fast]
    print_table(["CPU ms", "Pyodide", "CPython", "Ratio"], rows)
