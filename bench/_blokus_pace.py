"""How much CPython time does the same thinking as one second in the browser's Python."""

import time

from core.dice import Dice
from core.jobs import finish
from games.blokus import rules
from games.blokus.levels import LEVELS, SECONDS_A_MOVE
from games.blokus.solver import bot
from games.blokus.solver.search import Search
from games.blokus.state import Setup, State
from games.blokus.variants import VARIANTS, Variant


def sample_game(variant: Variant, seed: int = 0) -> list[State]:
    """Every position of a quick game."""
    states, dice = [rules.start(Setup(variant))], Dice(seed)
    while move := finish(bot.choose(states[-1], LEVELS[3], dice)):
        states.append(rules.apply(states[-1], move))
    return states


def search_seconds(variant: str) -> float:
    """The CPU time of a fixed amount of searching: the least of three runs."""
    states, runs = sample_game(VARIANTS[variant]), []
    for _ in range(3):
        began = time.process_time()
        for state in states[4 : len(states) * 2 // 3 : len(states) // 6]:
            search = Search(state)
            finish(search.score_moves())
            finish(search.deepen(100))
        runs.append(time.process_time() - began)
    return min(runs)


def equal_seconds(variant: Variant) -> float:
    from bench.tools.pyodide import in_pyodide  # not at the top: Pyodide imports this module

    slow: float = in_pyodide(search_seconds, variant.key)
    return SECONDS_A_MOVE * search_seconds(variant.key) / slow
