"""Steering Blokparty."""

import random

from playwright.sync_api import expect

from core.play.record import Record
from core.play.rules import play_out
from games.blokus import rules
from games.blokus.controls import middle_of
from games.blokus.legal_moves import LegalMoves
from games.blokus.pieces import flipped_left_right, piece_of, rotated, shape_of

DUO = "duo:fixed"
SCROLLS = """selector => {
    const box = document.querySelector(selector);
    return box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth;
}"""


def random_game(setup, length=84, seed=1):
    dice, state, moves = random.Random(seed), play_out(rules, setup, []), []
    while state.turn is not None and len(moves) < length:
        move = dice.choice(LegalMoves(state, state.turn).placements())
        state = rules.apply(state, move)
        moves.append(rules.write_move(move))
    return moves


def sit_down(player, setup=DUO, moves=(), seats="person person"):
    """Open the page on a saved game."""
    player.open("#/")
    played = {"moves": tuple(moves), "times": (0,) * len(moves), "cursor": len(moves)}
    record = Record("blokus", setup, started=True, notes={"seats": seats}, **played)
    player.put_game(record)
    return player.open("#/blokus")


def played(player, slot="own"):
    record = player.record("blokus", slot)
    return record["moves"].split()[: record["cursor"]]


def position(player, slot="own"):
    return play_out(rules, player.record("blokus", slot)["setup"], played(player, slot))


def piece(player, name):
    return player.page.locator(f".tray [name={name}]")


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag_piece(player, name, x, y):
    player.page.mouse.move(*middle(piece(player, name)))
    player.page.mouse.down()
    player.page.mouse.move(*player.point(x, y), steps=4)
    player.page.mouse.up()


def place_by_mouse(player, placement):
    chosen = piece_of(placement)
    piece(player, chosen.name).click()
    shape = chosen.shapes[0]
    for step in range(1, 9):
        if shape == shape_of(placement):
            break
        player.press("e" if step != 4 else "f")
        shape = rotated(shape) if step != 4 else flipped_left_right(shape)
    x, y = middle_of(placement)
    player.click(x - 0.5, y - 0.5)


def my_turn_or_the_end(player):
    """Wait for either, and say whether the game goes on."""
    mine = player.page.locator(".score[aria-current=true]:not(.thinking)")
    expect(mine.or_(player.result)).to_be_visible(timeout=120_000)
    return not player.result.is_visible()
