"""No finger misfires, and a board that does not fit says so."""

from playwright.sync_api import expect

from core.play.record import Record
from e2e.games.mines.test_mines import state
from e2e.games.sokoban.moves import expect_counts, walk
from e2e.games.sokoban.test_editor import drawing
from e2e.player import PHONE
from games.sokoban.challenge import Challenge, write_challenge

WIDE = "|".join(["#" * 60, "#" + "-" * 55 + ".$@#", *["#" + "-" * 58 + "#"] * 3, "#" * 60])
WIDE_MAP = f"#/sokoban/map/{write_challenge(Challenge('Wide', WIDE, 'l'))}"
HERO = (58, 1)
COUNT_BUZZES = "window.buzzes = 0; navigator.vibrate = () => ++buzzes"
# Each event carries its own time, so that a busy machine does not part the two taps.
NOW = "(performance.timeOrigin + performance.now()) / 1000"


def open_wide_minefield(phone):
    """An Expert game from a desktop. A new one would be dealt upright, and fit."""
    phone.open("#/").put_game(Record("mines", "30x16:99"))
    expect(phone.open("#/mines").board).to_have_attribute("data-cols", "30")
    return phone


def view(player):
    return [float(number) for number in player.board.get_attribute("data-view").split()]


def in_view(player, cell):
    box, (x, y) = player.board.bounding_box(), player.point(*cell)
    return 0 < x - box["x"] < box["width"] and 0 < y - box["y"] < box["height"]


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_at(player, point, time):
    for kind, fingers in (("Start", [{"x": point[0], "y": point[1]}]), ("End", [])):
        player.cdp(
            "Input.dispatchTouchEvent", type=f"touch{kind}", touchPoints=fingers, timestamp=time
        )


def pinch_over_the_lower_edge(phone, x):
    box = phone.board.bounding_box()
    edge = box["y"] + box["height"]
    for fingers in ([edge - 30, edge + 20], [edge + 20, edge - 30]):
        phone.touch("Start", (x, fingers[0]))
        phone.touch("Start", *((x, y) for y in fingers))
        for shift in (15, 30, 45):
            phone.touch("Move", *((x + shift, y) for y in fingers))
        phone.touch("End")


def test_a_second_finger_beside_the_board_neither_steps_nor_paints(phone):
    phone.open("#/sokoban")
    pinch_over_the_lower_edge(phone, 60)
    expect_counts(phone, 0, 0)
    phone.swipe(phone.point(1, 1), phone.point(4, 1))
    expect_counts(phone, 1, 0)

    phone.open("#/sokoban/edit").tap(1, 1)
    before = drawing(phone)
    pinch_over_the_lower_edge(phone, 60)
    assert drawing(phone) == before


def test_a_double_tap_on_a_levels_tile_leaves_the_board_untouched(phone):
    phone.open("#/sokoban")
    box = phone.board.bounding_box()
    phone.press("l")
    # Wherever the picker lies, put its first tile over a square that a tap would walk to.
    tile, floor = phone.dialog.locator(".level").first, phone.point(1, 1)
    x, y = middle(tile)
    phone.dialog.evaluate(
        "(dialog, by) => { dialog.style.translate = by }", f"{floor[0] - x}px {floor[1] - y}px"
    )
    time = phone.page.evaluate(NOW)
    tap_at(phone, floor, time)
    expect(phone.dialog).to_have_count(0)
    assert phone.ready().board.bounding_box() == box
    tap_at(phone, floor, time + 0.2)
    expect_counts(phone, 0, 0)
    tap_at(phone, floor, time + 1)
    expect(phone.gauge("moves")).not_to_have_text("0")


