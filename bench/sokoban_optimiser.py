"""Sokoban: how often the optimiser reaches the true minimum, and how it removes detours.

Under Pyodide, with limits in CPU time. The minima are read from ../shared/data/sokoban, and
the long solutions from Debian's cavepacker-data. With `long`, it runs only those.
"""

import json
import random
import time
from importlib import import_module
from pathlib import Path

from bench.sokoban_par import STATIC, shipped
from bench.tools.table import print_table
from core.jobs import finish
from games.sokoban import rules, solver
from games.sokoban.formats.levels import read_board
from games.sokoban.formats.lurd import read_lurd
from games.sokoban.optimiser import optimise
from games.sokoban.paths import walk
from games.sokoban.rules import STEPS, State
from games.sokoban.scores import GOALS, score
from games.sokoban.steps import beside, by_push

QUICK = False
SHORTEST = STATIC.parents[1] / "shared/data/sokoban/skinner/Microban_shortest.json"
SECONDS, LONG_SECONDS = 2, 10
CAVEPACKER = Path("/usr/share/games/cavepacker/maps")
LONG_SOLUTIONS = 6
BACK = dict(zip("lurd", "rdlu", strict=True))


def start_of(collection: str, number: int) -> State:
    return rules.start(rules.read_setup(shipped(collection).items[number - 1].setup))


def minima(known: list[dict[str, int]]) -> list[list[object]]:
    """For each goal: the levels, those at the minimum, those proven, and false proofs."""
    counts = {goal: [0, 0, 0, 0] for goal in GOALS}
    for level in known:
        start = start_of("microban-1", level["level"])
        lurd = finish(solver.solve(board := rules.write_position(start)))
        for goal in GOALS:
            found, proven = finish(optimise(board, lurd, goal, SECONDS, time.process_time))
            assert rules.is_solution(start.level, found.lower())
            is_least = score(found, goal)[0] == level[goal]
            for at, counted in enumerate((True, is_least, proven, proven and not is_least)):
                counts[goal][at] += counted
    return [[goal, *counts[goal]] for goal in GOALS]


def detour(state: State, chance: random.Random) -> str:
    """A box pushed away and back if that can be done, or else a walk there and back."""
    pushes = [(box, step) for box in sorted(state.boxes) for step in STEPS]
    for box, step in chance.sample(pushes, min(len(pushes), 12)):
        there = walk(state, beside(box, BACK[step]))
        if there is not None and (target := beside(box, step)) in state.free:
            pushed = rules.follow(state, there + step)
            if pushed.astray and (around := walk(pushed, beside(target, step))) is not None:
                undone = rules.follow(pushed, around + BACK[step])
                if undone.astray and (home := walk(undone, state.hero)) is not None:
                    return there + step + around + BACK[step] + home
    there = walk(state, chance.choice(sorted(state.free))) or ""
    return there + "".join(BACK[step] for step in reversed(there))


def padded(start: State, lurd: str, least: int) -> str:
    chance, state, moves, steps = random.Random(1), start, by_push(lurd), ""
    for made, move in enumerate(moves, 1):
        for _ in range(50):
            if len(steps) < least * made // len(moves):
                steps += detour(state, chance)
        steps += move
        state = rules.apply(state, move)
    return rules.follow(start, steps).last


def detours(level: str, steps: str) -> list[object]:
    start = rules.start(read_board(level))
    lurd = rules.follow(start, steps).last
    long = padded(start, lurd, max(1000, 3 * len(lurd)))
    began, removed = time.process_time(), None
    board, found = rules.write_position(start), long
    for best in optimise(board, long, "moves", LONG_SECONDS, time.process_time):
        found = str(best)
        if removed is None and len(found) <= len(lurd):
            removed = time.process_time() - began
    assert rules.is_solution(start.level, found.lower())
    megabytes = import_module("pyodide_js")._module.HEAP8.length // 2**20
    return [len(start.boxes), len(lurd), len(long), len(found), removed, megabytes]


def steps_in(path: Path) -> str:
    return "".join(read_lurd(path.read_text()))


def main(args: list[str]) -> None:
    from bench.tools.pyodide import in_pyodide

    header = ["Goal", "Levels", f"At the minimum in {SECONDS} s", "Proven", "Wrongly proven"]
    if args != ["long"]:
        print_table(header, in_pyodide(minima, json.loads(SHORTEST.read_text())))
    long = [path for path in sorted(CAVEPACKER.glob("*.sol")) if 1000 <= len(steps_in(path)) < 5000]
    rows = [
        [
            path.stem,
            *in_pyodide(detours, path.with_suffix(".sok").read_text("latin-1"), steps_in(path)),
        ]
        for path in long[:: len(long) // LONG_SOLUTIONS + 1]
    ]
    print_table(
        ["Level", "Boxes", "Moves", "Padded", "Optimised", "Detours gone, s", "Heap, MB"], rows
    )
