"""The chooser, as Swap Puzzle and Photo Puzzle show it."""

import re

from playwright.sync_api import expect

from e2e.core.pictures.test_opening import requests_of
from e2e.games.tiles.moves import by_clicks, drop_photo, harmless_swap, patchwork, solve, tiles_of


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


def test_a_photo_serves_every_game_but_no_link_until_it_goes_with_its_games(player, tmp_path):
    drop_photo(player.open("#/photo"), patchwork(tmp_path / "first.png", side=30))
    expect(player.message).to_contain_text("small for 12 pieces")
    drop_photo(player, patchwork(tmp_path / "second.png"))
    second = tiles_of(player, "photo").puzzle.picture
    by_clicks(player)(*harmless_swap(tiles_of(player, "photo")))
    player.open("#/swap").reload().button("My photo 1").click()
    expect(player.button("My photo 1")).to_have_attribute("aria-pressed", "true")
    expect(player.button("My photo 2").locator("img")).to_have_attribute("src", re.compile("data:"))
    player.use("Start").expect_status("playing")
    assert tiles_of(player, "swap").puzzle.picture == second
    solve(player, "swap")
    player.press("b")
    expect(player.alert).to_contain_text("never leaves this device")

    other = player.another_tab().open("#/swap")
    player.page.bring_to_front()
    player.open("#/photo").use("New picture")
    player.button("Delete photos").click()
    question = player.page.get_by_role("dialog", name="Delete this photo?")
    for answer in "Cancel", "Delete":
        assert f"photos/{second}" in player.archive()
        player.button("Delete my photo 1").click()
        expect(question).to_contain_text("Swap Puzzle: 1 finished game")
        expect(question).to_contain_text("Photo Puzzle: 1 game under way")
        player.button(answer, question).click()
    expect(player.page.get_by_text("The photo is deleted")).to_be_visible()
    expect(player.ready().button("My photo 1")).to_be_visible()
    expect(player.button("My photo 2")).to_have_count(0)
    expect(other.button("Red panda")).to_have_attribute("aria-pressed", "true")
    assert not [key for key in (*player.archive(), *player.storage()) if second in key]
    assert tiles_of(player.open("#/swap"), "swap").puzzle.picture == "red-panda"
    expect(player.alert).to_have_count(0)


def test_a_gift_is_wrapped_in_my_photos_until_it_is_solved(player, tmp_path):
    drop_photo(player.open("#/photo"), patchwork(tmp_path / "gift.png"))
    name = tiles_of(player, "photo").puzzle.picture
    gift = name.replace("own-", "own-gift-")
    player.put_in_archive(f"photos/{gift}", player.archive()[f"photos/{name}"])
    player.open("#/")
    for key, text in player.storage().items():
        if key.startswith("parlour/photo/game/"):
            player.store(key.removeprefix("parlour/"), text.replace(name, gift))
    player.reload().open("#/photo").use("New picture")
    expect(player.button("My photo 1")).to_be_visible()
    expect(player.button("My photo 2")).to_have_count(0)
    expect(player.dialog.get_by_role("img", name="A gift")).to_be_visible()
    player.button("Delete photos").click()
    expect(player.button("Delete my photo 2")).to_be_visible()
    assert f"thumbnails/{gift}" not in player.archive()
    player.press("Escape")
    solve(player, "photo")
    player.press("o")
    expect(player.button("My photo 2")).to_be_visible()
