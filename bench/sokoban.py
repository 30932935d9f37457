"""Sokoban: a sample of the shipped levels under Pyodide, the solver beside a plain search.

The plain search is best-first, forwards only, and knows dead squares and nothing more.
"""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from bench.tools.table import print_table
from core.jobs import OutOfTimeError, finish, within
from games.sokoban import api
from games.sokoban.bitboards import Maze
from games.sokoban.maps.generator import search_effort
from games.sokoban.solver import solve_within

QUICK = True
SECONDS = 1.0
SAMPLES = {"microban-1": 12, "microban-2": 12, "sasquatch-1": 8}
"""Every so many levels of each collection."""


def boards_in(path: Path) -> list[str]:
    return [level["board"] for level in api.read_levels(path.read_bytes())]


def attempt(board: str, seconds: float) -> tuple[int, float]:
    """The steps of a solution that came in time and replays to a win, or 0; and the CPU time."""
    began = time.process_time()
    lurd = finish(solve_within(board, seconds, timer=time.process_time))
    spent = time.process_time() - began
    if lurd and not api.replay(board, lurd)["solved"]:
        raise AssertionError(f"{lurd} does not solve\n{board}")
    return len(lurd) if lurd and spent <= seconds else 0, spent


def attempt_plainly(board: str, seconds: float) -> tuple[int, float]:
    began, effort = time.process_time(), 0
    with suppress(OutOfTimeError):
        effort = finish(within(search_effort(Maze.read(board)), seconds, time.process_time))
    return effort, time.process_time() - began


def compare(samples: dict[str, list[str]]) -> list[list[object]]:
    """Runs under Pyodide."""

    def totals(boards: list[str]) -> Iterator[object]:
        for player in attempt, attempt_plainly:
            results = [player(board, SECONDS) for board in boards]
            yield sum(bool(solved) for solved, _ in results)
            yield sum(spent for _, spent in results)

    return [[name, len(boards), *totals(boards)] for name, boards in samples.items()]


def main(args: list[str]) -> None:
    from bench.tools.pyodide import in_pyodide
    from parlour.project import ROOT

    samples = {
        name: boards_in(ROOT / "static" / "sokoban" / f"{name}.txt")[::every]
        for name, every in SAMPLES.items()
    }
    header = ["Set", "Levels", f"Solved in {SECONDS:g} s", "CPU s", "Plain search", "CPU s"]
    print_table(header, in_pyodide(compare, samples))
