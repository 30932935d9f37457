from playwright.sync_api import expect

from e2e.games.sokoban.moves import LONG_WAY, open_board, open_level, walk
from e2e.layout import FIND_BROKEN_WORDS, SMALLEST, WINDOWS, board_boxes, check_layout, resize
from games.sokoban.challenge import Challenge, write_challenge

EVERY_WINDOW = WINDOWS + SMALLEST


def test_a_level_fits_every_window_in_every_state(phone):
    check_layout(phone.open("#/sokoban"), "sokoban-start", EVERY_WINDOW)
    open_level(phone, "Microban I", 1)
    walk(phone, LONG_WAY[:9])
    check_layout(phone, "sokoban-playing")
    walk(phone, LONG_WAY[9:])
    expect(phone.result).to_contain_text("6 moves over par")
    expect(phone.result).to_contain_text("Your best")
    check_layout(phone, "sokoban-result", EVERY_WINDOW)
    phone.use("Solutions").button("Fewer moves").tap()
    expect(phone.dialog).to_contain_text("Down to 33 moves")
    check_layout(phone, "sokoban-solutions")
    phone.button("Close").tap()

    phone.use("Replay").use("Next moment")
    expect(phone.message).to_contain_text("green route")
    check_layout(phone, "sokoban-replay", EVERY_WINDOW)

    phone.open("#/sokoban").use("Levels")
    expect(phone.dialog.locator(".level").first).to_contain_text("Par 33 / 8")
    check_layout(phone, "sokoban-levels", WINDOWS[::5])
    phone.button("Close").tap()
    before = board_boxes(phone.use("Restart"))
    expect(phone.use("Hint").message).to_contain_text("marked box")
    check_layout(phone, "sokoban-hint", EVERY_WINDOW)
    phone.use("Solve").use("Play or pause")
    check_layout(phone, "sokoban-playback", EVERY_WINDOW)
    assert board_boxes(phone) == before


def test_a_challenge_and_the_largest_map_fit_every_window(phone):
    challenge = Challenge("The long way round the old garden", "######|#@-$.#|######", "rr")
    phone.open(f"#/sokoban/map/{write_challenge(challenge)}")
    expect(phone.page.get_by_text("2 moves to beat")).to_be_in_viewport(ratio=1)
    check_layout(phone, "sokoban-challenge")
    walk(phone, "rr")
    expect(phone.result).to_contain_text("Your best")
    check_layout(phone, "sokoban-challenge-result")
    open_board(phone, "200#|99(#198-#|)#99-@$.96-#|98(#198-#|)200#")
    check_layout(phone.use("Zoom in"), "sokoban-large", EVERY_WINDOW)
    phone.button("Step right").tap()
    phone.expect_status("won")
    check_layout(phone, "sokoban-large-result", SMALLEST)
    resize(phone, SMALLEST[1])
    assert not phone.page.evaluate(FIND_BROKEN_WORDS)


def test_the_editor_and_a_test_run_fit_every_window(phone):
    check_layout(phone.open("#/sokoban/edit"), "sokoban-editor", EVERY_WINDOW)
    phone.press("4", "Space", "2", "ArrowRight", "Space", "3", "ArrowRight", "Space", "t")
    expect(phone.page.locator(".level-title")).to_contain_text("Test run")
    walk(phone, "r")
    check_layout(phone, "sokoban-proven")
