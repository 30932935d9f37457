"""Sokoban: a year of dailies and some endless maps under Pyodide, each checked by the solver.

python3 -m parlour bench sokoban_daily [DAYS [MAPS]]
"""

import time
from collections.abc import Iterable
from datetime import date, timedelta
from statistics import median

from bench.sokoban import attempt
from bench.tools.table import print_table
from core.jobs import Job, finish
from games.sokoban.bitboards import Maze
from games.sokoban.daily import daily
from games.sokoban.maps.generator import GRADES, generate, search_effort

QUICK = False
FIRST_DAY = date(2026, 12, 25)


def summary(name: str, jobs: Iterable[Job[str]], band: range) -> list[object]:
    boards, times = [], []
    for job in jobs:
        began = time.process_time()
        boards.append(finish(job))
        times.append(time.process_time() - began)
    solved = sum(bool(attempt(board, 10)[0]) for board in boards)
    efforts = [finish(search_effort(Maze.read(board))) for board in boards]
    graded = sum(effort in band for effort in efforts)
    counts = len(boards), len(set(boards)), solved, graded
    return [name, *counts, min(efforts), round(median(efforts)), median(times), max(times)]


def measure(days: int, maps: int) -> list[list[object]]:
    """Runs under Pyodide."""
    dates = (FIRST_DAY + timedelta(day) for day in range(days))
    rows = [summary("daily", (daily(day.isoformat()) for day in dates), GRADES[1].effort)]
    for difficulty, grade in enumerate(GRADES):
        jobs = (generate(difficulty, seed) for seed in range(maps))
        rows.append(summary(f"difficulty {difficulty}", jobs, grade.effort))
    return rows


def main(args: list[str]) -> None:
    from bench.tools.pyodide import in_pyodide

    days, maps = map(int, [*args, *["365", "40"][len(args) :]])
    counts = ["Maps", "Distinct", "Solved", "In grade"]
    header = ["Kind", *counts, "Least effort", "Median effort", "Median CPU s", "Slowest CPU s"]
    print_table(header, in_pyodide(measure, days, maps))
