from playwright.sync_api import expect

from e2e.games.tiles.moves import by_clicks, harmless_swap, solve, tiles_of
from e2e.layout import SMALLEST, WINDOWS, board_boxes, check_layout


def test_every_state_fits_every_window(phone):
    check_layout(phone.open("#/swap"), "swap-start")
    phone.use("Picture")
    check_layout(phone, "swap-chooser")
    phone.button("Giraffe", phone.dialog).tap()
    expect(phone.dialog).to_have_count(0)
    phone.wait_for_record("swap", "record.setup.includes('giraffe')")
    phone.use("Start")
    by_clicks(phone)(*harmless_swap(tiles_of(phone, "swap")))
    check_layout(phone, "swap-playing")

    before = board_boxes(phone)
    expect(phone.use("Hint").message).to_contain_text("belongs")
    check_layout(phone, "swap-hint", WINDOWS + SMALLEST)
    assert board_boxes(phone) == before
    check_layout(phone.use("Pause"), "swap-paused")

    phone.use("Resume").use("New")
    solve(phone, "swap")
    check_layout(phone, "swap-result", WINDOWS + SMALLEST)
    check_layout(phone.use("Menu"), "swap-menu")
    phone.button("Close").tap()
    expect(phone.use("Replay").page.get_by_role("slider")).to_be_visible()
    check_layout(phone, "swap-replay", WINDOWS + SMALLEST)


def test_the_daily_and_its_result_fit_every_window(phone):
    phone.open("#/daily/swap").use("Start")
    solve(phone, "swap", slot="daily")
    check_layout(phone, "swap-daily", WINDOWS + SMALLEST)
