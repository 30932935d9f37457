"""The menu, the settings, and the frame under a notch and with large text."""

from playwright.sync_api import expect

from e2e.every_game import play_to_the_end, sit_down
from e2e.games.tiles.moves import by_clicks, harmless_swap, solve, tiles_of
from e2e.layout import SMALLEST, TABLETS, WINDOWS, check_layout, faults_now, resize
from e2e.player import PHONE
from tests.every_game import GAMES

NOTCH = 59


def test_the_menu_closes_by_escape_back_or_a_command_and_its_keys_work_while_it_is_closed(player):
    player.open("#/swap").press("s")
    by_clicks(player)(*harmless_swap(tiles_of(player, "swap")))
    for close in (lambda: player.press("Escape"), player.page.go_back):
        expect(player.use("Menu").dialog).to_contain_text("Restart")
        close()
        expect(player.dialog).to_have_count(0)
    player.press("u")
    player.use("Redo")
    expect(player.dialog).to_have_count(0)
    expect(player.gauge("moves")).to_have_text("1")
    expect(player.board).to_be_focused()
    player.press("r")
    expect(player.gauge("moves")).to_have_text("0")

    player.use("Full screen").page.wait_for_function("() => document.fullscreenElement")
    player.use("Full screen").page.wait_for_function("() => !document.fullscreenElement")


def test_relaxed_hides_clocks_and_scores_but_not_what_play_needs(player):
    player.open("#/swap").set("Relaxed", True)
    player.reload().press("s")
    solve(player, "swap")
    expect(player.result).to_be_visible()
    shown = player.page.locator(".screen").inner_text() + player.use("Menu").dialog.inner_text()
    assert [word for word in ("00:", "Moves", "par", "best", "BEST") if word in shown] == []
    player.press("Escape")
    expect(player.open("#/mines").gauge("mines-left")).to_be_visible()
    expect(player.gauge("time")).to_be_hidden()
    player.set("Relaxed", False)
    expect(player.gauge("time")).to_be_visible()


def test_the_settings_fit_and_are_kept(phone):
    check_layout(phone.open("#/swap").use("Settings"), "settings", SMALLEST)
    names = ("Sound", "Vibration", "One-key shortcuts")
    for name in names:
        phone.dialog.get_by_role("checkbox", name=name).uncheck()
    phone.reload().press("s")
    phone.expect_status("ready")
    expect(phone.use("Settings").dialog.get_by_role("checkbox", checked=False)).to_have_count(4)


def test_every_game_fits_a_tablet(new_player):
    player = new_player({**PHONE, "device_scale_factor": 1})
    for game in GAMES:
        check_layout(sit_down(player, game, moves_left=2), f"tablet-{game.name}", TABLETS)
        play_to_the_end(player, game)
        check_layout(player, f"tablet-{game.name}-result", TABLETS)


def test_nothing_lies_under_a_notch(phone):
    phone.open("#/swap").use("Start")
    resize(phone, (852, 393))
    phone.cdp("Emulation.setSafeAreaInsetsOverride", insets={"left": NOTCH, "right": NOTCH})
    phone.frames(3)
    assert faults_now(phone, NOTCH) == []
    solve(phone, "swap")
    assert faults_now(phone, NOTCH) == []
    assert faults_now(phone.use("Menu"), NOTCH) == []


def test_large_text_leaves_the_board_its_share(phone):
    phone.open("#/swap").page.evaluate("document.documentElement.style.fontSize = '150%'")
    phone.use("Start").use("Hint")
    check_layout(phone, "large-text", SMALLEST + WINDOWS[-1:])
    solve(phone, "swap")
    check_layout(phone, "large-text-result", SMALLEST + WINDOWS[-1:])


def test_the_layout_check_notices_each_kind_of_fault(player):
    player.open("#/swap").page.evaluate("""() => {
        const style = (selector) => document.querySelector(selector).style;
        Object.assign(style(".back"), { minHeight: "20px", translate: "400px 300px" });
        Object.assign(style("canvas[data-board]"), { scale: 0.7 });
        style(".dock").translate = "0 2000px";
    }""")
    found = " ".join(faults_now(player))
    for fault in ("scrolls", "×2", "out of the window", "the board is only", "over the board"):
        assert fault in found
