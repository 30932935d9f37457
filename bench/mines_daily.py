"""Minesweeper: a year of dailies, each cleared without a guess by the exact solver."""

import time
from datetime import date, timedelta
from statistics import median

from bench.tools.table import print_table
from core.jobs import finish
from games.mines import jobs, rules
from games.mines.solver.odds import analyse
from games.mines.solver.position import Position

QUICK = True


def needs_no_guess(written: str) -> bool:
    setup = rules.read_setup(written)
    assert setup.layout
    assert setup.start
    layout, grid = setup.layout, setup.size.grid
    opened, safe, mines = 0, grid.square(setup.start), 0
    while safe:
        opened |= layout.opened_by(safe)
        seen = Position(grid, layout.numbers, grid.all ^ opened, setup.size.mines, mines=mines)
        *_, safe, mines = finish(analyse(seen)).position
    return opened == layout.safe


def main(args: list[str]) -> None:
    first = date.fromisoformat(args[0]) if args else date.today()
    setups, times = [], []
    for offset in range(365):
        began = time.process_time()
        setups.append(finish(jobs.daily(str(first + timedelta(offset)))))
        times.append(1000 * (time.process_time() - began))
    cleared = sum(map(needs_no_guess, setups))
    print_table(
        ["Days", "Different", "Cleared by logic", "Median CPU ms", "Worst CPU ms"],
        [(len(setups), len(set(setups)), cleared, median(times), max(times))],
    )
    if cleared < len(setups):
        raise SystemExit("A daily board needs a guess.")
