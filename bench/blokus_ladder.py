"""Blokparty: each of our levels against the one below, taking each seat in turn.

    python3 -m parlour bench blokus_ladder [--variant duo|two|four] [--games N] [--levels N ...]

Time is as in blokus_match. A run that is stopped carries on where it was.
"""

import argparse
from functools import cache, partial

from bench._blokus_games import Result, computer, play, report, series
from bench._blokus_pace import equal_seconds
from games.blokus.levels import LEVELS
from games.blokus.variants import VARIANTS

QUICK = False


def main(args: list[str]) -> None:
    upper = list(LEVELS)[1:]
    parser = argparse.ArgumentParser(prog="python3 -m parlour bench blokus_ladder")
    parser.add_argument("--variant", choices=("duo", "two", "four"), default="duo")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--levels", type=int, nargs="+", choices=upper, default=upper)
    parser.add_argument("--seconds", type=float, help="CPU time a move, instead of measuring")
    parser.add_argument("--report", action="store_true", help="only show the results so far")
    given = parser.parse_args(args)
    variant = VARIANTS[given.variant]
    seconds = cache(lambda: given.seconds or equal_seconds(variant))

    def game(level: int, number: int) -> Result:
        stronger, weaker = (computer(each, number, seconds()) for each in (level, level - 1))
        return play(variant, stronger, weaker, number % len(variant.seats), seconds())

    matches = []
    for level in given.levels:
        name = f"ladder-{variant.key}-{level}-{given.seconds or 'measured'}"
        results = series(name, given.games, None if given.report else partial(game, level))
        matches.append((f"{LEVELS[level].name} against {LEVELS[level - 1].name}", results))
    report(matches)
