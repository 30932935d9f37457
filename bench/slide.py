"""Slide's solver under Pyodide: Korf's positions, larger boards, and the hint on 10×10.

By CPU time. With `wall`, by the clock, as the API counts; that needs a quiet machine.
"""

import json
import time
from pathlib import Path
from statistics import mean

from bench.tools.table import print_table
from core.dice import Dice
from core.jobs import finish
from games.slide import hints
from games.slide.position import Position, Size, checked, shuffled
from games.slide.solver import method, patterns, portfolio

QUICK = False
SECONDS = 1.0
LARGER = {Size(5, 5): 5, Size(7, 7): 3, Size(10, 10): 3}


def measure(korf: list[tuple[list[int], int]], wall: bool) -> list[list[list[object]]]:
    """Runs under Pyodide."""
    timer = time.perf_counter if wall else time.process_time

    def compare(name: str, cases: list[tuple[Position, int]]) -> list[object]:
        lengths, times, proven = [], [], 0
        for position, _ in cases:
            began = timer()
            best = finish(portfolio.solve(position, SECONDS, timer=timer))
            times.append(timer() - began)
            assert position.after(best.moves).solved
            lengths.append(len(best.moves))
            proven += best.proven
        baseline = mean(length for _, length in cases)
        ratio = f"{mean(lengths) / baseline:.3f}"
        return [name, len(cases), float(mean(lengths)), float(baseline), ratio, proven, max(times)]

    began = timer()
    finish(patterns.partitions(Size(4, 4)))
    tables, dice, rows = timer() - began, Dice(1), []
    if korf:
        cases = [(checked(tiles, 4), shortest) for tiles, shortest in korf]
        rows.append(compare("Korf, against the shortest", cases))
    for size, count in LARGER.items():
        positions = [shuffled(size, dice) for _ in range(count)]
        cases = [(each, len(finish(method.solve(each)))) for each in positions]
        rows.append(compare("{}×{}, against the method".format(*size), cases))

    position, slowest = shuffled(Size(10, 10), dice), 0.0
    while not position.solved:
        began = timer()
        position = position.after([hints.lesson(position).tile])
        slowest = max(slowest, timer() - began)
    return [rows, [["The 4×4 tables", tables, 2], ["The slowest hint of a 10×10 game", slowest, 1]]]


def main(args: list[str]) -> None:
    from bench.tools.pyodide import in_pyodide
    from parlour.project import ROOT

    files = [Path(each) for each in args if each != "wall"]
    path = files[0] if files else ROOT.parent / "shared" / "data" / "slide" / "korf.json"
    cases = json.loads(path.read_text()) if path.exists() else []
    korf = [(each["tiles"], each["shortest"]) for each in cases]
    solutions, times = in_pyodide(measure, korf, "wall" in args)
    header = ["Positions", "Count", "Moves", "Baseline", "× baseline", "Proven", "Slowest, s"]
    print_table(header, solutions)
    print_table(["", "Seconds", "Budget"], times)
