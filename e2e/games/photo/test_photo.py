import random
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from e2e.games.tiles.moves import (
    by_keys,
    canvas_image,
    colour,
    drop_photo,
    harmless_swap,
    order_seen,
    patchwork,
    solve,
    tiles_of,
)
from e2e.player import DESKTOP, FILL_STORAGE

BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""
SEAM_SHOWS = """colour => {
    const canvas = document.querySelector("canvas[data-board]");
    const seam = canvas.getContext("2d").getImageData(Math.floor(canvas.width / 3) - 2, 1, 1, 1);
    return colour.every((value, at) => Math.abs(seam.data[at] - value) <= 40);
}"""
HOLD_FIRST_DECODING = """const decode = createImageBitmap;
    window.createImageBitmap = (...args) => window.release ? decode(...args) : new Promise(
        (resolve) => { window.release = async () => resolve(await decode(...args)); });"""


@pytest.fixture
def photo(tmp_path):
    return patchwork(tmp_path / "holiday.png")


@pytest.fixture
def playing(player, photo):
    drop_photo(player.open("#/photo"), photo)
    return player


def order(player):
    return tiles_of(player, "photo").order


def test_a_dropped_photo_is_dragged_to_the_win_with_a_reload_on_the_way(new_player, photo):
    player = new_player(reduced_motion="no-preference").open("#/photo")
    expect(player.page.get_by_text("never leaves this device")).to_be_visible()
    drop_photo(player, photo)
    assert player.size() == (3, 4)
    expect(player.board).to_have_css("cursor", "move")
    player.drag(*harmless_swap(tiles_of(player, "photo")))
    before = order(player)

    player.open("#/")
    expect(player.page.locator("[data-game=photo] .go")).to_have_text("Continue")
    player.open("#/photo").reload()
    assert order_seen(player) == before
    expect(player.gauge("moves")).to_have_text("1")

    solve(player, "photo", player.drag)
    expect(player.result).to_contain_text("Solved")
    player.page.wait_for_function(SEAM_SHOWS, arg=colour(0))
    player.open("#/")
    expect(player.page.locator("[data-game=photo] .go")).to_have_text("Play")


def test_a_picked_photo_is_won_by_touch_on_a_phone(phone, photo):
    with phone.open("#/photo").page.expect_file_chooser() as chooser:
        phone.button("Choose a photo").tap()
    chooser.value.set_files(photo)
    phone.expect_status("playing")
    start, end = harmless_swap(tiles_of(phone, "photo"))
    phone.swipe(phone.point(*start), phone.point(*end))
    expect(phone.gauge("moves")).to_have_text("1")
    solve(phone, "photo", lambda *cells: [phone.tap(*cell) for cell in cells])
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_pasted_photo_is_won_by_keyboard(player, photo):
    player.open("#/photo").paste(photo)
    player.expect_status("playing")
    player.press("ArrowRight")
    expect(player.page.locator("[data-announcer]")).to_contain_text("row 1, column 2")
    small = player.page.locator("img[data-preview]").bounding_box()["height"]
    player.press("e")
    player.dialog.locator("img").evaluate("image => image.decode()")
    assert player.dialog.locator("img").bounding_box()["height"] > 2 * small
    player.press("Escape")
    solve(player, "photo", by_keys(player))


def test_the_dragged_tile_follows_the_pointer_and_the_nearest_tile_lights_up(playing):
    before, plain = order(playing), canvas_image(playing)
    side = plain.width // 3
    playing.drag((0, 0), (1.4, 1.7), release=False)
    image = canvas_image(playing)
    assert image.getpixel((int(side * 1.9), int(side * 2.2))) == colour(before[0])
    changed = [
        (x, y)
        for x, y in ((1, 1), (2, 1), (1, 2), (2, 2))
        if image.getpixel(
            spot := (int(side * (1.15 + (x - 1) * 1.7)), int(side * (1.15 + (y - 1) * 1.7)))
        )
        != plain.getpixel(spot)
    ]
    assert changed == [(1, 2)]
    playing.page.mouse.up()
    assert playing.record("photo")["moves"] == "0-7"

    before = playing.pixels()
    playing.drag((0, 0), (-1.2, 0))  # It overlaps no tile, so it goes home.
    assert (playing.record("photo")["moves"], playing.pixels()) == ("0-7", before)


def test_a_lost_pointer_or_a_second_finger_strands_no_tile(phone, photo):
    drop_photo(phone.open("#/photo"), photo)
    before, start, away = phone.pixels(), phone.point(0, 0), phone.point(1, 2)
    for interruption in (("Cancel",), ("Start", away, phone.point(2, 3))):
        phone.touch("Start", start)
        phone.touch("Move", away)
        assert phone.pixels() != before
        phone.touch(*interruption)
        assert phone.pixels() == before
    phone.touch("End")
    assert phone.record("photo")["moves"] == ""


def test_the_cut_follows_the_picture_and_can_be_changed_without_stretching(new_player, tmp_path):
    player = new_player({**DESKTOP, "device_scale_factor": 2}).open("#/photo")
    drop_photo(player, patchwork(tmp_path / "wide.png", 4, 3, side=500))
    assert player.size() == (4, 3)
    picture = tiles_of(player, "photo").puzzle.picture
    for columns, rows in ((12, 12), (2, 2), (2, 7)):
        player.page.get_by_label("Columns").select_option(str(columns))
        player.page.get_by_label("Rows").select_option(str(rows))
        assert (player.size(), tiles_of(player, "photo").puzzle.picture) == (
            (columns, rows),
            picture,
        )
        box = player.board.bounding_box()
        assert box["width"] / box["height"] == pytest.approx(4 / 3, rel=0.01)
        assert canvas_image(player).width == box["width"] * 2


