from playwright.sync_api import expect

from e2e.core.input.test_fingers import NOW, tap_at
from e2e.games.blokus.moves import DUO, SCROLLS, middle, random_game, sit_down
from e2e.layout import SMALLEST, TABLETS, WINDOWS, board_boxes, check_layout, resize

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
    resize(phone, (375, 553))
    assert not phone.page.evaluate(SCROLLS, ".result-words")
    expect(phone.use("Beat my game").page.locator(".notice.news")).to_be_visible()
    check_layout(phone, "blokus-result-copied", SMALLEST)
    phone.button("Dismiss").click()
    phone.use("Replay").use("Next moment")
    expect(phone.message).to_contain_text("cost")
    check_layout(phone, "blokus-review", EVERY_WINDOW)


def test_a_double_tap_in_a_dialog_does_not_reach_the_bar_beneath(phone):
    sit_down(phone).press("s")
    box, time = phone.button("Start").bounding_box(), phone.page.evaluate(NOW)
    spot = (
        middle(phone.button("Players", phone.page.locator(".toolbar")))[0],
        box["y"] + box["height"] - 4,
    )
    tap_at(phone, spot, time)
    expect(phone.dialog).to_have_count(0)
    tap_at(phone, spot, time + 0.2)
    phone.frames(5)
    assert not phone.dialog.count()
    tap_at(phone, spot, time + 1)
    expect(phone.dialog).to_contain_text("Players and pieces")


def test_a_small_phone_shows_the_pieces_that_fit_and_the_whole_of_a_refusal(phone):
    resize(sit_down(phone, DUO, random_game(DUO)[:-4]), (360, 553))
    fitting, dim = (phone.page.locator(f".slot:enabled{each}") for each in (":not(.dim)", ".dim"))
    assert middle(fitting.last)[0] < middle(dim.first)[0]
    resize(phone, (667, 331))
    phone.press("d", *["ArrowUp"] * 14, "Enter")
    expect(phone.alert).to_be_visible()
    assert not phone.page.evaluate(SCROLLS, ".notice.refusal")
