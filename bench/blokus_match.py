"""Blokparty: our strongest level against a GTP engine such as Pentobi, taking each seat in turn.

    python3 -m parlour bench blokus_match PATH [--variant duo|two|four] [--level N] [--games N]

Our side gets the CPython time that is measured to equal one second under Pyodide. Corners are
fixed, and games are scored by our rules. A run that is stopped carries on where it was.
"""

import argparse
import shlex
import subprocess
from functools import cache
from hashlib import sha256

from bench._blokus_games import Result, computer, play, report, series
from bench._blokus_pace import equal_seconds
from games.blokus.coordinates import placement_name, read_placement
from games.blokus.levels import STRONGEST
from games.blokus.pieces import Placement
from games.blokus.state import State
from games.blokus.variants import DUO, VARIANTS
from parlour.errors import CommandError

QUICK = False
PENTOBI_OPTIONS = "-q --nobook --noresign --threads 1 -g {game} -l {level} -r {seed}"
GAMES = {"duo": "duo", "two": "classic_2", "four": "classic"}


class Engine:
    """A running GTP engine as a player of one game."""

    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self._process = process
        self._known: set[Placement] = set()

    def __call__(self, state: State) -> Placement | None:
        names, size = "bw" if state.variant == DUO else "1234", state.variant.grid.size
        assert state.turn is not None
        for name, side in zip(names, state.sides, strict=True):
            for placement in side.placed:
                if placement not in self._known:
                    self._ask(f"play {name} {placement_name(placement, size)}")
                    self._known.add(placement)
        answer = self._ask(f"genmove {names[state.turn]}")
        if answer in ("pass", "resign"):
            return None
        self._known.add(move := read_placement(answer, size))
        return move

    def _ask(self, command: str) -> str:
        assert self._process.stdin
        assert self._process.stdout
        print(command, file=self._process.stdin, flush=True)
        answer = ""
        while line := self._process.stdout.readline().strip():
            answer += line
        if not answer.startswith("="):
            raise CommandError(f"The engine answered {command!r} with {answer!r}.")
        return answer[1:].strip()


def main(args: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="python3 -m parlour bench blokus_match")
    parser.add_argument("engine", help="the path of a GTP engine")
    parser.add_argument("--variant", choices=GAMES, default="duo")
    parser.add_argument("--level", type=int, default=4, help="the engine's level")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seconds", type=float, help="our CPU time a move, instead of measuring")
    parser.add_argument("--options", default=PENTOBI_OPTIONS, help="default: %(default)s")
    parser.add_argument("--report", action="store_true", help="only show the results so far")
    given = parser.parse_args(args)
    variant = VARIANTS[given.variant]
    seconds = cache(lambda: given.seconds or equal_seconds(variant))

    def game(number: int) -> Result:
        options = given.options.format(game=GAMES[variant.key], level=given.level, seed=number + 1)
        ours, command = (
            computer(STRONGEST, number, seconds()),
            [given.engine, *shlex.split(options)],
        )
        try:
            with subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
            ) as process:
                return play(variant, ours, Engine(process), number % len(variant.seats), seconds())
        except OSError as error:
            raise CommandError(f"Cannot talk to {given.engine}: {error.strerror}.") from error

    terms = sha256(f"{given.engine} {given.options} {given.seconds}".encode()).hexdigest()[:8]
    name = f"{variant.key}-level{given.level}-{terms}"
    results = series(name, given.games, None if given.report else game)
    report([(f"{variant.key}, against level {given.level}", results)])