def test_a_double_tap_on_what_opens_a_dialog_chooses_nothing_in_it(phone):
    opener = middle(phone.open("#/swap").button("Picture"))
    time = phone.page.evaluate(NOW)
    tap_at(phone, opener, time)
    size = phone.button("5×5", phone.dialog)
    x, y = middle(size)
    phone.dialog.evaluate(
        "(dialog, by) => { dialog.style.translate = by }", f"{opener[0] - x}px {opener[1] - y}px"
    )
    tap_at(phone, opener, time + 0.2)
    phone.frames()
    assert phone.size() == (3, 3)
    tap_at(phone, opener, time + 1)
    expect(size).to_have_attribute("aria-pressed", "true")


def test_a_long_press_shows_and_buzzes_then_pans_or_flags_on_release(new_player):
    phone = open_wide_minefield(new_player(PHONE, script=COUNT_BUZZES))
    ring, (x, y) = phone.page.locator(".long-press"), phone.point(8, 3)
    phone.touch("Start", (x, y))
    expect(ring).to_be_visible()
    for shift in (20, 40, 60):
        phone.touch("Move", (x - shift, y))
    phone.touch("End")
    expect(ring).to_have_count(0)
    assert (view(phone)[0], state(phone).flags) == (-60, 0)

    phone.touch("Start", phone.point(8, 3))
    expect(ring).to_be_visible()
    expect(phone.gauge("mines-left")).to_have_text("99")
    phone.touch("End")
    expect(phone.gauge("mines-left")).to_have_text("98")
    assert phone.page.evaluate("buzzes") == 2

    phone.store("setting/vibration", False)
    phone.reload().press("Shift+ArrowLeft")
    phone.touch("Start", phone.point(2, 2))
    expect(ring).to_be_visible()
    assert phone.page.evaluate("buzzes") == 0


def test_zoom_in_remains_on_a_map_that_fits_and_turning_keeps_the_hero_in_view(phone):
    phone.open(WIDE_MAP).press(*"-" * 8)
    assert phone.board.get_attribute("data-view") is None
    phone.press(*"+" * 8)
    assert in_view(phone, HERO)
    for width, height in ((740, 360), (360, 740)):
        phone.swipe(middle(phone.page.locator(".across .thumb")), (20, 200))
        assert not in_view(phone, HERO)
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.frames()
        assert in_view(phone, HERO)
    walk(phone, "l")
    phone.expect_status("won")


def test_turning_keeps_the_cursor_in_view(phone):
    open_wide_minefield(phone).press(*["ArrowDown"] * 15)
    phone.page.set_viewport_size({"width": 740, "height": 340})
    phone.frames()
    assert in_view(phone, (0, 15))


def test_a_tap_that_slips_over_a_squares_edge_paints_one_box(player):
    player.open("#/sokoban/edit").press("2")
    (x, y), mouse = player.point(2.5, 2), player.page.mouse
    mouse.move(x - 1, y)
    mouse.down()
    mouse.move(x + 2, y)
    mouse.up()
    assert str(drawing(player)).count("$") == 1


def test_the_middle_button_chords_without_pasting(player):
    player.open("#/mines").click(4, 4)
    player.expect_status("playing")
    player.page.evaluate("window.pastes = 0; addEventListener('paste', () => pastes++, true)")
    player.click(4, 4, button="middle")
    player.page.mouse.click(2, 400, button="middle")
    assert player.page.evaluate("pastes") == 0


def test_a_board_that_does_not_fit_counts_the_columns_beyond_each_edge(phone):
    phone.page.set_viewport_size({"width": 390, "height": 720})
    bar = phone.open("#/mines").page.locator(".scroll-bar.across")
    expect(bar).to_be_hidden()
    open_wide_minefield(phone)
    expect(bar).to_be_visible()
    box = phone.board.bounding_box()
    hidden = str(30 - int(box["width"] // view(phone)[2]))
    expect(bar.locator(".beyond")).to_have_text(["0", hidden])
    assert bar.bounding_box()["y"] >= box["y"] + box["height"]
    for _ in range(3):
        phone.swipe((320, box["y"] + 50), (40, box["y"] + 50))
    expect(bar.locator(".beyond")).to_have_text([hidden, "0"])
