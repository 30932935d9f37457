"""Par: our own best solutions of the shipped levels. bench/sokoban_par.py makes them."""

import json

from games.sokoban.scores import GOALS, Goal, Optimised, score

Par = dict[Goal, Optimised]
"""Empty for a level that the solver could not finish."""


def par_path(collection: str) -> str:
    """Under static/."""
    return f"sokoban/par/{collection}.json"


def par_counts(par: Par) -> dict[Goal, int]:
    return {goal: score(best.lurd, goal)[0] for goal, best in par.items()}


def read_pars(text: str) -> dict[int, Par]:
    """By the level's index."""
    return {
        int(number) - 1: {goal: Optimised(*par[goal]) for goal in GOALS if goal in par}
        for number, par in json.loads(text).items()
    }


def write_pars(pars: dict[int, Par]) -> str:
    lines = (f'"{index + 1}": {json.dumps(pars[index])}' for index in sorted(pars))
    return "{\n" + ",\n".join(lines) + "\n}\n"
