import re

from playwright.sync_api import expect

from core.jobs import finish
from core.play.record import Record
from e2e.games.mines.moves import ROW, import_file, open_row, state, to_open, win
from games.mines import jobs
from games.mines.formats.mbf import write_mbf
from games.mines.layout import read_layout
from games.mines.visible import visible_board

ONE_CLICK = f"o8,8=9x9={read_layout(['*' * 9, '*........', *['.' * 9] * 7]).mines:x}"


def custom(player, *values):
    if not player.dialog.count():
        player.press("4")
    for name, value in zip(("Width", "Height", "Mines"), values, strict=True):
        player.dialog.get_by_label(name).fill(str(value))
    player.button("Play", player.dialog).click()


def level_stats(player, level):
    return player.dialog.get_by_role("region", name=level).locator("dd")


def test_a_win_with_the_mouse_is_a_record_and_is_counted(player):
    player.open("#/mines")
    win(player)
    expect(player.gauge("mines-left")).to_have_text("0")
    time, moves = player.result.locator("header p").inner_text().split(" · ")
    assert re.fullmatch(r"\d+\.\d{3} s", time)
    expect(player.result.locator(".figures dd").first).to_have_text(
        str(state(player).layout.three_bv)
    )
    bests = ["Best time", "Best without flags", "Fewest moves"]
    expect(player.result.locator(".badge")).to_have_text(bests)
    expect(player.page.locator(".title.waving.record")).to_be_visible()
    expect(player.page.locator(".gauge.record")).to_contain_text("Time")

    player.press("u", "y", "s")
    counted = ["1", "1", "100%", time, time, moves.split()[0]]
    expect(level_stats(player, "Beginner")).to_have_text(counted)
    player.button("No guess", player.dialog).click()
    expect(level_stats(player, "Beginner")).to_have_text(["0", "0", "–", "–", "–", "–"])
    player.button("Clear stats").click()
    player.button("Cancel").click()
    assert player.stored("mines/statistics")
    player.button("Clear stats").click()
    player.button("Clear").click()
    player.button("Classic", player.dialog).click()
    expect(level_stats(player, "Beginner").first).to_have_text("0")
    player.press("Escape", "g")
    expect(player.page.get_by_role("link", name="Cleared")).to_have_count(1)


def test_a_slower_longer_win_is_no_record(player):
    quick = Record("mines", "9x9:10", moves=(ONE_CLICK,), times=(0,), cursor=1, started=True)
    player.open("#/").put_game(quick)
    expect(player.open("#/mines").result).to_contain_text("Best time")
    player.press("F2")
    player.expect_status("ready")
    win(player)
    player.press("s")
    expect(level_stats(player, "Beginner").nth(1)).to_have_text("2")
    expect(player.page.locator(".title.waving")).to_be_visible()
    expect(player.page.locator(".record")).to_have_count(0)


def test_a_loss_is_explained_and_can_be_taken_back_or_retried(player):
    open_row(player)
    player.click(0, 0)
    player.expect_status("lost")
    expect(player.result).to_contain_text("the ringed square was certainly safe")
    assert not player.record("mines")["assisted"]
    expect(player.result.locator(".figures")).to_contain_text("1/4")
    player.button("Details").click()
    expect(player.dialog.locator("dl div", has_text="Left clicks")).to_contain_text("2")
    player.press("Escape")
    player.button("Retry board").click()
    player.expect_status("ready")
    assert state(player).layout == ROW
    player.click(0, 4)
    player.click(0, 0)
    player.button("Take it back").click()
    player.expect_status("playing")
    assert player.record("mines")["assisted"]


