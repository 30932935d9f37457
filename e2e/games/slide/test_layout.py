from playwright.sync_api import expect

from e2e.games.slide.moves import NEAR, open_with, way_home
from e2e.layout import SMALLEST, WINDOWS, check_layout


def test_numbers_fit_every_window_in_every_state(phone):
    check_layout(open_with(phone), "slide-start")
    phone.tap(1, 3)
    expect(phone.use("Hint").message).to_contain_text("Slide")
    check_layout(phone, "slide-hint")
    for tile, _ in way_home(phone):
        phone.tap(*tile)
    check_layout(phone, "slide-result", WINDOWS + SMALLEST)
    expect(phone.use("Replay").message).to_contain_text("proven")
    check_layout(phone, "slide-replay")


def test_pictures_large_boards_and_dialogs_fit_every_window(phone):
    check_layout(open_with(phone, f"{NEAR};giraffe"), "slide-picture")
    check_layout(phone.use("Menu"), "slide-menu", SMALLEST)
    phone.button("Close").tap()
    check_layout(phone.use("Board"), "slide-chooser", SMALLEST)
    for side in "Columns", "Rows":
        phone.dialog.get_by_label(side).select_option("10")
    phone.button("Close").tap()
    expect(phone.use("Hint").message).to_contain_text("Row by row")
    check_layout(phone, "slide-lesson")
