"""What the tests of every game need to steer Pixel Hero."""

from e2e.games.sokoban.moves import walk
from games.sokoban import rules

dialog_keys = ["l", "c", "Shift+V"]
cheap_moves = "udlr"


def own_game(player):
    """The level that it opens on, since its slots are named after their maps."""
    player.open("#/sokoban")
    record = player.record("sokoban", player.stored("sokoban/setting/slot") or "own")
    return rules.read_setup(record["setup"]), record["notes"]


def perform(player, state, move):
    walk(player, move)