def test_pressing_flagging_and_chording_with_a_real_mouse(player):
    open_row(player)
    mouse, at_rest = player.page.mouse, player.pixels()
    player.drag((2, 0), (2, 0), release=False)
    assert player.pixels() != at_rest
    mouse.move(*player.point(4, 0), steps=2)
    mouse.up()
    expect(player.gauge("moves")).to_have_text("1")

    player.click(0, 0, button="right")
    player.page.keyboard.down("Control")
    player.click(3, 0)
    player.page.keyboard.up("Control")
    player.click(4, 0, button="right")
    expect(player.page.locator(".gauge.over dd")).to_have_text("-1")
    player.click(4, 0, button="right")
    player.click(2, 2, button="right")
    expect(player.message).to_contain_text("already open")
    player.click(0, 1, button="middle")
    player.click(1, 1)
    mouse.move(*player.point(4, 1))
    for step, button in ((mouse.down, "right"), (mouse.down, "left"), (mouse.up, "right")):
        step(button=button)
    mouse.up()
    player.expect_status("won")
    assert player.record("mines")["moves"].endswith("f4,0 c0,1 c1,1 c4,1")
    expect(player.gauge("moves")).to_have_text("9")


def test_a_win_by_touch_with_a_long_press_and_flag_mode(phone):
    phone.open("#/mines")
    phone.touch("Start", phone.point(0, 0))
    expect(phone.page.locator(".long-press")).to_be_visible()
    phone.touch("End")
    expect(phone.gauge("mines-left")).to_have_text("9")
    phone.button("Flag mode").tap()
    expect(phone.board).to_have_css("cursor", "crosshair")
    phone.tap(0, 0)
    expect(phone.gauge("mines-left")).to_have_text("10")
    phone.expect_status("ready")
    phone.button("Flag mode").tap()
    phone.tap(4, 4)
    phone.expect_status("playing")
    for cell in to_open(phone):
        phone.tap(*cell)
    phone.expect_status("won")


def test_expert_shows_whole_on_an_upright_phone_and_is_panned_without_a_move(phone):
    phone.open("#/mines").use("Expert")
    assert phone.size() == (16, 30)
    assert phone.board.get_attribute("data-view") is None
    for _ in range(3):
        phone.use("Zoom in")
    for _ in range(3):
        phone.swipe((300, 540), (40, 160))
    expect(phone.gauge("moves")).to_have_text("0")
    phone.tap(15, 29)
    phone.expect_status("playing")
    assert state(phone).start == (15, 29)
    phone.use("New game")
    expect(phone.board).not_to_have_attribute("data-view", re.compile("."))
    phone.use("Stats")
    expect(level_stats(phone, "Expert").first).to_have_text("1")


def test_a_win_by_keyboard(player):
    player.open("#/mines").press("x")
    expect(player.page.locator("[data-announcer]")).to_contain_text("flagged, row 1, column 1")
    player.press("x", "Space")
    x = y = 0
    for to_x, to_y in to_open(player):
        player.press(*["ArrowRight"] * (to_x - x), *["ArrowLeft"] * (x - to_x))
        player.press(*["ArrowDown"] * (to_y - y), "Enter")
        x, y = to_x, to_y
    player.expect_status("won")


def test_a_game_and_the_settings_resume_after_a_reload(player):
    player.open("#/mines").press("2", "t", "d", "a", "z")
    player.click(0, 0, button="right")
    player.reload().expect_status("ready")
    assert player.size() == (16, 16)
    assert player.board.bounding_box()["width"] == 16 * 18
    expect(player.gauge("mines-left")).to_have_text("39")
    expect(player.page.locator(".screen h1")).to_have_text("Emoji Flowersweeper")
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")

    player.click(8, 8)
    before = state(player)
    assert visible_board(before)["rows"][8][8] == "0"
    expect(player.gauge("time")).not_to_have_text("0:00")
    player.reload().expect_status("playing")
    assert state(player) == before
    expect(player.gauge("time")).not_to_have_text("0:00")


def test_every_theme_has_its_pictures_and_cats_come_and_go(player):
    open_row(player)
    player.click(0, 0)
    expect(player.result).to_contain_text("certainly safe")
    boards = set()
    for _ in range(6):
        player.press("t")
        player.page.wait_for_function(
            "seen => !seen.includes(document.querySelector('canvas[data-board]').toDataURL())",
            arg=list(boards),
        )
        boards.add(player.pixels())
    expect(player.page.locator(".screen h1")).to_have_text("Emoji Minesweeper")
    player.press("c")
    expect(player.page.locator(".cats img")).to_have_count(16)
    player.press("c")
    expect(player.page.locator(".cats")).to_have_count(0)


