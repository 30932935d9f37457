"""Playing any of the five games through its real controls."""

from dataclasses import replace

import pytest

from core.dice import Dice
from core.errors import IllegalMoveError
from core.play.record import read_record, write_record
from core.play.rules import play_out
from e2e.games.blokus.moves import place_by_mouse
from e2e.games.sokoban.moves import walk
from games.blokus.state import Setup
from games.blokus.variants import DUO
from games.mines import setup as mines
from tests.every_game import GAMES

every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
TWO_PEOPLE = {"seats": "person person"}
SETUPS = {"blokus": Setup(DUO, False), "mines": mines.Setup(mines.LEVELS["beginner"])}


def own_slot(player, game):
    return player.stored(f"{game.name}/setting/slot") or "own"


def saved(player, game, slot=None):
    return read_record(player.record(game.name, slot or own_slot(player, game)))


def saved_state(player, game, slot=None):
    record = saved(player, game, slot)
    return play_out(game.rules, record.setup, record.played)


def sit_down(player, game, moves_left=None, notes=None):
    """Open the player's own game just after its first move, or that near to its end."""
    dice = Dice(1)
    setup = SETUPS.get(game.name) or game.setup(dice)
    if game.name == "sokoban":  # Its slots are named after their maps.
        setup = game.rules.read_setup(saved(player.open("#/sokoban"), game).setup)
        notes = saved(player, game).notes
    elif notes is None:
        notes = TWO_PEOPLE if game.name == "blokus" else {}
    record = game.played(setup, dice)
    cursor = max(0, record.cursor - moves_left) if moves_left else 1
    record = replace(record, cursor=cursor, notes=notes, elapsed=cursor * 1000).without_undone()
    player.open("#/")
    save = {"under_way": True, "record": write_record(record)}
    player.store(f"{game.name}/slot/{own_slot(player, game)}", save)
    return player.open(f"#/{game.name}")


def perform(player, game, state, move):
    player.board.scroll_into_view_if_needed()
    if game.name == "sokoban":
        walk(player, move)
    elif game.name == "blokus":
        place_by_mouse(player, move)
    elif game.name == "mines":
        player.click(*move.cell, button="right" if move.action == "flag" else "left")
    else:
        for place in move:
            player.click(*state.puzzle.cell(place))


def make_a_move(player, game, state=None, slot=None):
    """One move that does not end the game. Returns the position that it leads to."""
    state, dice = state or saved_state(player, game, slot), Dice(2)
    moves = "udlr" if game.name == "sokoban" else (game.good_move(state, dice) for _ in range(20))
    for move in moves:
        try:
            after = game.rules.apply(state, move)
        except IllegalMoveError:
            continue
        if not game.rules.outcome(after):
            perform(player, game, state, move)
            return after
    raise AssertionError("Every move ends the game.")


def play_to_the_end(player, game, slot=None, moves=None):
    """By good moves, or by these written ones."""
    state, dice = saved_state(player, game, slot), Dice(3)
    script = iter(moves or ())
    if game.name == "swap":
        player.press("s")
    while not game.rules.outcome(state):
        move = game.rules.read_move(next(script)) if moves else game.good_move(state, dice)
        perform(player, game, state, move)
        state = game.rules.apply(state, move)
    player.expect_status(game.rules.outcome(state))
