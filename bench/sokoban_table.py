"""Sokoban: how many levels of whole collections the solver finishes under Pyodide.

    python3 -m parlour bench sokoban_table [SET ...]

Time is CPU time, and each solution is checked by replay. Results are kept as they come, so a run
that is stopped carries on where it was. A change to the solver starts afresh. With no names it
runs the sets in TABLE; any shipped collection, such as sasquatch-2, can be named too.
"""

import time
from statistics import median

from bench.sokoban import attempt, boards_in
from bench.tools.table import print_table

QUICK = False
TABLE = {
    "boxoban-hard": ("../shared/data/sokoban/boxoban/hard_000.txt", 0.5),
    "microban-1": ("static/sokoban/microban-1.txt", 2.0),
    "microban-2": ("static/sokoban/microban-2.txt", 10.0),
    "sasquatch-1": ("static/sokoban/sasquatch-1.txt", 10.0),
    "xsokoban": ("../shared/data/sokoban/xsb/XSokoban_90.xsb", 10.0),
}
BATCH_SECONDS = 30
SOLVER = ["games/sokoban/solver/*.py", "games/sokoban/bitboards.py", "games/sokoban/deadlock.py"]


def attempt_some(boards: list[str], seconds: float) -> list[tuple[int, float]]:
    """Runs under Pyodide, and stops after a while so that the results can be saved."""
    deadline = time.process_time() + BATCH_SECONDS
    return [attempt(board, seconds) for board in boards if time.process_time() < deadline]


def results(name: str, boards: list[str], seconds: float) -> list[tuple[int, float]]:
    from bench.tools.journal import journal
    from bench.tools.pyodide import in_pyodide

    def batch(done: int) -> object:
        return in_pyodide(attempt_some, boards[done:], seconds)

    return journal(f"sokoban-{name}", SOLVER, len(boards), batch)


def main(args: list[str]) -> None:
    from parlour.project import ROOT

    rows = []
    for name in args or TABLE:
        file, seconds = TABLE.get(name, (f"static/sokoban/{name}.txt", 10.0))
        if not (ROOT / file).is_file():
            print(f"Skipping {name}: {file} is not there.")
            continue
        attempts = results(name, boards_in(ROOT / file), seconds)
        times = [spent for steps, spent in attempts if steps] or [0.0]
        solved = sum(bool(steps) for steps, _ in attempts)
        rows.append((name, seconds, f"{solved} of {len(attempts)}", median(times), max(times)))
    print_table(["Set", "Limit s", "Solved", "Median s", "Slowest s"], rows)
