"""A board that does not fit shows the squares that matter."""

from playwright.sync_api import expect

from core.play.record import Record
from e2e.layout import resize
from games.mines import api
from games.mines.layout import read_layout


def expect_in_view(player, cell):
    player.frames()
    (x, y), box = player.point(*cell), player.board.bounding_box()
    assert player.board.get_attribute("data-view")
    assert 0 < x - box["x"] < box["width"]
    assert 0 < y - box["y"] < box["height"]


def test_the_last_move_stays_in_view_on_turning_the_phone_and_in_a_replay(phone):
    layout = read_layout(api.no_guess_board(16, 30, 99, (1, 1), seed=3))
    moves = (f"o1,1=16x30={layout.mines:x}",)
    game = Record("mines", "16x30:99", moves=moves, times=(0,), cursor=1, started=True, wasted=5)
    *_, flagged, detonated = layout.grid.cells(layout.mines)
    phone.open("#/").put_game(game)
    phone.open("#/mines").click(*flagged, button="right")
    resize(phone, (740, 340))
    expect_in_view(phone, flagged)

    phone.tap(*detonated)
    phone.use("Replay").ready()
    expect(phone.button("Next moment")).to_be_enabled()
    expect(phone.gauge("moves")).to_have_text("0")
    phone.press("ArrowRight")
    expect_in_view(phone, (1, 1))
    phone.press("ArrowRight", "ArrowRight")
    expect(phone.gauge("moves")).to_have_text("8")
    expect_in_view(phone, detonated)


def test_a_daily_does_not_promise_a_new_game(player):
    expect(player.open("#/daily/mines").button("New game")).to_have_count(0)
    player.use("Your game").page.wait_for_url("**/#/mines")


def test_a_small_phone_has_room_for_the_words_beside_a_wide_board(phone):
    layout = read_layout(api.no_guess_board(30, 16, 99, (1, 1), seed=3))
    moves = (f"o1,1=30x16={layout.mines:x}",)
    phone.open("#/").put_game(Record("mines", "30x16:99", moves=moves, times=(0,), cursor=1))
    resize(phone.open("#/mines"), (360, 553))
    assert phone.board.bounding_box()["height"] > 300
    expect(phone.use("Hint").message).to_contain_text("safe")
    assert phone.message.evaluate("line => line.scrollHeight <= line.clientHeight")

    resize(phone, (667, 331))
    phone.tap(*layout.grid.cells(layout.mines)[-1])
    verdict = phone.page.locator(".loss-verdict", has_text="ringed")
    expect(verdict).to_be_in_viewport(ratio=0.6)  # The rest scrolls.
