"""My games and Progress."""

import csv
import json
import re

import pytest
from playwright.sync_api import expect

from core.dice import Dice
from core.play.record import Record
from core.saved.autosave import Place
from e2e.every_game import every_game, make_a_move, saved, sit_down
from e2e.layout import FIND_CUT_TEXT, SMALLEST, resize
from games.mines.play import MinesPlay, Variant
from games.sokoban.play import SokobanPlay
from games.swap.play import SwapPlay
from tests.core.saved.browsers import HOUR, FakeBrowser, make
from tests.every_game import BY_NAME

SWAP = BY_NAME["swap"]


@pytest.fixture
def veteran(player):
    return make_veteran(player)


def make_veteran(player):
    """Has won 40 games of Swap Puzzle, each faster than the last, and left one."""
    browser = FakeBrowser()
    browser.clock.time -= 60 * 24 * HOUR
    play = browser.open(SwapPlay, first=SWAP.played(SWAP.setup(Dice(0)), Dice(0), length=1))
    for number in range(40):
        browser.clock.time += 12 * HOUR
        record = SWAP.played(SWAP.setup(Dice(0)), Dice(0))
        play.session.open_game(play.new_record(play.rules.read_setup(record.setup)))
        make(play, *record.moves, seconds=50 - number)
    make(
        browser.open(MinesPlay, variant=Variant.DEBUG, first=MinesPlay.first_record(Variant.DEBUG)),
        "f0,0",
    )
    browser.statistics("swap")
    player.open("#/").page.locator("#home .streak").wait_for()
    player.fill_storage_from(json.loads(browser.export()))
    return player.reload()


def test_games_are_listed_filtered_starred_sent_deleted_and_exported(veteran):
    player, rows = veteran, veteran.page.locator(".lists li")
    player.button("My games").click()
    expect(rows).to_have_count(9)
    expect(rows.first).to_contain_text(
        re.compile(r"Swap Puzzle · \w.* · \d+×\d+Under way.*Own game")
    )
    player.button("Show more").click()
    expect(rows).to_have_count(41)
    expect(rows.nth(9).locator(".entry")).to_be_focused()
    rows.nth(9).locator(".entry").dispatch_event("click", {"detail": 2})  # as if a double click
    assert player.page.url.endswith("#/games")

    player.button("Star", rows.nth(3)).click()
    expect(player.button("Star", rows.nth(3))).to_have_attribute("aria-pressed", "true")
    assert "#/swap/beat/" in player.copied(player.button("Send as a link", rows.nth(3)).click)
    player.page.get_by_label("Kind").select_option("starred")
    expect(rows).to_have_count(1)
    player.reload().page.get_by_label("Kind").select_option("starred")
    expect(rows).to_have_count(1)
    player.button("Delete", rows.first).click()
    player.button("Delete", player.dialog).click()
    expect(rows).to_have_count(0)
    expect(player.page.get_by_role("heading", name="Finished")).to_be_hidden()
    expect(player.page.locator(".lists")).to_be_focused()
    player.page.get_by_label("Kind").select_option("all")
    player.page.get_by_label("Search").fill("giraffe 9x9")
    expect(player.page.get_by_text("No game matches.")).to_be_visible()

    with player.page.expect_download() as download:
        player.button("Export as CSV").click()
    table = list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert [row["result"] for row in table] == ["", *["won"] * 39]
    expect(player.open("#/progress/swap").page.locator(".lists .totals dd").nth(1)).to_have_text(
        "40"
    )


def test_progress_has_bests_with_replays_averages_and_a_chart_with_its_table(veteran):
    page = veteran.open("#/swap").use("Progress").page
    expect(page.locator(".lists .totals dd")).to_have_text(
        ["41", "40", "98%", *[re.compile(r"\d:\d\d")] * 2]
    )
    expect(page.locator(".bests a")).to_have_count(5)
    page.get_by_text("As a table").click()
    expect(page.get_by_role("table", name="Over time").locator("tbody tr")).to_have_count(40)
    page.locator(".bests a").first.click()
    expect(page.get_by_role("slider")).to_be_visible()

    veteran.open("#/progress/swap").button("Clear stats").click()
    veteran.button("Clear", veteran.dialog).click()
    expect(page.get_by_text("Finish a game, and")).to_be_visible()


def test_the_lists_fit_a_small_phone_with_long_titles_and_scroll_by_key(player):
    browser = FakeBrowser()
    for number in range(1, 9):
        setup = f"{'#' * (number + 4)}|#@${'-' * (number - 1)}.#|{'#' * (number + 4)}"
        level = Record("sokoban", setup, notes={"title": "W" * 60})
        make(browser.open(SokobanPlay, Place(f"level/{number}"), level), "r")
    player.open("#/").page.locator("#home .streak").wait_for()
    player.fill_storage_from(json.loads(browser.export()))
    for window in SMALLEST:
        resize(player, window)
        for route in "#/", "#/games", "#/calendar", "#/progress/sokoban":
            assert not player.open(route).page.evaluate(FIND_CUT_TEXT)
    figures = player.page.locator(".totals")
    player.press("End")
    expect(figures).not_to_be_in_viewport()
    expect(player.button("Clear stats")).to_be_in_viewport()
    player.page.locator("th button").first.click()
    expect(figures).to_be_in_viewport()
    player.button("Clear stats").click()
    expect(player.dialog).to_contain_text("Every level will show as unsolved again.")


@every_game
def test_a_game_that_was_left_has_a_thumbnail_and_goes_on_from_the_list(player, game):
    make_a_move(sit_down(player, game), game)
    left = saved(player, game)
    player.press("r", "g")
    expect(player.page.locator(".lists canvas[data-drawn]")).to_have_count(1)
    player.page.get_by_role("button", name="Continue").click()
    player.ready(game.name).expect_status("playing")
    assert (saved(player, game).id, saved(player, game).moves) == (left.id, left.moves)
