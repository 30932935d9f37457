"""Playing Pixel Hero: keys, mouse and touch, the picker, and the solver's help."""

import re

from playwright.sync_api import expect

from e2e.games.sokoban.moves import expect_counts, expect_title, open_board, open_level, paste, walk
from games.sokoban import api


def test_keys_undo_restart_reload_a_win_and_the_next_level(new_player):
    player = new_player(reduced_motion="no-preference").open("#/sokoban")
    expect_title(player, "First push")
    player.expect_status("ready")
    player.press("a")
    expect(player.message).to_have_text("A wall is in the way.")

    for _ in range(20):  # Far faster than the hero walks.
        player.press("w", "s")
    for _ in range(2):  # The second is the repeat of a held key.
        player.page.keyboard.down("ArrowRight")
    player.page.keyboard.up("ArrowRight")
    expect_counts(player, 42, 1)
    expect(player.page.locator("[data-announcer]")).to_contain_text("row 3, column 4")
    player.press("u")
    expect_counts(player, 41, 0)
    player.press("y", "r")
    expect_counts(player, 0, 0)
    player.button("Previous game").click()
    player.reload()
    expect_counts(player, 42, 1)

    walk(player, "r")
    player.expect_status("won")
    expect(player.result).to_contain_text("Your best: 43 moves, 2 pushes")
    player.press("r")
    walk(player, "rrr")
    expect(player.result).to_contain_text("New best")
    player.button("Next").click()
    expect_title(player, "Round the bend")
    player.press("[")
    expect_title(player, "First push")


def test_mouse_alone_and_a_save_for_each_level(player):
    player.open("#/sokoban")
    player.click(4, 1)
    expect_counts(player, 4, 0)
    player.button("Undo").click()
    expect_counts(player, 0, 0)
    plain = player.pixels()
    player.click(3, 2)
    assert player.pixels() != plain
    player.click(5, 2)
    player.expect_status("won")

    open_level(player, "Microban I", 2)
    player.click(1, 1)
    expect_counts(player, 3, 0)
    open_level(player, "Sasquatch IX", 1)
    player.button("Levels").click()
    collection = player.dialog.get_by_label("Collection", exact=True)
    collection.select_option(label="First steps")
    expect(
        player.page.get_by_title("Level 1. First push, solved in 3 moves, 2 pushes")
    ).to_be_visible()
    collection.select_option(label="Microban I")
    player.page.get_by_title("Level 2, under way").click()
    expect_title(player, "Level 2")
    expect_counts(player, 3, 0)


def test_touch_alone_on_a_phone_and_on_a_wide_map(phone):
    phone.open("#/sokoban")
    phone.swipe(phone.point(1, 1), phone.point(6, 1))
    expect_counts(phone, 1, 0)
    phone.button("Step up").tap()
    phone.tap(1, 3)
    expect_counts(phone, 5, 0)
    phone.tap(3, 2)
    phone.tap(5, 2)
    phone.expect_status("won")
    expect(phone.button("Next")).to_be_in_viewport()

    open_board(phone, "40#|#38-#|#@$35-.#|#38-#|40#")
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360
    phone.swipe(phone.point(3, 2), phone.point(15, 2))
    expect_counts(phone, 1, 1)
    before = phone.board.get_attribute("data-view")
    (x, y), spread = phone.point(10, 2), 30
    phone.touch("Start", (x, y), (x + spread, y))
    for shift in (20, 40, 60):
        phone.touch("Move", (x - shift, y), (x + spread, y))
    phone.touch("End")
    left, _, side = map(float, phone.board.get_attribute("data-view").split())
    assert left < 0
    assert side > float(before.split()[2])
    expect_counts(phone, 1, 1)

    arrow = phone.button("Step left").bounding_box()
    phone.touch("Start", (arrow["x"] + 20, arrow["y"] + 20))
    expect(phone.message).to_have_text("A wall is in the way.")  # It took a repeat to get there.
    phone.touch("End")
    expect_counts(phone, 2, 1)


def test_a_hopeless_push_is_pointed_out_and_the_solver_leads_back(player):
    player.open("#/sokoban")
    walk(player, "rdrulr")
    expect(player.message).to_contain_text("No way on")
    player.button("Take it back").click()
    expect_counts(player, 3, 0)
    assert not player.record("sokoban", player.stored("sokoban/setting/slot"))["assisted"]

    player.reach(player.page.get_by_label("Warn when a box is stuck")).uncheck()
    player.button("Close").click()
    player.press("y", "y")
    expect_counts(player, 5, 1)
    expect(player.message).not_to_contain_text("No way on")
    player.press("i")
    expect(player.message).to_contain_text("Proven impossible from here")
    player.button("Go back").click()
    expect(player.message).to_contain_text("last position that could still be solved")
    expect_counts(player, 3, 0)


