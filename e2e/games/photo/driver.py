"""What the tests of every game need to steer Photo Puzzle."""

from e2e.games.tiles.moves import by_clicks

dialog_keys = ["e", "o"]


def perform(player, state, move):
    by_clicks(player)(*map(state.puzzle.cell, move))
