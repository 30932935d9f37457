"""Learn the weights of Blokparty's computer from nothing, and write them to weights.py."""

import argparse
import os
import runpy
from itertools import cycle, islice
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Threads only slow such small products down.

import numpy as np

from games.blokus import rules
from games.blokus.solver import weights as shipped
from games.blokus.solver.network import UNITS, WEIGHT_SCALE
from games.blokus.solver.position import Position
from games.blokus.state import Setup
from games.blokus.variants import DUO, FOUR, TWO, Variant
from training import model, self_play

BOARDS = {"duo": ([DUO], 20_000), "large": ([FOUR, FOUR, TWO], 5_000)}
"""The variants that each board's network plays, in turn, and how many games by default."""

ROUNDS = [(2, 12)] * 4 + [(4, 40)] * 3 + [(10, 120)] * 2 + [(30, 120)] * 2
"""Each round's percentage of the games, and how many moves it judges at a turn."""

REMEMBERED = 3  # rounds

HEADER = '''"""For network.py, by board size. Written by `python3 -m parlour weights`."""

WEIGHTS = {
'''


def learn(variants: list[Variant], games: int, seed: int) -> model.Floats:
    chance, start = np.random.default_rng(seed), Position.of(rules.start(Setup(variants[0])))
    weights = np.zeros((model.inputs(variants[0], [start]).shape[-1], UNITS), np.float32)
    rounds: list[self_play.Lessons] = []
    for number, (percent, width) in enumerate(ROUNDS, 1):
        chosen = list(islice(cycle(variants), max(1, games * percent // 100)))
        fresh = _joined([self_play.play(each, weights, width, chance) for each in chosen])
        error = model.errors(weights, *fresh).std()
        print(f"Round {number} of {len(ROUNDS)}: off by {error:.2f} squares a colour", flush=True)
        rounds = [*rounds, fresh][-min(REMEMBERED, 1 + number // 3) :]
        weights = model.fit(*_joined(rounds), chance)
    return weights


def write(path: Path, side: int, weights: model.Floats) -> None:
    """The other board's weights stay as they are."""
    texts = runpy.run_path(str(path))["WEIGHTS"] if path.exists() else {}
    rows = np.rint(weights * WEIGHT_SCALE).astype(int).reshape(-1, UNITS // 4)
    texts[side] = "".join("\n" + "".join(f"{weight:8}" for weight in row) for row in rows) + "\n"
    entries = "".join(f'    {each}: """{texts[each]}""",\n' for each in sorted(texts))
    path.write_text(f"{HEADER}{entries}}}\n", encoding="utf-8", newline="\n")


def _joined(lessons: list[self_play.Lessons]) -> self_play.Lessons:
    return self_play.Lessons(*map(np.concatenate, zip(*lessons, strict=True)))


def main(args: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python3 -m parlour weights", description=__doc__)
    parser.add_argument("board", choices=BOARDS)
    parser.add_argument("--games", type=int, metavar="N")
    parser.add_argument("--seed", type=int, default=0, metavar="N")
    parser.add_argument("--out", type=Path, default=shipped.__file__, metavar="FILE")
    given = parser.parse_args(args)
    if given.games is not None and given.games < 1:
        parser.error("--games must be at least 1")
    if given.out.is_dir() or not os.access(given.out.parent, os.W_OK):  # Learning takes long.
        parser.error(f"{given.out} cannot be written")
    variants, games = BOARDS[given.board]
    write(given.out, variants[0].grid.size, learn(variants, given.games or games, given.seed))


if __name__ == "__main__":
    main()