def test_a_hint_and_a_solution_finish_a_map_but_set_no_record(player):
    player.open("#/sokoban")
    player.button("Hint").click()
    expect(player.message).to_have_text("Push the marked box right (row 3, column 4).")
    walk(player, "rrr")
    expect(player.result).to_contain_text("Played with help")
    expect(player.result).not_to_contain_text("Your best")

    open_level(player, "Microban I", 1)
    player.use("Solve")
    player.button("Play or pause").click()
    pushes = int(player.gauge("pushes").inner_text())
    player.button("Step on").click()
    expect(player.gauge("pushes")).to_have_text(str(pushes + 1))
    player.button("Step back").click()
    expect(player.gauge("pushes")).to_have_text(str(pushes))
    player.button("Speed 1×").click()
    expect(player.button("Speed 2×")).to_be_visible()
    player.button("Play or pause").click()
    player.expect_status("won")
    expect(player.result).to_contain_text("Played with help")


def test_a_long_search_shows_progress_and_can_be_cancelled(player):
    player.open("#/sokoban")
    open_level(player, "Sasquatch VI", 47)
    player.press("i")
    expect(player.message).to_contain_text(re.compile(r"[\d,]+ positions"))
    player.button("Cancel").click()
    expect(player.message).to_be_empty()


def test_files_pasted_boards_and_lurd(player, tmp_path):
    player.open("#/sokoban")
    boards = [
        "Été\n\n#####\n#@$.#\n#####",
        "Bad\n\n######\n#@$.@#\n######",
        "<i>Last</i>\n\n6#|#@-$.#|6#",
    ]
    (file := tmp_path / "mine.sok").write_text("\n\n".join(boards), "utf-16", newline="\r\n")
    player.page.locator("input[type=file]").set_input_files(file)
    expect(player.dialog.locator(".broken")).to_contain_text("There are 2 heroes")
    player.page.get_by_title("Level 1. Été").click()
    expect_title(player, "Été")
    player.reload()
    player.press("n")
    expect_title(player, "<i>Last</i>")

    with player.page.expect_download() as download:
        player.use("Export XSB")
    (level,) = api.read_levels(download.value.path().read_bytes())
    assert (level["title"], level["board"]) == ("<i>Last</i>", "######\n#@ $.#\n######")

    paste(player, "ru")
    expect(player.alert).to_contain_text("Step 2 cannot be made")
    paste(player, "rl 2r")
    expect(player.result).to_contain_text("Played with help")
    assert player.copied(lambda: player.use("Copy moves")) == "rlrR"

    (file := tmp_path / "notes.txt").write_text("Nothing but words")
    player.drop(file)
    expect(player.alert).to_contain_text("No Sokoban board was found")
    expect_counts(player, 4, 1)


def test_endless_maps_and_the_daily(player):
    def board(slot):
        return player.record("sokoban", slot)["setup"]

    player.open("#/sokoban")
    player.press("l")
    player.button("Easy").click()
    expect_title(player, "Easy map")
    first = board("endless/0")
    walk(player, api.solve(first, 60))
    expect(player.page.locator(".level-title")).to_contain_text("1 solved")
    player.button("Next").click()
    player.expect_status("ready")
    assert board("endless/0") != first

    player.open("#/daily/sokoban")
    walk(player, api.optimise(board("daily"), api.solve(board("daily"), 60), 60))
    expect(player.result).to_contain_text("Daily done")
    player.button("Replay").click()
    expect(player.message).to_contain_text("nothing to point out")
    player.press("ArrowRight", "ArrowRight")
    expect(player.gauge("moves")).to_have_text("2")
    player.open("#/sokoban")
    expect_title(player, "Easy map")


def test_a_box_is_dragged_across_a_hall_too_large_to_explore_on_the_page(player):
    player.open("#/sokoban")
    open_board(player, "100#|#@.96-#|#-$96-#|96(#98-#|)100#")
    player.drag((2, 2), (12, 22))
    expect(player.gauge("pushes")).to_have_text("30")
