"""What the tests of every game need to steer Emoji Minesweeper."""

from games.mines.setup import LEVELS, Setup

dialog_keys = ["s", "4"]


def own_game(player):
    return Setup(LEVELS["beginner"]), {}


def perform(player, state, move):
    player.click(*move.cell, button="right" if move.action == "flag" else "left")
