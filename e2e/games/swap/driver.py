"""What the tests of every game need to steer Swap Puzzle."""

from e2e.games.tiles.moves import by_clicks

dialog_keys = ["e"]
start_keys = ["s"]


def perform(player, state, move):
    by_clicks(player)(*map(state.puzzle.cell, move))
