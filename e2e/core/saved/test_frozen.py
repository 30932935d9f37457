"""What each release stored, and the links that it made, still open whole.

tests/frozen/<version>/ holds a backup with every kind of stored value, and one link of each kind
with what its page shows. Those files are never edited.
"""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from core.play.rules import play_out
from e2e.every_game import saved
from tests.every_game import BY_NAME, GAMES

FROZEN = Path(__file__).parents[3] / "tests" / "frozen"
every_version = pytest.mark.parametrize("folder", sorted(FROZEN.iterdir()), ids=lambda at: at.name)


def restore(player, folder):
    """Returns the data by key."""
    backup = json.loads((folder / "backup.json").read_bytes())
    player.open("#/").page.locator("#home .streak").wait_for()
    player.fill_storage_from(backup)
    player.reload()
    return {
        key: json.loads(text)["data"] for key, text in (backup["store"] | backup["archive"]).items()
    }


def assert_nothing_set_aside(player):
    assert not [key for key in player.storage() | player.archive() if "aside/" in key]


def own_records(data):
    """By game, the record that it should open on."""
    for game in GAMES:
        slot = data.get(f"{game.name}/setting/slot", "own")
        if pointer := data.get(f"{game.name}/current/{slot}"):
            yield game, data[f"{game.name}/game/{pointer[0]}"]["record"]
        elif save := data.get(f"{game.name}/slot/{slot}"):
            yield game, save["record"]


def past_records(data):
    old = [data[key]["record"] for key in data if "/history/" in key]
    return old or [data[key] for key in data if key.startswith("moves/")]


@every_version
def test_every_saved_and_past_game_opens(player, folder):
    data = restore(player, folder)
    own = list(own_records(data))
    assert len(own) >= 5
    for game, record in own:
        player.open(f"#/{game.name}").expect_status("playing")
        assert list(saved(player, game).moves) == record["moves"].split()
    for record in past_records(data):
        key = "_".join(filter(None, [record["id"], record.get("branch")]))
        scrubber = player.open(f"#/{record['game']}/replay/{key}").page.get_by_role("slider")
        rules, moves = BY_NAME[record["game"]].rules, record["moves"].split()
        has_ending = rules.outcome(play_out(rules, record["setup"], moves))
        expect(scrubber).to_have_attribute(
            "max", str(len(moves) if has_ending else record["cursor"])
        )
    assert_nothing_set_aside(player)


@every_version
def test_every_link_opens(player, folder):
    for route, shown in json.loads((folder / "links.json").read_bytes()).items():
        expect(player.open(route).page.get_by_text(shown)).to_be_visible()


@every_version
def test_the_backup_imports(player, folder):
    player.open("#/").press("b")
    player.dialog.locator("input[type=file]").set_input_files(folder / "backup.json")
    expect(player.dialog).to_contain_text(re.compile(r"Added \d+ games. Added 1 photo."))
    assert_nothing_set_aside(player)


def test_the_records_maps_and_settings_of_version_1(player):
    def dialog(key):
        if player.dialog.count():
            player.press("Escape")
        player.press(key)
        return player.dialog

    data = restore(player, FROZEN / "1")
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(player.open("#/swap").use("Menu").page.get_by_role("table")).to_contain_text("Red panda")
    expect(player.use("Settings").dialog.get_by_role("checkbox", name="Sound")).not_to_be_checked()
    player.press("Escape", "Shift+U")
    assert player.record("swap")["id"] == data["swap/replaced/own"]["record"]["id"]

    expect(player.open("#/mines").page.get_by_role("heading", level=1)).to_contain_text("Flower")
    time, *_ = data["mines/records"]["tables"].values()
    expect(dialog("s")).to_contain_text(f"{time['bests'][0][0][0] / 1000:.3f}")
    player.open("#debug").expect_status("playing")
    player.open("#/blokus/practice").expect_status("playing")
    player.open("#/blokus")
    expect(dialog("l").get_by_role("row", name="Easy")).to_contain_text("1")

    player.open("#/sokoban")
    expect(dialog("c")).to_contain_text("Für Sam")
    expect(dialog("l")).to_contain_text("Pasted here")
    expect(player.open("#/sokoban/edit").page.get_by_label("Title")).to_have_value("Three in a row")
    expect(player.message).to_contain_text("Proven in 1 move")
    assert_nothing_set_aside(player)
