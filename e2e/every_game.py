"""Playing any game through its real controls."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

import pytest

from core.dice import Dice
from core.errors import IllegalMoveError
from core.play.record import read_record
from core.play.rules import play_out
from tests.every_game import GAMES, read_as


class Driver(NamedTuple):
    """What e2e/games/<name>/driver.py defines. Those with a default may be left out."""

    perform: Callable  # player, state, move: makes the move as a player would
    dialog_keys: Sequence[str]  # each opens one of the game's own dialogs
    own_game: Callable | None = None  # player -> setup, notes; if the contract's will not do
    start_keys: Sequence[str] = ()  # pressed before playing to the end
    cheap_moves: Sequence = ()  # tried in place of good moves, when any legal move will do
    plays_both_sides: bool = False  # so that it beats nobody's game


DRIVERS = {game.name: read_as(Driver, f"e2e/games/{game.name}/driver.py") for game in GAMES}
every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)


def own_slot(player, game):
    return player.stored(f"{game.name}/setting/slot") or "own"


def saved(player, game, slot=None):
    return read_record(player.record(game.name, slot or own_slot(player, game)))


def saved_state(player, game, slot=None):
    record = saved(player, game, slot)
    return play_out(game.rules, record.setup, record.played)


def sit_down(player, game, moves_left=None, notes=None, elapsed=None):
    """Open the player's own game just after its first move, or that near to its end."""
    dice, own_game = Dice(1), DRIVERS[game.name].own_game
    setup, usual_notes = own_game(player) if own_game else (game.setup(dice), {})
    notes = usual_notes if notes is None else notes
    record = game.played(setup, dice)
    cursor = max(0, record.cursor - moves_left) if moves_left else 1
    record = replace(
        record, cursor=cursor, notes=notes, elapsed=elapsed or cursor * 1000
    ).without_undone()
    player.open("#/")
    player.put_game(record, own_slot(player, game))
    return player.open(f"#/{game.name}")


def perform(player, game, state, move):
    player.board.scroll_into_view_if_needed()
    DRIVERS[game.name].perform(player, state, move)


def make_a_move(player, game, state=None, slot=None):
    """One move that does not end the game. Returns the position that it leads to."""
    state, dice = state or saved_state(player, game, slot), Dice(2)
    moves = DRIVERS[game.name].cheap_moves or (game.good_move(state, dice) for _ in range(20))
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
    player.press(*DRIVERS[game.name].start_keys)
    while not game.rules.outcome(state):
        move = game.rules.read_move(next(script)) if moves else game.good_move(state, dice)
        perform(player, game, state, move)
        state = game.rules.apply(state, move)
    player.expect_status(game.rules.outcome(state))
