"""Sokoban: how many levels of whole collections the solver finishes, beside release 1's.

    python3 -m parlour bench sokoban_table [SET ...]

Both run under Pyodide at the same time, so it takes two cores, and git for release 1's code. Time
is CPU time, and each solution is checked by replay. Results are kept as they come, so a run that
is stopped carries on where it was. A change to the solver starts both afresh.
"""

import time
from collections.abc import Iterator
from pathlib import Path

from bench.sokoban import attempt, boards_in
from bench.tools.table import print_table

QUICK = False
RELEASE_1 = "6d88a67885c278a1dab9fb635ffd2b6c659029f5"
SASQUATCH = [(f"sasquatch-{n}", (f"static/sokoban/sasquatch-{n}.txt", 10.0)) for n in range(1, 10)]
GROUPS = {
    "Not tuned on": dict(SASQUATCH[2:]),
    "Tuned on": dict(SASQUATCH[:2]),
    "Release 1 was tuned on": {
        "boxoban-hard": ("../shared/data/sokoban/boxoban/hard_000.txt", 0.5),
        "microban-1": ("static/sokoban/microban-1.txt", 2.0),
        "microban-2": ("static/sokoban/microban-2.txt", 10.0),
        "xsokoban": ("../shared/data/sokoban/xsb/XSokoban_90.xsb", 10.0),
    },
}
BATCH_SECONDS = 120
SOLVER = ["games/sokoban/solver/*.py", "games/sokoban/bitboards.py", "games/sokoban/deadlock.py"]


def attempt_some(boards: list[str], seconds: float) -> list[tuple[int, float]]:
    """Runs under Pyodide, and stops after a while so that the results can be saved."""
    deadline = time.process_time() + BATCH_SECONDS
    return [attempt(board, seconds) for board in boards if time.process_time() < deadline]


def release_1() -> Path:
    import subprocess
    from io import BytesIO
    from zipfile import ZipFile

    from parlour import cache
    from parlour.project import ROOT

    def unpack(folder: Path) -> None:
        archive = subprocess.check_output(["git", "archive", "--format=zip", RELEASE_1], cwd=ROOT)
        ZipFile(BytesIO(archive)).extractall(folder)

    return cache.entry(f"release-{RELEASE_1[:16]}", unpack)


def solved(name: str, root: Path, boards: list[str], seconds: float) -> int:
    from bench.tools.journal import journal
    from bench.tools.pyodide import in_pyodide

    def batch(done: int) -> object:
        return in_pyodide(attempt_some, boards[done:], seconds, root=root)

    attempts = journal(f"sokoban-{name}-{root.name}", SOLVER, len(boards), batch)
    return sum(bool(steps) for steps, _ in attempts)


def rows(sets: dict[str, tuple[str, float]]) -> Iterator[tuple[str, float, int, int, int]]:
    from concurrent.futures import ThreadPoolExecutor

    from parlour.project import ROOT

    with ThreadPoolExecutor(2) as pool:
        started = []
        for name, (file, seconds) in sets.items():
            if not (ROOT / file).is_file():
                print(f"Skipping {name}: {file} is not there.")
                continue
            boards = boards_in(ROOT / file)
            before, now = [
                pool.submit(solved, name, at, boards, seconds) for at in (release_1(), ROOT)
            ]
            started.append((name, seconds, len(boards), before, now))
        for name, seconds, levels, before, now in started:
            yield name, seconds, levels, before.result(), now.result()


def main(args: list[str]) -> None:
    known = [name for sets in GROUPS.values() for name in sets]
    if unknown := set(args).difference(known):
        raise SystemExit(f"{min(unknown)} is not one of {', '.join(known)}")
    for group, sets in GROUPS.items():
        if table := list(rows({name: sets[name] for name in sets if name in (args or known)})):
            totals = [sum(column) for column in list(zip(*table, strict=True))[2:]]
            header = [group, "Limit s", "Levels", "Release 1", "Now"]
            print_table(header, [*table, ("All", "", *totals)])
