"""The parts of the Minesweeper benchmark that run in the page too. Times are milliseconds."""

import time

from core.dice import Dice
from core.play.rules import play_out
from games.mines import api, rules
from games.mines.grid import each
from games.mines.layout import deal, scatter
from games.mines.setup import LEVELS, Setup, Size, given
from games.mines.visible import visible_board

EXPERT = LEVELS["expert"]


def expert_positions() -> list[list[str]]:
    """Clicks scattered over the board, which leave far longer frontiers than real play does."""
    positions = []
    for seed in range(20):
        layout = deal(EXPERT.grid, EXPERT.mines, (0, 0), Dice(seed))
        opened = layout.opened_by(scatter(5 + 3 * seed, layout.safe, Dice(seed)))
        positions.append(visible_board(rules.State(Setup(EXPERT), layout, None, opened))["rows"])
    return positions


def count_all(positions: list[list[str]]) -> list[float]:
    times = []
    for rows in positions:
        began = time.process_time()
        api.probabilities(rows, EXPERT.mines)
        times.append(1000 * (time.process_time() - began))
    return times


def generate(boards: int) -> list[float]:
    times = []
    for seed in range(boards):
        began = time.process_time()
        api.no_guess_board(*EXPERT, (seed % EXPERT.width, seed % EXPERT.height), seed)
        times.append(1000 * (time.process_time() - began))
    return times


def resume() -> float:
    """Half of the squares are mines, so that nearly every square takes a move of its own."""
    size = Size(100, 100, 5000)
    layout = deal(size.grid, size.mines, (0, 0), Dice(0))
    moves = ["f{},{}".format(*cell) for cell in size.grid.cells(layout.mines)]
    moves += moves[:200]
    opened = 0
    for square in each(layout.safe):
        if not square & opened and len(moves) < 10_000:
            opened |= layout.opened_by(square)
            moves.append("o{},{}".format(*size.grid.cell(square)))
    setup, began = rules.write_setup(given(layout)), time.process_time()
    play_out(rules, setup, moves)
    return 1000 * (time.process_time() - began)
