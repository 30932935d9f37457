"""After a reload, the screen as it was left stands in until Python has started."""

import io
from contextlib import contextmanager

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from e2e.every_game import every_game, make_a_move, play_to_the_end, saved, sit_down
from e2e.player import DESKTOP, PHONE
from tests.every_game import BY_NAME

MINES = BY_NAME["mines"]
IS_SHOWN = "() => performance.getEntriesByName('last screen').length"


@contextmanager
def reloading(player):
    """Python does not start until the block ends."""
    held = []
    player.page.route("**/core.pack", lambda route: held.append(route), times=1)
    with player.page.expect_request("**/core.pack"):
        player.page.reload(wait_until="commit")
    yield
    while not held:
        player.frames()
    held[0].continue_()
    player.ready()
    expect(player.page.locator("#last-screen")).to_have_count(0)


def picture(player):
    return Image.open(io.BytesIO(player.page.screenshot(scale="css"))).convert("L")


def share_changed(one, other):
    levels = ImageChops.difference(one, other).histogram()
    return sum(levels[48:]) / sum(levels)


@every_game
def test_the_screen_is_there_before_python_and_does_not_jump(new_player, game):
    is_phone = len(game.name) % 2
    player = new_player(PHONE, color_scheme="dark") if is_phone else new_player(DESKTOP)
    sit_down(player, game)
    with reloading(player):
        pass  # The first visit's offer of help is made once.
    left = picture(player)
    with reloading(player):
        player.page.wait_for_function(IS_SHOWN)
        copy = picture(player)
    # A clock's digits and the loading bar may differ.
    assert share_changed(left, copy) < 0.01
    assert share_changed(copy, picture(player)) < 0.01


def test_the_copy_keeps_the_layout_of_a_language_and_of_a_piece_in_hand(new_player):
    player = sit_down(new_player(PHONE, locale="de-DE"), BY_NAME["blokus"], moves_left=3).reload()
    expect(player.page.locator("#last-screen")).to_have_count(0)
    player.press("d")
    expect(player.page.locator(".hand.holding")).to_be_visible()
    left = picture(player)
    with reloading(player):
        player.page.wait_for_function(IS_SHOWN)
        assert share_changed(left, picture(player)) < 0.003


def test_a_replay_comes_back_at_its_move_but_opens_anew_at_the_start(player):
    play_to_the_end(sit_down(player, MINES, moves_left=1), MINES)
    banner = player.page.locator(".banner")
    player.press("v")
    expect(banner).to_contain_text("Move 0 of")
    player.press("ArrowRight", "ArrowRight")
    player.reload()
    expect(player.page.get_by_role("slider")).to_have_value("2")
    address = player.page.url
    player.open("#/").open(address)
    expect(player.page.get_by_role("slider")).to_have_value("0")


def test_a_lesson_leaves_no_copy_since_it_comes_back_with_another_position(player):
    page = player.open("#/mines/lessons").page
    page.evaluate("dispatchEvent(new Event('pagehide'))")
    assert not page.evaluate("'parlour-last-screen' in sessionStorage")


def test_a_tap_on_the_copy_is_not_played(player):
    before = saved(sit_down(player, MINES), MINES)
    points = [player.point(x, x) for x in range(min(player.size()))]
    with reloading(player):
        player.page.wait_for_function(IS_SHOWN)
        for point in points:
            player.page.mouse.click(*point)
        player.press("Enter", "z")
    player.frames()
    assert saved(player, MINES).played == before.played


def test_a_paused_board_stays_covered(player):
    make_a_move(sit_down(player, MINES), MINES)
    playing = picture(player)
    player.use("Pause")
    expect(player.button("Resume").first).to_be_visible()
    paused = picture(player)
    with reloading(player):
        player.page.wait_for_function(IS_SHOWN)
        assert share_changed(paused, picture(player)) < share_changed(paused, playing) / 4
    expect(player.button("Resume").first).to_be_visible()


def test_a_zoomed_board_comes_back_zoomed(player):
    sit_down(player, MINES).press("+", "+")
    player.frames()
    zoomed = player.board.get_attribute("data-view")
    assert zoomed
    expect(player.reload().board).to_have_attribute("data-view", zoomed)


@pytest.mark.parametrize("change", ["window", "game"])
def test_a_copy_that_may_be_untrue_is_not_shown(player, change):
    page = sit_down(player, MINES).page
    page.evaluate("dispatchEvent(new Event('pagehide'))")
    assert page.evaluate("'parlour-last-screen' in sessionStorage")
    if change == "window":
        page.set_viewport_size({"width": 800, "height": 600})
    else:
        make_a_move(player.another_tab().open("#/mines"), MINES)
        page.wait_for_function("() => !('parlour-last-screen' in sessionStorage)")
    with reloading(player):
        expect(page.locator("#failure")).to_be_attached()
        expect(page.locator("#last-screen")).to_have_count(0)


@every_game
def test_a_first_move_needs_no_more_of_the_library(player, game):
    player.context.route("**/library/*.zip", lambda route: route.fulfill(body=""))
    before = saved(sit_down(player, game), game)
    make_a_move(player, game)
    slot = player.stored(f"{game.name}/setting/slot") or "own"
    player.wait_for_record(game.name, f"record.cursor > {before.cursor}", slot)
    expect(player.alert).to_have_count(0)
