"""Playing the two picture puzzles, and pictures to play them with."""

import base64
import io

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from core.play.rules import play_out
from games.tiles import rules
from games.tiles.shuffle import good_swap


def patchwork(path, columns=3, rows=4, side=120, blank=()):
    """A picture whose tiles have a colour each, but for the blank ones, which are white."""
    image = Image.new("RGB", (columns * side, rows * side), "white")
    for tile in set(range(columns * rows)) - set(blank):
        left, top = tile % columns * side, tile // columns * side
        ImageDraw.Draw(image).rectangle((left, top, left + side - 1, top + side - 1), colour(tile))
    image.save(path)
    return path


def colour(tile):
    return 20 + tile % 3 * 100, 20 + tile // 3 % 4 * 70, 200 - tile // 12 * 60


def tiles_of(player, game, slot="own"):
    record = player.record(game, slot)
    return play_out(rules, record["setup"], record["moves"].split()[: record["cursor"]])


def canvas_image(player):
    return Image.open(io.BytesIO(base64.b64decode(player.pixels().partition(",")[2]))).convert(
        "RGB"
    )


def order_seen(player):
    """Which tile of a patchwork the canvas shows in each place."""
    image, (columns, rows) = canvas_image(player), player.size()
    middles = image.resize((columns, rows), Image.Resampling.NEAREST)

    def distance(pixel, tile):
        return sum(abs(a - b) for a, b in zip(pixel, colour(tile), strict=True))

    pixels = [middles.getpixel((x, y)) for y in range(rows) for x in range(columns)]
    return tuple(
        min(range(len(pixels)), key=lambda tile: distance(pixel, tile)) for pixel in pixels
    )


def by_clicks(player):
    return lambda *cells: [player.click(*cell) for cell in cells]


def by_keys(player):
    def swap(*cells):
        for x, y in cells:
            columns, rows = player.size()
            player.press(*["ArrowLeft"] * columns, *["ArrowUp"] * rows)
            player.press(*["ArrowRight"] * x, *["ArrowDown"] * y, "Space")

    return swap


def solve(player, game, swap=None, slot="own"):
    """Play to the win, by clicks unless told how. Returns the number of swaps."""
    tiles, swaps = tiles_of(player, game, slot), 0
    while not rules.outcome(tiles):
        move = good_swap(tiles)
        (swap or by_clicks(player))(*map(tiles.puzzle.cell, move))
        tiles, swaps = rules.apply(tiles, move), swaps + 1
    player.expect_status("won")
    return swaps


def harmless_swap(tiles):
    """Two cells whose swap does not finish the picture."""
    swaps = (rules.Swap(0, other) for other in range(1, len(tiles.order)))
    move = next(swap for swap in swaps if not rules.outcome(rules.apply(tiles, swap)))
    return [tiles.puzzle.cell(place) for place in move]


def drop_photo(player, path):
    """Drop a picture, and wait until it is the game on the board."""
    before = player.page.evaluate("document.querySelector('[data-preview]')?.src ?? ''")
    player.drop(path)
    expect(player.page.locator("img[data-preview]")).not_to_have_attribute("src", before)
    player.expect_status("playing")
