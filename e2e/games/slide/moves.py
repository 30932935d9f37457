"""Setting out a sliding puzzle, and the way to its end."""

from dataclasses import replace

from core.play.rules import play_out
from games.slide import api, rules
from games.slide.play import SlidePlay
from games.slide.position import GAP

NEAR = "1 2 3 4/5 0 6 8/9 11 7 12/13 10 14 15"


def open_with(player, setup=NEAR, **fields):
    player.open("#/").put_game(replace(SlidePlay.new_record(rules.read_setup(setup)), **fields))
    return player.open("#/slide")


def state_of(player, slot="own"):
    record = player.record("slide", slot)
    return play_out(rules, record["setup"], record["moves"].split()[: record["cursor"]])


def way_home(player, slot="own", seconds=1):
    """For each move of a solution, the tile's cell and the gap's."""
    position = state_of(player, slot).position
    for tile in api.solve(position.tiles, position.size.columns, seconds):
        yield position.cell_of(tile), position.cell_of(GAP)
        position = position.after([tile])
