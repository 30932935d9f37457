"""Whole puzzles by mouse, by touch and by keyboard, and a gift between two profiles."""

import io
import re
from dataclasses import replace

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from core.dice import Dice
from e2e.games.jigsaw.moves import (
    carry,
    drag,
    expect_groups,
    painted,
    pair,
    start,
    table_of,
    view_of,
)
from e2e.layout import SMALLEST, check_layout, resize
from games.jigsaw.formats.gift import read_gift
from games.jigsaw.puzzle import Puzzle
from parlour.project import ROOT
from tests.every_game import BY_NAME


def sit_down(player, pieces, moves, **fields):
    puzzle = Puzzle.of("spice-market", (2000, 1333), pieces, seed=1)
    player.open("#/")
    player.put_game(replace(BY_NAME["jigsaw"].played(puzzle, Dice(1), moves), **fields))
    return player.open("#/jigsaw")


def seen(player):
    expect(player.page.locator("#last-screen")).to_have_count(0)
    painted(player)
    return Image.open(io.BytesIO(player.board.screenshot())).convert("RGB")


def difference(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)


def finish(player, pieces, **how):
    for piece in pieces:
        carry(player, table_of(player), piece, **how)


def test_by_mouse_with_a_reload_half_way_and_the_seams_melt(player):
    table = start(player.open("#/jigsaw"), 6, "Cat")
    assert player.board.get_attribute("data-cols") is None
    player.expect_status("ready")
    finish(player, range(3))
    expect_groups(player, 4)
    player.press("F")
    before = seen(player)
    player.reload().expect_status("playing")
    expect_groups(player, 4)
    assert difference(before, seen(player)) < 0.5  # Painting only what changed left nothing behind.

    player.press("U", "F")
    expect_groups(player, 5)
    finish(player, range(2, 6))
    player.expect_status("won")
    expect(player.result).to_contain_text("Finished")
    shown = seen(player)
    frame = view_of(player, table)[0].camera.get().box_to_screen(table.puzzle.frame)
    shown = shown.crop([round(side) for side in frame])
    with Image.open(ROOT / "static/gallery/cat.webp") as cat:
        assert difference(shown, cat.convert("RGB").resize(shown.size)) < 3


def test_by_touch_from_the_strip_with_a_reload_and_a_pinch(phone):
    table = start(phone.open("#/jigsaw"), 12)
    view, corner = view_of(phone, table)
    first, _, beside, *_ = (corner + view.spot(each.root) for each in view.scene.get().waiting)
    phone.swipe(pair(beside), pair(first))
    assert view_of(phone, table)[0].scroll.get() > 50

    phone.touch("Start", (150, 250), (200, 250))
    phone.touch("Move", (100, 250), (250, 250))
    phone.touch("End")
    assert view_of(phone, table)[0].camera.get().scale > 1.5 * view.camera.get().scale
    assert not phone.record("jigsaw")["moves"]
    zoomed = phone.board.get_attribute("data-camera")
    expect(phone.reload().board).to_have_attribute("data-camera", zoomed)
    phone.press("F")

    for left in range(12, 0, -1):
        if left == 6:
            phone.reload()
        table = table_of(phone)
        view = view_of(phone, table)[0]
        waiting = [each.root for each in view.scene.get().waiting]
        assert len(waiting) == left
        carry(phone, table, next(n for n in waiting if view.spot(n).real > 10), touch=True)
    phone.expect_status("won")


def test_by_keyboard_with_turned_pieces_and_a_reload(player):
    start(player.open("#/jigsaw"), 4, turned=True)
    for piece in range(4):
        if piece == 2:
            player.reload()
        table = table_of(player)
        for _ in range(6):
            if player.board.get_attribute("data-cursor") != str(piece):
                player.press("]")
        x, y = (0, 0) if piece in (0, 2) else divmod(piece - 1, table.puzzle.columns)[::-1]
        row, column = divmod(piece, table.puzzle.columns)
        across = ["ArrowRight"] * (column - x) + ["ArrowLeft"] * (x - column)
        turns = ["T"] * (-table.group_of(piece).turn % 4)
        player.press("Space", *turns, *across, *["ArrowDown"] * (row - y), "Enter")
        expect_groups(player, 4 - piece)
    player.expect_status("won")


