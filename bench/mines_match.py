"""Minesweeper: how many seeded Expert games `advise` wins, beside taking the lowest probability.

    python3 -m parlour bench mines_match [GAMES]

Each game starts with a safe click in the top left corner. Both players get the same boards.
Results are kept as they come, so a run that is stopped carries on where it was.
"""

import time
from collections.abc import Callable
from math import sqrt

from bench.tools.journal import journal
from bench.tools.table import print_table
from core.dice import Dice
from core.play.rules import Cell
from games.mines import api, rules
from games.mines.layout import deal
from games.mines.setup import LEVELS, Move, Setup
from games.mines.visible import visible_board

QUICK = False
EXPERT = LEVELS["expert"]
Player = Callable[[list[str], int], list[Cell]]


def lowest_probability(rows: list[str], mines: int) -> list[Cell]:
    risks = {
        (x, y): risk
        for y, row in enumerate(api.probabilities(rows, mines))
        for x, risk in enumerate(row)
        if risk is not None
    }
    return [cell for cell in risks if not risks[cell]] or [min(risks, key=risks.__getitem__)]


def wins(player: Player, seed: int) -> bool:
    layout = deal(EXPERT.grid, EXPERT.mines, (0, 0), Dice(seed))
    state = rules.apply(rules.start(Setup(EXPERT)), Move("open", (0, 0), layout))
    while not rules.outcome(state):
        for cell in player(visible_board(state)["rows"], EXPERT.mines):
            if not state.opened & state.grid.square(cell):
                state = rules.apply(state, Move("open", cell))
    return rules.outcome(state) == "won"


def results(player: Player, games: int) -> list[tuple[bool, float]]:
    """Whether each game was won, and its CPU seconds."""

    def play(seed: int) -> list[tuple[bool, float]]:
        began = time.process_time()
        return [(wins(player, seed), time.process_time() - began)]

    return journal(f"mines-{player.__name__}", ["games/mines/solver/*.py"], games, play)


def main(args: list[str]) -> None:
    games, rows = int(args[0]) if args else 10_000, []
    for player in (api.advise, lowest_probability):
        won, seconds = map(sum, zip(*results(player, games), strict=True))
        rate = won / games
        error = sqrt(rate * (1 - rate) / games)
        rows.append((player.__name__, games, f"{rate:.2%}", f"{error:.2%}", 1000 * seconds / games))
    print_table(["Player", "Games", "Won", "Standard error", "CPU ms a game"], rows)
