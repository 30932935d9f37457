import re

from playwright.sync_api import expect

from core.play.record import Record
from e2e.games.tiles.moves import by_clicks, by_keys, canvas_image, harmless_swap, solve, tiles_of
from games.tiles.shuffle import par

ZERO = "00:00:00"


def best_rows(player):
    return player.page.locator("table[aria-label='Best times'] tbody tr")


def test_a_game_from_before_start_to_the_best_times(player):
    whole = player.open("#/swap").pixels()
    assert player.size() == (3, 3)
    by_clicks(player)((0, 0), (1, 1))
    player.expect_status("ready")
    assert player.pixels() == whole
    expect(player.gauge("time")).to_have_text(ZERO)

    player.button("Start").click()
    shuffled, game = player.pixels(), player.record("swap")
    expect(player.gauge("time")).not_to_have_text(ZERO)
    expect(player.gauge("par")).to_have_text(str(par(tiles_of(player, "swap").order)))
    player.button("Start").click(force=True)
    player.press("s")
    assert (player.record("swap")["id"], player.pixels()) == (game["id"], shuffled)

    player.click(1, 1)
    assert player.pixels() != shuffled
    player.click(1, 1)
    assert player.pixels() == shuffled != whole

    swaps = solve(player, "swap")
    time = player.gauge("time").inner_text()
    expect(player.page.locator(".ribbon")).to_have_text(f"Solved in {time}")
    expect(player.result).to_contain_text("Right on par")
    expect(player.result).to_contain_text("Your best time for 3×3!")
    expect(player.result).not_to_contain_text(time[-4:])
    by_clicks(player)((0, 0), (1, 1))
    expect(player.gauge("moves")).to_have_text(str(swaps))
    expect(best_rows(player)).to_have_class("new")
    expect(best_rows(player.reload())).to_contain_text(f"Red panda{swaps}/{swaps}")
    expect(player.gauge("time")).to_have_text(time)


def test_quit_and_another_picture_or_size_reset_the_game_and_the_clock(player):
    player.open("#/swap")
    for reset in ("Quit", "Giraffe", "6×6"):
        player.button("Start").click()
        by_clicks(player)(*harmless_swap(tiles_of(player, "swap")))
        expect(player.gauge("time")).not_to_have_text(ZERO)
        player.button(reset).click()
        player.expect_status("ready")
        expect(player.gauge("time")).to_have_text(ZERO)
        expect(player.gauge("moves")).to_have_text("0")
    assert (player.size(), tiles_of(player, "swap").puzzle.picture) == ((6, 6), "giraffe")
    assert (
        player.page.locator("[data-preview]").evaluate("i => i.naturalWidth / i.naturalHeight") == 1
    )


def test_five_best_times_are_kept_for_each_size_and_none_with_a_hint(player):
    player.open("#/swap").press("s", "i")
    expect(player.message).to_contain_text("belongs")
    solve(player, "swap", by_keys(player))
    expect(best_rows(player)).to_have_count(0)
    for _ in range(6):
        player.press("s")
        solve(player, "swap")
    expect(best_rows(player)).to_have_count(5)
    scores = [best[0] for best in player.stored("swap/statistics")[0]["3x3"]["bests"]["time"]]
    assert scores == sorted(scores)
    player.press("4")
    expect(player.use("Menu").page.get_by_text(re.compile("No times for 4×4"))).to_be_visible()


def test_a_sixth_best_time_is_told_that_it_missed_the_table(player):
    bests = [[[1, 1], "2026-01-01", f"game{number}", {}] for number in range(5)]
    table = {"keep": 5, "bests": bests}
    player.open("#/").store("swap/records", {"writer": "a", "counts": {}, "tables": {"3x3": table}})
    player.open("#/swap").press("s")
    solve(player, "swap")
    expect(player.result).to_contain_text("missed your five best times")


def test_the_game_does_not_start_under_the_pause_cover(player):
    player.open("#/swap").press("p", "s")
    expect(player.button("Start")).to_be_disabled()
    player.use("Resume").expect_status("ready")
    player.press("s")
    player.expect_status("playing")


def test_a_game_is_won_by_touch_on_a_phone(phone):
    phone.open("#/swap").button("Start").tap()
    solve(phone, "swap", lambda *cells: [phone.tap(*cell) for cell in cells])
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_picture_that_only_looks_finished_shows_which_tiles_are_not_home(player):
    player.open("#/swap").press("5")
    player.button("Kingfisher").click()
    player.use("Start").expect_status("playing")
    order, wanted = list(tiles_of(player, "swap").order), list(range(25))
    wanted[9], wanted[14] = 14, 9
    for place in 9, 14, *range(25):
        if (at := order.index(wanted[place])) != place:
            by_clicks(player)((at % 5, at // 5), (place % 5, place // 5))
            order[at], order[place] = order[place], order[at]
    expect(player.message).to_contain_text("The 2 tiles with a cross are not home")
    board = canvas_image(player)
    red, green, _ = board.getpixel((round(board.width * 4.16 / 5), round(board.height * 1.16 / 5)))
    assert red > 2 * green
    by_clicks(player)((4, 1), (4, 2))
    player.expect_status("won")


def test_a_win_on_par_owns_up_to_the_swaps_that_were_undone(player):
    player.open("#/").put_game(Record("swap", "cat;3x3;1,0,2,3,4,5,6,7,8;0,1,2,3,4,5,6,7,8"))
    player.open("#/swap").press("s")
    for _ in range(3):
        player.drag((2, 2), (1, 2))
        player.press("u")
    player.drag((0, 0), (1, 0))
    expect(player.result).to_contain_text("On par, with 3 swaps undone")
