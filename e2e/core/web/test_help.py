"""The help's board that plays itself, the offer of it, and help on a touch screen."""

import re

from playwright.sync_api import expect

from core.dice import Dice
from core.saved.links import write_link
from e2e.core.web.test_leaks import WATCH, census
from e2e.every_game import make_a_move
from e2e.layout import SMALLEST, board_boxes, check_layout
from tests.every_game import BY_NAME, GAMES

NOTE_SOUNDS = "window.AudioContext = class { constructor() { throw new Error('A sound.') } };"
COLOURS = """canvas => new Set(new Uint32Array(
    canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size"""
PHASE = "phase => document.querySelector('.demonstration').dataset.phase === phase"


def test_it_plays_to_the_win_and_again_and_leaves_no_trace(new_player):
    player = new_player(script=WATCH + NOTE_SOUNDS, reduced_motion="no-preference")
    page, offer = player.open("#/slide").page, player.button("How to play")
    untouched = player.storage()
    offer.dblclick()
    expect(player.dialog.locator(".demonstration.loaded")).to_be_visible()
    expect(player.dialog.locator(".keys")).to_be_visible()
    for phase in ("won", "reach"):
        page.wait_for_function(PHASE, arg=phase)
    expect(player.board).to_have_count(1)
    player.press("Escape")
    expect(offer).to_have_count(0)
    before = census(player)

    player.press("?")
    player.button("Play or pause").click()
    census(player)  # It waits until nothing is scheduled.
    player.button("Play or pause").click()
    page.wait_for_function(PHASE, arg="result")
    player.press("Escape")
    assert census(player) == before
    assert player.storage() == untouched

    mines = BY_NAME["mines"]
    player.open(f"#/mines/beat/{write_link(mines.played(mines.setup(Dice(5)), Dice(5)))}")
    expect(offer).to_be_visible()
    expect(page.locator(".banner")).to_contain_text("To beat")


def test_on_a_phone_each_game_offers_it_once_and_speaks_of_touch(phone):
    offer, window = phone.button("How to play"), SMALLEST[:1]
    for game in GAMES:
        phone.open(f"#/{game.name}")
        expect(offer).to_be_visible()
        check_layout(phone, f"offer-{game.name}", SMALLEST)
        offer.tap()
        expect(phone.dialog.locator(".demonstration.loaded .primary")).to_be_visible()  # paused
        board = phone.dialog.get_by_role("img", name=game.demonstration.text)
        assert board.locator("canvas").evaluate(COLOURS) > 3
        assert not re.search(r"(?i)click|mouse|wheel|shift|ctrl|\bkey\b", phone.dialog.inner_text())
        expect(phone.dialog.locator("kbd")).to_have_count(0)
        phone.button("Keys").tap()
        expect(phone.dialog.locator("kbd").first).to_be_visible()
        phone.button("Close").tap()
        expect(offer).to_have_count(0)

    phone.open("#/").page.evaluate("localStorage.clear()")
    phone.reload().open("#/slide")
    expect(offer).to_be_visible()
    boxes = board_boxes(phone, window)
    make_a_move(phone, BY_NAME["slide"])
    expect(offer).to_have_count(0)
    assert board_boxes(phone, window) == boxes
    phone.reload().press("?")
    expect(phone.dialog.locator(".keys")).to_be_visible()
