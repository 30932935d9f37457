from playwright.sync_api import expect

from e2e.games.mines.moves import open_row
from e2e.layout import SMALLEST, WINDOWS, board_boxes, check_layout


def test_every_state_fits_every_window(phone):
    check_layout(phone.open("#/mines"), "mines-start")
    check_layout(phone.use("Menu"), "mines-menu")
    phone.button("Close").tap()
    open_row(phone)
    check_layout(phone, "mines-playing")

    before = board_boxes(phone)
    expect(phone.use("Hint").message).to_contain_text("safe")
    check_layout(phone, "mines-hint", WINDOWS + SMALLEST)
    assert board_boxes(phone) == before

    phone.tap(1, 0)
    phone.tap(0, 0)
    expect(phone.result).to_contain_text("certainly safe")
    check_layout(phone, "mines-loss", WINDOWS + SMALLEST)
    phone.use("Take it back")
    phone.tap(2, 0)
    phone.tap(4, 0)
    phone.expect_status("won")
    check_layout(phone, "mines-result", WINDOWS + SMALLEST)

    expect(phone.use("Replay").button("Next moment")).to_be_enabled()
    expect(phone.use("Next moment").message).to_contain_text("That was a guess")
    check_layout(phone, "mines-replay", WINDOWS + SMALLEST)


def test_expert_and_debug_fit_every_window(phone):
    check_layout(phone.open("#/mines").use("Expert"), "mines-expert", WINDOWS + SMALLEST)
    check_layout(phone.open("#debug").use("Choose mines"), "mines-debug")
