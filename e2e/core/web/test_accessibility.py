"""axe-core finds no serious or critical fault on any screen or dialog, light or dark."""

import pytest
from playwright.sync_api import expect

from core.dice import Dice
from core.saved.links import write_link
from e2e.every_game import DRIVERS, every_game, play_to_the_end, sit_down
from parlour import npm
from tests.every_game import BY_NAME

RUN_AXE = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 150)}`));
}"""


@pytest.fixture
def audit(player):
    faults = []

    def audit(name):
        if not player.page.evaluate("'axe' in window"):
            source = (npm.package("axe-core") / "axe.min.js").read_text(encoding="utf-8")
            player.page.evaluate(f"() => {{ {source} }}")
        for theme in ("dark", "light"):
            player.page.emulate_media(color_scheme=theme)
            expect(player.page.locator("html")).to_have_attribute("data-theme", theme)
            faults.extend(f"{name}, {theme}: {fault}" for fault in player.page.evaluate(RUN_AXE))
        return faults

    return audit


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
    audit_dialogs(player, audit, ["?", *DRIVERS[game.name].dialog_keys])
    player.press("p")
    audit("paused")
    player.press("p")
    play_to_the_end(player, game)
    audit("finished")
    player.press("v")
    expect(player.page.get_by_role("slider")).to_be_visible()
    audit("replay")
    player.open(f"#/{game.name}/beat/{write_link(game.played(game.setup(Dice(5)), Dice(5)))}")
    player.page.set_viewport_size({"width": 360, "height": 740})
    assert audit("a link, on a phone") == []


def test_the_other_screens(player, audit):
    player.open("#/")
    audit("home")
    audit_dialogs(player, audit, ["b"])
    play_to_the_end(sit_down(player, BY_NAME["swap"], moves_left=1), BY_NAME["swap"])
    sit_down(player, BY_NAME["mines"])
    for route in (
        "#/games",
        "#/progress/swap",
        "#/calendar",
        "#/nowhere",
        "#/swap/beat/1cut",
        "#debug",
        "#/sokoban/edit",
    ):
        player.open(route)
        audit(route)
    audit_dialogs(player, audit, ["?", "d"])
    player.page.evaluate("parlour.fail('Details', 'died')")
    assert audit("the loader's failure") == []
