"""What the tests of every game need to steer Slide."""

from games.slide.rules import run_of

dialog_keys = ["o", "t"]


def perform(player, state, move):
    player.click(*state.position.cell_of(run_of(state.position, move)[-1]))