def test_sorting_moves_no_joined_piece_and_sets_no_help(player):
    table = table_of(sit_down(player, 60, 10))
    at_first = seen(player)
    for name in "Edges", "Ghost":
        assert difference(at_first, seen(player.use(name))) > 1
        assert difference(at_first, seen(player.use(name))) < 0.5
    assert difference(at_first, seen(player.use("Linen"))) > 50

    view, corner = view_of(player.use("Select"), table)
    drag(player, corner + 3 + 3j, corner + complex(view.size.get().real - 3, 200))
    chosen = [piece for piece in range(table.puzzle.count) if view.spot(piece).imag < 200]
    drag(player, corner + view.spot(chosen[0]), corner + view.spot(chosen[0]) + 300j)
    assert {group.root for group in table_of(player).groups() if group.moved == 11} == {*chosen}

    after = table_of(player.use("By colour").use("Tidy"))
    assert after.moves == 13
    assert [group for group in after.groups() if not group.queue] == [
        group for group in table.groups() if not group.is_loose
    ]
    assert not player.record("jigsaw")["assisted"]


def test_a_small_picture_gets_a_warning(player):
    start(player.open("#/jigsaw"), 1000, "Cat")
    expect(player.message).to_contain_text("small for")


def test_a_gift_passes_between_two_profiles(player, new_player, tmp_path):
    exif, photo = Image.Exif(), tmp_path / "holiday.jigsaw.jpg"
    exif[0x010F] = "Snapmaster"
    with Image.open(ROOT / "static/gallery/coffee.webp") as coffee:
        coffee.convert("RGB").save(photo, exif=exif)
    given = start(player.open("#/jigsaw"), 4, photo).puzzle
    player.use("Give this puzzle").dialog.get_by_role("textbox").fill("See you <b>soon</b>\n\nSam")
    check_layout(player, "jigsaw-give")
    with player.page.expect_download() as download:
        player.button("Download").click()
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    assert b"Snapmaster" not in read_gift(file.read_bytes()).jpeg

    friend = new_player().open(re.search(r"http\S+", file.read_text("utf-8"))[0])
    fetched = []
    friend.page.on("request", lambda request: fetched.append(request.url))
    check_layout(friend, "jigsaw-gift-page", SMALLEST)
    (cut_off := tmp_path / "cut.jigsaw.txt").write_bytes(file.read_bytes()[:5000])
    friend.page.set_input_files("input[type=file]", cut_off)
    expect(friend.alert).to_contain_text("damaged or cut off")
    friend.page.set_input_files("input[type=file]", file)
    expect_groups(friend, 4)
    assert replace(table_of(friend.reload()).puzzle, picture=given.picture) == given
    expect(friend.button("Ghost")).to_have_attribute("aria-pressed", "false")
    expect(friend.page.locator(".screen img")).to_have_count(0)
    expect(friend.page.get_by_text("See you")).to_have_count(0)
    check_layout(friend, "jigsaw-wrapped", SMALLEST)
    finish(friend, range(2))
    again = file.with_name("gift.jigsaw (1).txt")
    again.write_bytes(file.read_bytes())
    friend.open("#/").drop(again)
    expect(friend.button("Open in Jigsaw")).to_be_visible()
    expect(friend.open("#/games").page.locator(".entry").first).to_contain_text("A gift")
    friend.open("#/jigsaw/gift").drop(again)
    expect_groups(friend, 3)
    finish(friend, range(2, 4))
    expect(friend.result).to_contain_text("See you <b>soon</b>")
    check_layout(friend, "jigsaw-gift")
    for window in SMALLEST:
        resize(friend, window)
        expect(friend.page.locator(".gift-message")).to_be_in_viewport(ratio=1)
    assert not [url for url in fetched if "chardet" in url]  # A blocking request fails offline.

    player.press("A")
    player.drop(file)  # The game's own page takes one too.
    expect(player.button("Peek at the picture")).to_be_visible()
    player.page.evaluate("parlour.bitmapAt = () => new Promise(() => {}), 0")  # a slow picture
    player.press("Shift+U")
    player.expect_status("playing")
    expect(player.page.locator(".screen img")).to_have_count(0)


@pytest.mark.parametrize("pieces", [6, 100])
def test_it_fits_every_window(player, pieces):
    sit_down(player, pieces, pieces // 3).press("I")
    check_layout(player, f"jigsaw-{pieces}")
    if pieces == 100:
        check_layout(player.use("New puzzle"), "jigsaw-chooser")
    else:
        player.press("R", "S")
        expect(player.button("Done")).to_be_visible()
        check_layout(player, "jigsaw-start", SMALLEST)
        player.press("S")
        finish(player, range(6))
        player.press("V")
        expect(player.page.get_by_role("slider")).to_be_visible()
        check_layout(player, "jigsaw-replay")
