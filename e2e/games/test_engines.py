"""Each game to its end in each engine. Firefox and WebKit join in with `--all-browsers`."""

import json

import pytest
from PIL import Image

from bench.tools.browser import RUN_PYTHON
from core.play.rules import play_out
from e2e.engines import PlaywrightTab, other_engine
from e2e.saves import saved_record
from games.blokus import rules as blokus
from games.mines import rules as mines
from games.slide import api as slide_api
from games.slide import rules as slide
from games.tiles import rules as tiles
from games.tiles.shuffle import good_swap

NOTE_ERRORS = """() => {
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(event.blockedURI));
  console.error = (...words) => errors.push(words.join(" "));
}"""


def pytest_generate_tests(metafunc):
    others = ["firefox", "webkit"] if metafunc.config.getoption("--all-browsers") else []
    metafunc.parametrize("tab", ["chromium", *others], indirect=True, scope="module")


@pytest.fixture(scope="module")
def tab(request, browser, playwright):
    if request.param == "chromium":
        tab = PlaywrightTab(browser)
        yield tab
        tab.page.close()
    else:
        with other_engine(request.param, playwright) as tab:
            yield tab


@pytest.fixture
def enter(tab, site_url):
    def enter(game):
        tab.goto(f"{site_url}#/{game}")
        tab.see(f"html[data-ready={game}]")
        tab.run(NOTE_ERRORS)

    yield enter
    assert tab.run("() => window.errors ?? []") == []


def state_of(tab, game, rules):
    record = tab.record(game)
    return play_out(rules, record["setup"], record["moves"].split()[: record["cursor"]])


def wait_for_a_move(tab, game, before):
    tab.wait_for(f"{saved_record(game)}.moves !== {json.dumps(before['moves'])}")


def finish_the_picture(tab, game, swap):
    tab.see("[data-status=playing]")
    while not tiles.outcome(board := state_of(tab, game, tiles)):
        before = tab.record(game)
        swap(*map(board.puzzle.cell, good_swap(board)))
        wait_for_a_move(tab, game, before)
    tab.see("[data-status=won]")


def test_a_jigsaw_is_finished_by_keyboard(tab, enter):
    enter("jigsaw")
    tab.press("o")
    tab.see("dialog select")
    tab.run(
        """() => {
            const select = document.querySelector("dialog select");
            select.value = "4";
            select.dispatchEvent(new Event("change"));
        }"""
    )
    tab.click_button("Same picture")
    tab.see("[data-groups='4']")
    for piece, way in enumerate([[], ["ArrowRight"], ["ArrowDown", "ArrowLeft"], ["ArrowRight"]]):
        for _ in range(6):
            if tab.run("() => document.querySelector('[data-board]').dataset.cursor") != str(piece):
                tab.press("]")
        for key in "Enter", *way, "Enter":
            tab.press(key)
    tab.see("[data-status=won]")


def test_photo_puzzle_is_won_by_dragging(tab, enter, tmp_path):
    Image.effect_mandelbrot((300, 400), (-1.5, -1, 0.3, 1), 30).save(tmp_path / "photo.jpg")
    enter("photo")
    tab.upload(tmp_path / "photo.jpg")
    finish_the_picture(tab, "photo", tab.touch_cells)


def test_swap_puzzle_is_won_by_clicking_after_a_reload(tab, enter):
    enter("swap")
    tab.click_button("Start")
    tab.see("[data-status=playing]")
    tab.reload()
    tab.see("html[data-ready=swap]")
    tab.run(NOTE_ERRORS)
    finish_the_picture(tab, "swap", lambda *cells: [tab.touch_cells(cell) for cell in cells])


def test_slide_is_won_by_clicking(tab, enter):
    enter("slide")
    tab.press("2")
    tab.see("[data-cols='2']")
    while not slide.outcome(state := state_of(tab, "slide", slide)):
        before, position = tab.record("slide"), state.position
        tab.touch_cells(position.cell_of(slide_api.solve(position.tiles, 2, 0)[0]))
        wait_for_a_move(tab, "slide", before)
    tab.see("[data-status=won]")


def test_minesweeper_is_won(tab, enter):
    enter("mines")
    tab.touch_cells((4, 4))
    tab.see("[data-status=playing], [data-status=won]")
    while not mines.outcome(field := state_of(tab, "mines", mines)):
        before = tab.record("mines")
        tab.touch_cells(field.grid.cells(field.layout.safe ^ field.opened)[0])
        wait_for_a_move(tab, "mines", before)
    tab.see("[data-status=won]")


def test_blokparty_is_played_out_against_the_computer(tab, enter):
    enter("blokus")
    tab.click_button("Beginner")
    tab.click_button("Quick Duo")
    while (turn := state_of(tab, "blokus", blokus).turn) is not None:
        if turn == 0:
            before = tab.record("blokus")
            for key in ("d", "c", "Enter"):
                tab.press(key)
            wait_for_a_move(tab, "blokus", before)
        tab.see(".score[aria-current=true]:not(.thinking), [data-status=over]")
    tab.see("[data-status=over]")


def test_pixel_hero_gives_a_hint_and_is_won(tab, enter):
    enter("sokoban")
    tab.press("i")
    tab.read("Push the marked box")
    for _ in range(3):
        tab.press("ArrowRight")
    tab.see("[data-status=won]")


def test_the_site_starts_with_the_server_gone(tab, host):
    tab.goto(host.url)
    tab.read("Ready to play offline")
    host.is_up = False
    tab.goto("about:blank")
    tab.goto(f"{host.url}#/sokoban")
    tab.see("html[data-ready=sokoban]")
    for key in "wddsi":  # Off par, for the worker.
        tab.press(key)
    tab.read("Proven impossible")
    assert tab.run(RUN_PYTHON, "import statistics; statistics.median([1, 5, 9])") == 5
    tab.goto(f"{host.url}#/")
    tab.read("Ready to play offline")  # The look for a new release has failed, and has ended.
