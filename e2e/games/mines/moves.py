"""Playing Minesweeper in a browser."""

from playwright.sync_api import expect

from core.play.rules import play_out
from games.mines import rules
from games.mines.formats.mbf import write_mbf
from games.mines.layout import read_layout

# The opening leaves the top row, where 1 1 proves (2, 0) safe.
ROW = read_layout(["*..*.", *["....."] * 4])


def state(player, slot="own"):
    record = player.record("mines", slot)
    return play_out(rules, record["setup"], record["moves"].split()[: record["cursor"]])


def to_open(player, slot="own"):
    """The safe squares that are still covered, one at a time, as the game goes on."""
    while not rules.outcome(now := state(player, slot)):
        yield now.grid.cells(now.layout.safe ^ now.opened)[0]


def win(player, slot="own"):
    player.click(*(state(player, slot).start or (4, 4)))
    for cell in to_open(player, slot):
        player.click(*cell)
    player.expect_status("won")


def import_file(player, data, name="board.mbf"):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    player.page.set_input_files("input[type=file]", file)


def open_row(player):
    import_file(player.open("#/mines"), write_mbf(ROW))
    expect(player.board).to_have_attribute("data-cols", "5")
    player.click(0, 4)
