"""What the tests of every game need to steer Blokparty."""

from e2e.games.blokus.moves import place_by_mouse
from games.blokus.state import Setup
from games.blokus.variants import DUO

dialog_keys = ["s", "t", "l", "x"]
plays_both_sides = True


def own_game(player):
    return Setup(DUO, False), {"seats": "person person"}


def perform(player, state, move):
    place_by_mouse(player, move)
