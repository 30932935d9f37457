from playwright.sync_api import expect

from e2e.games.blokus.moves import DUO, random_game, sit_down
from e2e.layout import SMALLEST, TABLETS, WINDOWS, board_boxes, check_layout

EVERY_WINDOW = WINDOWS + SMALLEST


def test_a_game_under_way_fits_every_window(phone):
    check_layout(phone.open("#/blokus"), "blokus-start", EVERY_WINDOW)
    sit_down(phone, "four:free", random_game("four:free", 24), seats="person 3 3 3")
    expect(phone.button("Rotate left")).to_be_hidden()
    check_layout(phone, "blokus-playing", (*EVERY_WINDOW, (390, 664)))
    before = board_boxes(phone)
    phone.page.locator(".slot:enabled:not(.dim)").first.tap()
    check_layout(phone, "blokus-in-hand", (*EVERY_WINDOW, *TABLETS, (390, 664)))
    expect(phone.use("Hint").message).to_contain_text("Try the")
    check_layout(phone, "blokus-hint")
    assert board_boxes(phone) == before
    check_layout(phone.use("Players"), "blokus-players", SMALLEST)


def test_the_result_and_the_review_fit_every_window(phone):
    sit_down(phone, DUO, [*random_game(DUO, 3), "resign1", "resign2"])
    check_layout(phone, "blokus-result", EVERY_WINDOW)
    phone.use("Replay").use("Next moment")
    expect(phone.message).to_contain_text("cost")
    check_layout(phone, "blokus-review", EVERY_WINDOW)