def test_blank_tiles_are_interchangeable(player, tmp_path):
    drop_photo(player.open("#/photo"), patchwork(tmp_path / "sky.jpg", blank=range(6)))
    assert tiles_of(player, "photo").puzzle.kinds == (0, 0, 0, 0, 0, 0, 6, 7, 8, 9, 10, 11)
    assert solve(player, "photo") <= 6


def test_shuffle_again_and_a_new_picture_leave_the_game_one_step_away(playing):
    playing.drag(*harmless_swap(tiles_of(playing, "photo")))
    moved = order(playing)
    playing.button("Shuffle again").click()
    expect(playing.gauge("moves")).to_have_text("0")
    playing.button("New picture").click()
    playing.button("Crab").click()
    expect(playing.board).to_have_attribute("data-cols", "4")
    playing.press("Shift+U")
    expect(playing.page.locator("[data-preview]")).to_have_attribute("src", re.compile("^data:"))
    assert order_seen(playing) == order_seen(playing.reload()) == moved


def test_a_noisy_photo_is_stored_within_its_limit(player, tmp_path):
    noise = Image.frombytes("RGB", (2000, 1500), random.Random(1).randbytes(9_000_000))
    noise.save(tmp_path / "noise.bmp")
    drop_photo(player.open("#/photo"), patchwork(tmp_path / "before.png"))
    drop_photo(player, tmp_path / "noise.bmp")
    (stored,) = [text for key, text in player.storage().items() if "/picture/" in key]
    assert "data:image/jpeg" in stored
    assert 300_000 < len(stored) <= 600_000


def test_each_refusal_names_its_cause_and_leaves_the_game_alone(playing, photo, tmp_path):
    def file(name, content):
        (tmp_path / name).write_bytes(content)
        return tmp_path / name

    def state():
        record = playing.record("photo")
        keys = playing.storage().keys() - {"parlour/photo/statistics"}  # written at no set time
        return record["id"], record["moves"], keys, playing.pixels()

    (tmp_path / "album").mkdir()
    playing.drag(*harmless_swap(tiles_of(playing, "photo")))
    before = state()
    refusals = [
        ([file("notes.png", b"Dear diary")], "not a picture"),
        ([file("nothing.jpg", b"")], "empty"),
        ([file("cut.png", photo.read_bytes()[:60])], "damaged|cut off"),
        ([tmp_path / "album"], "folder"),
        ([photo, file("copy.png", photo.read_bytes())], "2 files at once"),
        ([patchwork(tmp_path / "wall.png", blank=range(12))], "wall.png.*look the same"),
    ]
    for paths, cause in refusals:
        playing.drop(*paths)
        expect(playing.alert).to_contain_text(re.compile(cause))
    playing.drop(text={"text/uri-list": "https://example.invalid/cat.jpg"})
    expect(playing.alert).to_contain_text("Copy image")
    playing.drop(photo, kinds=("dragEnter", "dragOver", "dragCancel"))
    assert state() == before


def test_of_two_quick_drops_the_later_wins(new_player, photo, tmp_path):
    player = new_player(script=HOLD_FIRST_DECODING).open("#/photo")
    player.drop(patchwork(tmp_path / "slow.png", 4, 3))
    player.page.wait_for_function("!!window.release")
    drop_photo(player, photo)
    player.page.evaluate("release()")
    player.drag(*harmless_swap(tiles_of(player, "photo")))
    expect(player.gauge("moves")).to_have_text("1")
    assert player.size() == (3, 4)


def test_a_photo_dropped_elsewhere_never_navigates_but_is_offered_a_home(player, photo):
    for route in ("#/mines", "#/"):
        player.open(route).drop(photo)
        expect(player.alert).to_contain_text("holiday.png")
        assert (player.page.url, len(player.context.pages)) == (player.site_url + route, 1)
    player.button("Open in Photo Puzzle").click()
    player.expect_status("playing")


def test_with_full_storage_play_goes_on_and_the_saved_game_stays_whole(playing, tmp_path):
    saved = order(playing)
    playing.page.evaluate(FILL_STORAGE)
    drop_photo(playing, patchwork(tmp_path / "next.png", 4, 3))
    expect(playing.alert).to_contain_text("not being saved")
    playing.drag((0, 0), (1, 0))
    expect(playing.gauge("moves")).to_have_text("1")
    assert order_seen(playing.reload()) == saved


def test_with_blocked_storage_play_goes_on_even_across_screens(new_player, photo):
    player = new_player(script=BLOCK_STORAGE).open("#/photo")
    drop_photo(player, photo)
    expect(player.alert).to_contain_text("not being saved")
    player.drag((0, 0), (1, 0))
    seen = order_seen(player)
    assert order_seen(player.open("#/").open("#/photo")) == seen


def test_an_own_photo_stays_out_of_links_but_can_be_replayed_later(playing, tmp_path):
    dealt = order(playing)
    solve(playing, "photo")
    playing.press("b")
    expect(playing.alert).to_contain_text("never leaves this device")
    drop_photo(playing, patchwork(tmp_path / "next.png", 4, 3))
    playing.reload().press("g")
    playing.page.get_by_role("link", name="Your photo").click()
    expect(playing.page.get_by_role("slider")).to_be_visible()
    assert order_seen(playing) == dealt
