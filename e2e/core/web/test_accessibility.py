"""On every screen and dialog, axe-core finds nothing serious and 200% text is not cut off.

With PARLOUR_SHEETS set to a folder, each is also pictured there with that text, in forced colours.
"""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from core.dice import Dice
from core.saved.links import write_link
from e2e.core.saved.test_lists import veteran  # noqa: F401 (a fixture)
from e2e.every_game import DRIVERS, every_game, play_to_the_end, sit_down
from e2e.games.blokus.test_by_link import begin, set_up
from e2e.games.jigsaw.moves import start
from e2e.games.tiles.moves import patchwork
from e2e.layout import resize
from parlour import npm
from tests.every_game import BY_NAME

WINDOWS = {(360, 740): "dark", (740, 360): "light", (1280, 800): "dark"}  # each with its colours
MORE_DIALOGS = {"sokoban": ["k"], "swap": ["Shift+K"]}
RESULT_DIALOGS = {"mines": ["Shift+D"]}
RUN_AXE = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 150)}`));
}"""
# Words that leave their button, the window, or a box that cannot be scrolled down to them.
FIND_CUT_TEXT = """() => {
    const faults = new Set();
    const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
        const parent = text.parentElement;
        if (!text.data.trim() || !parent.checkVisibility({ visibilityProperty: true })) continue;
        if (parent.closest(".unseen, textarea, select")) continue;
        if (getComputedStyle(parent).clipPath !== "none") continue;
        const range = new Range();
        range.selectNode(text);
        const words = range.getBoundingClientRect();
        const slack = parseFloat(getComputedStyle(parent).fontSize) / 4 + 1;
        let [across, down, found] = [true, true, false];
        const check = (box, name) => {
            if (found) return;
            found = across && (words.left < box.left - 1.5 || words.right > box.right + 1.5)
                || down && (words.top < box.top - slack || words.bottom > box.bottom + slack);
            if (found) faults.add(`“${text.data.trim().slice(0, 30)}” leaves ${name}`);
        };
        for (let each = parent; each !== document.body; each = each.parentElement) {
            const style = getComputedStyle(each);
            if (style.display === "contents") continue;
            if (style.overflowY === "auto" && each.clientHeight >= 4 * slack) down = false;
            if (each.matches("[data-scrolls]")) across = false;
            if (style.overflowX !== "visible" || each.matches("button, .gauge, .dock, td, th"))
                check(each.getBoundingClientRect(), each.className || each.tagName);
        }
        check({ left: 0, right: innerWidth }, "the window");
        const button = down && across && parent.closest(".screen button:not([inert] *)");
        const middle = [words.x + words.width / 2, words.y + words.height / 2];
        if (button && !button.contains(document.elementFromPoint(...middle)))
            faults.add(`“${text.data}” is covered`);
    }
    return [...faults];
}"""


@pytest.fixture
def audit(player, request):
    faults, page = [], player.page

    def run_axe(name):
        if not page.evaluate("'axe' in window"):
            source = (npm.package("axe-core") / "axe.min.js").read_text(encoding="utf-8")
            page.evaluate(f"() => {{ {source} }}")
        for theme in ("dark", "light"):
            page.emulate_media(color_scheme=theme)
            expect(page.locator("html")).to_have_attribute("data-theme", theme)
            faults.extend(f"{name}, {theme}: {fault}" for fault in page.evaluate(RUN_AXE))

    def enlarge_text(name):
        first = tuple(page.viewport_size.values())
        player.cdp("Page.setFontSizes", fontSizes={"standard": 32})
        for window, scheme in WINDOWS.items():
            resize(player, window)
            faults.extend(f"{name}, {window}: {fault}" for fault in page.evaluate(FIND_CUT_TEXT))
            if folder := os.environ.get("PARLOUR_SHEETS"):
                page.emulate_media(forced_colors="active", color_scheme=scheme)
                player.frames()
                file = f"{request.node.name} {name} {window[0]}.png".replace("/", " ")
                page.screenshot(path=Path(folder) / file)
        page.emulate_media(forced_colors="none")
        player.cdp("Page.setFontSizes", fontSizes={"standard": 16})
        resize(player, first)

    def audit(name):
        run_axe(name)
        enlarge_text(name)

    yield audit
    assert not faults, "\n".join(faults)


def audit_dialogs(player, audit, keys):
    for key in keys:
        player.press(key)
        expect(player.dialog).to_be_visible()
        audit(f"the dialog of key {key}")
        player.press("Escape")
        expect(player.dialog).to_have_count(0)


@every_game
def test_a_game_in_all_its_states(player, audit, game):
    player.open(f"#/{game.name}")
    audit("first visit")
    sit_down(player, game, moves_left=2)
    audit("playing")
    dialogs = [*DRIVERS[game.name].dialog_keys, *MORE_DIALOGS.get(game.name, ())]
    audit_dialogs(player, audit, ["?", "Shift+M", *dialogs])
    player.press("p")
    audit("paused")
    player.press("p")
    play_to_the_end(player, game)
    audit("finished")
    audit_dialogs(player, audit, RESULT_DIALOGS.get(game.name, ()))
    player.press("v")
    expect(player.page.get_by_role("slider")).to_be_visible()
    audit("replay")
    player.open(f"#/{game.name}/beat/{write_link(game.played(game.setup(Dice(5)), Dice(5)))}")
    player.page.set_viewport_size({"width": 360, "height": 740})
    audit("a link, on a phone")


@pytest.mark.usefixtures("veteran")
def test_the_home_screen_and_the_lists(player, audit):
    audit("home")
    audit_dialogs(player, audit, ["b"])
    player.open("#/games").button("Delete").first.wait_for()
    audit("my games")
    player.button("Delete").first.click()
    audit("a question")
    player.press("Escape")
    player.open("#/progress/swap").page.get_by_text("As a table").click()
    audit("progress")
    for route in ("#/calendar", "#/nowhere", "#/swap/beat/1cut"):
        player.open(route)
        audit(route)
    player.page.evaluate("parlour.fail('Details', 'died')")
    audit("the loader's failure")


def test_the_games_other_screens(player, audit, tmp_path):
    sit_down(player, BY_NAME["mines"]).button("Explore the squares").dispatch_event("click")
    player.press("i")
    expect(player.message).to_contain_text("See row")
    audit("a hint, and the squares")
    player.button("Explore the squares").dispatch_event("click")
    for route, dialogs in {
        "#debug": [],
        "#/mines/lessons": ["k"],
        "#/mines/drills": [],
        "#/jigsaw/gift": [],
        "#/sokoban/edit": ["?", "d", "Shift+M"],
    }.items():
        player.open(route)
        audit(route)
        audit_dialogs(player, audit, dialogs)
    player.open("#/photo")
    audit("the choice of a photo")
    start(player.open("#/jigsaw"), 4, patchwork(tmp_path / "holiday.png"))
    audit_dialogs(player, audit, ["j", "o"])
    set_up(player, "Ann", "Duo")
    audit("setting up a game by link")
    begin(player)
    audit("a game by link")
    player.press("d")
    audit("a piece in hand")
    audit_dialogs(player, audit, ["Shift+T"])


def test_forced_colours_leave_the_board_as_it_is(new_player):
    boards = [
        new_player(forced_colors=forced, color_scheme="dark").open("#/sokoban").pixels()
        for forced in ("active", "none")
    ]
    assert boards[0] == boards[1]
