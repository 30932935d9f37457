"""On every screen and dialog, axe-core finds nothing serious and 200% text is not cut off.

With PARLOUR_SHEETS set to a folder, each is also pictured there with that text, in forced colours.
"""

import os
from pathlib import Path

from playwright.sync_api import expect

from e2e.layout import FIND_CUT_TEXT, resize
from e2e.tour import every_leg
from parlour import npm

WINDOWS = {(360, 740): "dark", (740, 360): "light", (1280, 800): "dark"}  # each with its colours
BY_THEME = {"dark": {"runOnly": ["color-contrast", "link-in-text-block"]}, "light": {}}
RUN_AXE = """async (only) => {
    const { violations } = await axe.run({ resultTypes: ["violations"], ...only });
    return violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 150)}`));
}"""


def found_by_axe(page):
    """The themes differ only in colour, so the other rules run once."""
    if not page.evaluate("'axe' in window"):
        source = (npm.package("axe-core") / "axe.min.js").read_text(encoding="utf-8")
        page.evaluate(f"() => {{ {source} }}")
    for theme, only in BY_THEME.items():
        page.emulate_media(color_scheme=theme)
        expect(page.locator("html")).to_have_attribute("data-theme", theme)
        yield from (f"{theme}: {fault}" for fault in page.evaluate(RUN_AXE, only))


def cut_when_enlarged(player, name):
    page = player.page
    first = tuple(page.viewport_size.values())
    player.cdp("Page.setFontSizes", fontSizes={"standard": 32})
    for window, scheme in WINDOWS.items():
        resize(player, window)
        yield from (f"{window}: {fault}" for fault in page.evaluate(FIND_CUT_TEXT))
        if folder := os.environ.get("PARLOUR_SHEETS"):
            page.emulate_media(forced_colors="active", color_scheme=scheme)
            player.frames()
            page.screenshot(path=Path(folder) / f"{name} {window[0]}.png".replace("/", " "))
            page.emulate_media(forced_colors="none")
    player.cdp("Page.setFontSizes", fontSizes={"standard": 16})
    resize(player, first)


@every_leg
def test_every_screen(player, leg, tmp_path, request):
    faults = []
    for stop in leg(player, tmp_path):
        found = (
            *found_by_axe(player.page),
            *cut_when_enlarged(player, f"{request.node.name} {stop}"),
        )
        faults += [f"{stop}, {fault}" for fault in found]
    assert not faults, "\n".join(faults)


def test_forced_colours_leave_the_board_as_it_is(new_player):
    boards = [
        new_player(forced_colors=forced, color_scheme="dark").open("#/sokoban").pixels()
        for forced in ("active", "none")
    ]
    assert boards[0] == boards[1]
