"""Makes par for the shipped levels: python3 -m bench.sokoban_par [--again] [COLLECTION ...]

Each level is written as it is done, and another run goes on from there.
"""

import argparse
import sys
import time
from pathlib import Path

from core.jobs import finish
from games.sokoban import rules, solver
from games.sokoban.maps import collections
from games.sokoban.maps.names import FIRST, SHIPPED
from games.sokoban.maps.par import Par, par_path, read_pars, write_pars
from games.sokoban.optimiser import optimise
from games.sokoban.scores import GOALS, Goal, Optimised, score

STATIC = Path(__file__).parents[1] / "static"


def shipped(name: str) -> collections.Collection:
    if name == FIRST:
        return collections.lessons_collection()
    return collections.read_shipped(name, (STATIC / "sokoban" / f"{name}.txt").read_text("utf-8"))


def is_settled(par: Par) -> bool:
    return bool(par) and all(each.proven for each in par.values())


def improved(setup: str, par: Par, seconds: float) -> Par:
    """Each goal gets so many seconds of CPU time, and solving gets twice as many."""
    board = rules.write_position(rules.start(rules.read_setup(setup)))
    if not par:
        if not (lurd := finish(solver.solve_within(board, 2 * seconds, timer=time.process_time))):
            return {}
        par = dict.fromkeys(GOALS, Optimised(lurd, False))

    def best(found: Par, goal: Goal) -> Optimised:
        lurd = min((each.lurd for each in found.values()), key=lambda lurd: score(lurd, goal))
        return Optimised(lurd, found[goal].proven)

    for goal in GOALS:
        if not par[goal].proven:
            job = optimise(board, best(par, goal).lurd, goal, seconds, time.process_time)
            par = par | {goal: finish(job)}
    return {goal: best(par, goal) for goal in GOALS}


def main(args: list[str]) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("collections", nargs="*", default=SHIPPED, help="all of them")
    parser.add_argument("--seconds", type=float, default=2, help="of CPU time for each goal")
    parser.add_argument("--again", action="store_true", help="also levels that are not yet proven")
    options = parser.parse_args(args)
    if unknown := set(options.collections) - SHIPPED.keys():
        parser.error(f"{min(unknown)} is not one of {', '.join(SHIPPED)}")
    for name in options.collections:
        path, items = STATIC / par_path(name), shipped(name).items
        pars = read_pars(path.read_text("utf-8"))
        for index, item in enumerate(items):
            if index not in pars or (options.again and not is_settled(pars[index])):
                pars[index] = improved(item.setup, pars.get(index, {}), options.seconds)
                (draft := path.with_name(f".{path.name}")).write_text(write_pars(pars), "utf-8")
                draft.replace(path)
        solved, proven = sum(map(bool, pars.values())), sum(map(is_settled, pars.values()))
        print(f"{name}: {solved} of {len(items)} have par, {proven} proven for both goals")


if __name__ == "__main__":
    main(sys.argv[1:])
