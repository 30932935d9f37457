import re

from playwright.sync_api import expect

from e2e.games.slide.moves import NEAR, open_with, state_of, way_home
from e2e.games.tiles.moves import canvas_image, patchwork
from e2e.layout import SMALLEST, check_layout
from e2e.player import DESKTOP

ARROWS = {(-1, 0): "ArrowLeft", (1, 0): "ArrowRight", (0, -1): "ArrowUp", (0, 1): "ArrowDown"}


def test_a_mouse_wins_and_the_replay_shows_the_waste(player):
    open_with(player).expect_status("ready")
    player.click(3, 1)
    expect(player.gauge("moves")).to_have_text("2")
    player.click(1, 1)
    for tile, _ in way_home(player):
        player.click(*tile)
    expect(player.result).to_contain_text(re.compile(r"\d\.\d{3} s · 10 moves · [\d.]+ moves/s"))
    expect(player.result).to_contain_text("Best time")
    player.use("Replay")
    expect(player.message).to_contain_text("The shortest solution takes 6: that is proven.")
    expect(player.message).to_contain_text("Moves 1 to 2 slid 4 tiles and changed nothing.")
    expect(player.page.locator(".scrubber b")).to_be_visible()


def test_hover_wins(player):
    open_with(player).page.get_by_role("checkbox", name="Hover mode").check()
    for tile, _ in way_home(player):
        player.page.mouse.move(*player.point(*tile))
    player.expect_status("won")


def test_taps_and_swipes_win(phone):
    for number, (tile, gap) in enumerate(way_home(open_with(phone))):
        phone.swipe(phone.point(*tile), phone.point(*gap)) if number % 2 else phone.tap(*tile)
    phone.expect_status("won")


def test_keys_win_either_way_round_and_gliding_drops_none(new_player):
    player = open_with(new_player(DESKTOP, reduced_motion="no-preference"))
    player.press(*["ArrowLeft", "ArrowRight"] * 20)
    for number, (tile, gap) in enumerate(way_home(player)):
        start, end = (gap, tile) if number % 2 else (tile, gap)
        player.press(ARROWS[end[0] - start[0], end[1] - start[1]], "x")
    player.expect_status("won")
    expect(player.gauge("moves")).to_have_text("46")


def test_a_position_is_copied_pasted_or_refused(player):
    assert open_with(player).copied(lambda: player.press("j")) == NEAR
    box = player.use("Paste a position").dialog.get_by_role("textbox")
    box.fill("2 1 3/4 5 0")
    player.button("Play it").click()
    expect(player.alert).to_contain_text("impossible")
    check_layout(player, "slide-refused", SMALLEST)
    box.fill("1 2 3/4 0 5")
    player.button("Play it").click()
    expect(player.alert).to_have_count(0)
    assert player.size() == (3, 2)
    player.drop(text={"text/plain": "1 2/0 3"})
    expect(player.board).to_have_attribute("data-cols", "2")
    player.press("ArrowLeft")
    expect(player.result).to_contain_text("A pasted position sets no record.")


def test_an_own_photo_numbers_the_tiles_that_look_alike(player, tmp_path):
    def numbered():
        """A number lies on a dark patch in its tile's corner."""
        image, position = canvas_image(player), state_of(player).position
        width, height = image.width / 3, image.height / 3

        def light(x, y):
            return sum(image.getpixel((int(x * width), int(y * height))))

        cells = {tile: position.cell_of(tile) for tile in range(1, 9)}
        return {
            tile
            for tile, (x, y) in cells.items()
            if light(x + 0.05, y + 0.05) < light(x + 0.8, y + 0.8) / 2
        }

    player.open("#/slide").press("3")
    player.drop(patchwork(tmp_path / "sky.png", 3, 3, blank=(0, 4)))
    expect(player.page.locator("img[data-preview]")).to_be_visible()
    assert numbered() == {1, 5}
    player.reload().press("l")
    assert numbered() == set(range(1, 9))
    player.use("Board").field("Rows").select_option("10")
    player.page.wait_for_function(  # The small picture is trimmed as the board is.
        "[...document.querySelectorAll('img[data-preview]')]"
        ".some(image => image.naturalHeight > 2 * image.naturalWidth)"
    )
    player.button("Numbers, with no picture").click()
    expect(player.page.locator("img[data-preview]")).to_have_count(0)
