"""The chooser, as Swap Puzzle and Photo Puzzle show it."""

import re

from playwright.sync_api import expect

from e2e.core.pictures.test_opening import requests_of
from e2e.games.tiles.moves import drop_photo, patchwork, solve, tiles_of


def test_on_a_slow_line_the_latest_picture_holds_through_a_size_and_start(player):
    urls, held = requests_of(player), []
    player.open("#/swap").context.route(
        re.compile("gallery/(crab|otters)"), lambda route: held.append(route)
    )
    for name in "Crab", "Otters":
        with player.page.expect_request(re.compile(f"gallery/{name.lower()}")):
            player.button(name).click()
    player.button("5×5").click()
    player.button("Start").click()
    expect(player.message).to_contain_text("Opening “Otters”")
    expect(player.button("Otters")).to_have_attribute("aria-pressed", "true")
    player.expect_status("ready")

    for route in reversed(held):
        route.continue_()
    player.expect_status("playing")
    assert (player.size(), tiles_of(player, "swap").puzzle.picture) == ((5, 5), "otters")
    whole = {found[1] for url in urls if (found := re.search(r"gallery/([\w-]+)\.webp", url))}
    assert whole == {"red-panda", "crab", "otters"}


def test_a_photo_from_one_game_is_in_my_photos_of_another_but_in_no_link(player, tmp_path):
    drop_photo(player.open("#/photo"), patchwork(tmp_path / "first.png", side=30))
    expect(player.message).to_contain_text("small for 12 pieces")
    drop_photo(player, patchwork(tmp_path / "second.png"))
    second = tiles_of(player, "photo").puzzle.picture
    player.open("#/swap").reload().button("My photo 1").click()
    expect(player.button("My photo 1")).to_have_attribute("aria-pressed", "true")
    expect(player.button("My photo 2").locator("img")).to_have_attribute("src", re.compile("data:"))
    player.use("Start").expect_status("playing")
    assert tiles_of(player, "swap").puzzle.picture == second
    solve(player, "swap")
    player.press("b")
    expect(player.alert).to_contain_text("never leaves this device")