def test_a_custom_value_out_of_range_gets_a_message(player):
    player.open("#/mines")
    for values, why in [
        ((101, 9, 10), "width must be from 5 to 100"),
        ((5, 5, 25), "from 1 to 24 mines"),
        ((9, "2.5", 10), "height must be a whole number"),
    ]:
        custom(player, *values)
        expect(player.alert).to_contain_text(why)
        assert player.size() == (9, 9)
    custom(player, 7, 5, 34)
    player.click(3, 3)
    player.expect_status("won")


def test_no_guess_boards_are_dealt_or_refused(player):
    player.open("#/mines").press("l")
    custom(player, 9, 9, 78)
    expect(player.dialog.get_by_role("alert")).to_contain_text("at most 72 mines")

    custom(player, 100, 100, 2800)
    expect(player.dialog).to_have_count(0)
    player.click(4, 4)
    expect(player.message).to_contain_text("Looking for a board")
    player.click(9, 9)
    player.click(8, 9, button="right")
    player.expect_status("playing")
    record = player.record("mines")
    assert (record["times"], record["wasted"]) == ([0], 0)
    player.press("i")  # On a board this large, the worker answers.
    expect(player.message).to_contain_text("safe")


def test_hints_and_probabilities_make_a_game_assisted(player):
    open_row(player)
    plain = player.pixels()
    player.press("o")
    player.page.wait_for_function(
        "plain => document.querySelector('canvas[data-board]').toDataURL() != plain", arg=plain
    )
    player.wait_for_record("mines", "record.assisted")
    player.press("n")
    expect(player.page.locator(".command", has_text="Mine probabilities")).to_have_attribute(
        "aria-pressed", "false"
    )
    player.press("Shift+U")
    player.click(2, 0, button="right")
    player.press("i")
    expect(player.message).to_contain_text("Your flag there is wrong.")
    assert player.record("mines")["assisted"]


def test_a_board_is_exported_and_a_wrong_file_is_refused(player):
    player.page.on("filechooser", lambda _: None)  # Or a key can come before Playwright listens.
    open_row(player)
    before = state(player)
    with player.page.expect_file_chooser():
        player.press("Shift+I")
    import_file(player, write_mbf(ROW)[:-1])
    expect(player.alert).to_contain_text("announces 2 mines")
    assert state(player) == before
    with player.page.expect_download() as download:
        player.use("Export")
    assert download.value.path().read_bytes() == write_mbf(ROW)


def test_debug_mode_lets_the_mines_be_chosen_and_counts_nothing(player):
    own = player.open("#/mines").record("mines")
    player.open("#debug").press("s")
    expect(player.button("Stats")).to_be_disabled()
    expect(player.dialog).to_have_count(0)
    player.press("w", "q", "w")
    expect(player.alert).to_contain_text("from 1 to 80 mines")
    player.click(0, 0)
    player.click(8, 0)
    expect(player.reload().gauge("mines-left")).to_have_text("2")
    player.button("Choose mines").click()
    assert state(player, "debug").layout.rows()[0] == "*.......*"
    win(player, "debug")
    assert player.stored("mines/statistics") is None
    assert player.record("mines") == own


def test_a_friend_gets_the_same_board_and_the_review_marks_a_guess(player, new_player):
    open_row(player)
    for x in (1, 2, 4):
        player.click(x, 0)
    link = player.copied(player.button("Beat my game").click)
    player.button("Replay").click()
    expect(player.page.locator(".moment")).to_contain_text(["That was a guess"])

    friend = new_player().open(link)
    assert state(friend, "link").layout == ROW
    win(friend, "link")
    expect(friend.result.locator(".verdict")).to_be_visible()


def test_the_daily_in_the_browser_is_the_one_that_cpython_deals(player):
    player.page.clock.set_fixed_time("2026-12-25T12:00")
    player.open("#/daily/mines")
    assert player.record("mines", "daily")["setup"] == finish(jobs.daily("2026-12-25"))
