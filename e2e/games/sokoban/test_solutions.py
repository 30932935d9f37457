"""Par, kept solutions, and collections coming in and going out."""

from playwright.sync_api import expect

from e2e.games.sokoban.moves import expect_counts, expect_title, open_board, paste, walk
from e2e.layout import SMALLEST, resize
from games.sokoban import api
from games.sokoban.challenge import Challenge, write_challenge

BOARD = "######\n#@ $.#\n#    #\n######"
SLOW_PAR = {"1": {"moves": ["udrRR", False], "pushes": ["udrRR", False]}}
PRESS_TWICE = """board => [1, 2].forEach(() => board.dispatchEvent(
    new KeyboardEvent("keydown", { key: "L", code: "KeyL", shiftKey: true, bubbles: true })))"""
PUT_CHALLENGES = """entry => {
    for (let at = 0; at < 140; at++) {
        const data = { ...entry, title: `Map ${at}` };
        localStorage[`parlour/sokoban/challenge/${at}`] = JSON.stringify({ version: 1, data });
    }
}"""


def test_par_is_cheered_and_gives_a_hint_without_the_worker(player):
    player.context.route("**/par/lessons.json", lambda route: route.fulfill(json=SLOW_PAR))
    player.open("#/sokoban").use("Hint")
    expect(player.message).to_contain_text("marked box")
    assert not player.page.workers
    player.press("r")
    walk(player, "rrr")
    expect(player.result.locator(".under-par")).to_have_text("2 moves under par!")
    expect(player.result).to_contain_text("Par for pushes")
    player.set("Relaxed", True)
    player.press("l")
    expect(player.dialog.locator(".level small").nth(1)).to_have_text("✓", use_inner_text=True)
    player.press("Escape")
    player.set("Relaxed", False)
    player.press("l")
    expect(player.dialog.get_by_role("img", name="2 moves under par!")).to_be_visible()


def test_a_long_list_asked_for_twice_opens_once_with_its_commands_in_view(player):
    solutions = "".join(f"\n\nSolution\n{'du' * detours}rR" for detours in range(20))
    open_board(player.open("#/sokoban"), BOARD + solutions)
    player.board.evaluate(PRESS_TWICE)
    player.button("Fewer pushes").click()
    for window in SMALLEST:
        resize(player, window)
        expect(player.button("Watch")).to_be_in_viewport(ratio=1)
        expect(player.dialog.get_by_text("no solution has fewer")).to_be_in_viewport(ratio=1)
    expect(player.dialog).to_have_count(1)


def test_a_files_solutions_are_watched_optimised_kept_and_exported(player, tmp_path):
    text = f"1 'A title of many words'\n\n{BOARD}\n\nSolution\ndurR\n\nTwo\n\n5#|#@$.#|5#"
    (file := tmp_path / "mine.sok").write_text(text)
    player.open("#/sokoban").page.locator("input[type=file]").set_input_files(file)
    title = player.dialog.get_by_text("1. A title of many words")
    assert title.evaluate("title => title.scrollWidth <= title.clientWidth")
    title.click()
    expect_title(player, "A title of many words")
    walk(player, "drlurr")
    player.use("Solutions")
    rows = player.dialog.get_by_role("listitem")
    expect(rows).to_have_text(["Your own6 moves, 1 push", "Imported4 moves, 1 push"])
    player.button("Fewer moves").click()
    expect(player.dialog).to_contain_text("Proven: no solution has fewer moves")
    player.reload().use("Solutions")
    expect(rows.nth(1)).to_contain_text("Optimised2 moves")
    rows.last.click()
    player.button("Watch").click()
    expect_counts(player, 4, 1)

    file.write_text(text.replace("Solution\ndurR", ""))  # A plain copy takes no solution away.
    player.page.locator("input[type=file]").set_input_files(file)
    with player.page.expect_download() as download:
        player.button("Export .sok").click()
    first, _ = api.read_levels(download.value.path().read_bytes())
    assert first["solutions"] == ["drlurR", "rR", "durR"]

    player.button("Remove this collection").click()
    player.button("Remove").click()
    expect(player.dialog).to_contain_text("First push")
    expect(player.dialog).to_have_count(1)
    player.button("Close").click()
    player.button("Next").click()
    expect_title(player, "First push")


def test_pasted_collections_are_told_apart_and_a_pasted_link_opens(player):
    player.open("#/sokoban")
    for board in BOARD, "5#|#@$.#|5#", BOARD:
        paste(player, board)
        expect(player.board).to_have_attribute("data-cols", "6" if board == BOARD else "5")
    titles = player.use("Levels").dialog.get_by_role("option", name="Pasted")
    expect(titles).to_have_count(2)
    assert len(set(titles.all_inner_texts())) == 2
    player.button("Close").click()
    link = write_challenge(Challenge("Sent", "#####|#@$.#|#####", "r"))
    paste(player, f"Try this: {player.site_url}#/sokoban/map/{link}.")
    expect_title(player, "Sent")


def test_many_challenges_of_release_1_are_taken_over_and_listed_a_few_at_a_time(player):
    player.open("#/")
    entry = {"setup": "#####|#@$.#|#####", "proof": "r", "made": False, "since": "2026-12-25"}
    player.page.evaluate(PUT_CHALLENGES, entry)
    player.open("#/sokoban").use("Challenges")
    expect(player.dialog.locator(".thumbnail")).to_have_count(12)
    player.button("Show more").click()
    expect(player.dialog.locator(".thumbnail")).to_have_count(24)
    player.page.wait_for_function("() => !Object.keys(localStorage).join().includes('challenge')")
    assert sum(key.startswith("sokoban/challenge/") for key in player.archive()) == 140
