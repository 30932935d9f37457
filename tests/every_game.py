"""The five games behind one face, for the tests that every game must pass."""

from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from core.jobs import finish
from core.pictures.gallery import read_gallery
from core.play.record import Record
from games.blokus import jobs as blokus_jobs
from games.blokus import results as blokus_results
from games.blokus import rules as blokus
from games.blokus.fits import Room
from games.blokus.variants import VARIANTS
from games.mines import jobs as mines_jobs
from games.mines import results as mines_results
from games.mines import rules as mines
from games.mines.layout import deal
from games.mines.setup import Move, Setup, Size
from games.sokoban import jobs as sokoban_jobs
from games.sokoban import results as sokoban_results
from games.sokoban import rules as sokoban
from games.tiles import results as tiles_results
from games.tiles import rules as tiles
from games.tiles.daily import daily as tiles_daily
from games.tiles.shuffle import good_swap, shuffled

GALLERY = read_gallery((Path(__file__).parents[1] / "static/gallery/gallery.json").read_bytes())


class Game(NamedTuple):
    name: str
    rules: ModuleType
    results: ModuleType
    setup: Callable  # dice -> a setup
    any_move: Callable  # state, dice -> a move that may or may not be legal
    good_move: Callable  # state, dice -> a legal move that leads on to the end
    daily: Callable  # day -> a written setup

    def played(self, setup, dice, length=10_000):
        """A record of good moves, a second apart: to the end, or up to a length."""
        record = Record(self.name, self.rules.write_setup(setup), started=True)
        state = self.rules.start(setup)
        while not self.rules.outcome(state) and record.cursor < length:
            move = self.good_move(state, dice)
            state = self.rules.apply(state, move)
            record = record.with_move(self.rules.write_move(move), record.elapsed + 1000)
        return record


def _picture_puzzle(name):
    def setup(dice):
        side = 4 + dice.below(2)
        return shuffled("cat", side, side, [tile and max(tile, 2) for tile in range(side**2)], dice)

    return Game(
        name,
        tiles,
        tiles_results,
        setup,
        lambda state, dice: tiles.Swap(dice.below(26), dice.below(26)),
        lambda state, dice: good_swap(state),
        lambda day: tiles.write_setup(tiles_daily(name, day, GALLERY)),
    )


def _any_square(state, dice):
    move = Move(dice.choice(["open", "flag", "flag", "chord"]), (dice.below(10), dice.below(10)))
    return _safe_square(state, dice) if move.action == "open" and not state.layout else move


def _safe_square(state, dice):
    grid = state.grid
    if not state.layout:
        cell = dice.choice(grid.cells(grid.all))
        move = Move("open", cell, deal(grid, state.setup.size.mines, cell, dice))
    else:
        move = Move("open", dice.choice(grid.cells(state.layout.safe & ~state.opened)))
    return Move("flag", move.cell) if state.flags & grid.square(move.cell) else move


def _next_step(state, dice):
    position = sokoban.write_setup(sokoban.make_level(sokoban.write_position(state).split("\n")))
    return finish(sokoban_jobs.solve(position, []))[0]


def _placement(state, dice):
    return dice.choice(Room(state, state.turn).placements())


GAMES = [
    _picture_puzzle("photo"),
    _picture_puzzle("swap"),
    Game(
        "mines",
        mines,
        mines_results,
        lambda dice: Setup(Size(8 + dice.below(3), 9, 16)),
        _any_square,
        _safe_square,
        lambda day: finish(mines_jobs.daily(day)),
    ),
    Game(
        "blokus",
        blokus,
        blokus_results,
        lambda dice: blokus.Setup(VARIANTS[dice.choice(["duo", "duo", "three"])], False),
        lambda state, dice: (
            _placement(state, dice) if dice.below(9) else blokus.Resign(dice.below(4))
        ),
        _placement,
        lambda day: finish(blokus_jobs.daily(day)),
    ),
    Game(
        "sokoban",
        sokoban,
        sokoban_results,
        lambda dice: sokoban.read_setup(
            "##########|#--------#|#@$----.-#|#-$---.--#|#--------#|##########"
        ),
        lambda state, dice: "".join(dice.choice("lurd") for _ in range(1 + dice.below(2))),
        _next_step,
        lambda day: finish(sokoban_jobs.daily(day)),
    ),
]
