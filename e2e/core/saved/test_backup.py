import json

import pytest
from playwright.sync_api import expect

from e2e.every_game import saved, sit_down
from e2e.games.tiles.moves import drop_photo, order_seen, patchwork, solve
from e2e.player import FILL_STORAGE
from tests.every_game import GAMES

REFUSE_INDEXEDDB = (
    "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }"
)


def export(player, path):
    player.open("#/").button("Backup").click()
    with player.page.expect_download() as download:
        player.button("Export a backup").click()
    download.value.save_as(path)
    player.press("Escape")
    return path


def import_file(player, path):
    if not player.dialog.count():
        player.open("#/").button("Backup").click()
    player.dialog.locator("input[type=file]").set_input_files(path)


@pytest.fixture
def backup(player, tmp_path):
    player.open("#/swap").press("s")
    solve(player, "swap")
    player.wait_for_archive(f"swap/history/{player.record('swap')['id']}")
    drop_photo(player.open("#/photo"), patchwork(tmp_path / "photo.png"))
    return tmp_path / "backup.json"


def test_everything_moves_to_another_browser_and_merges_once(player, new_player, backup):
    photo = order_seen(player)
    for game in GAMES[2:]:
        sit_down(player, game)
    export(player, backup)

    elsewhere = new_player().open("#/swap")
    elsewhere.press("s")
    solve(elsewhere, "swap")
    import_file(elsewhere, backup)
    expect(elsewhere.dialog).to_contain_text("Imported")
    merged = elsewhere.storage(), elsewhere.archive()
    import_file(elsewhere, backup)
    expect(elsewhere.dialog).to_contain_text("here already")
    assert (elsewhere.storage(), elsewhere.archive()) == merged

    expect(elsewhere.page.locator(".game.under-way")).to_have_count(len(GAMES) - 1)
    assert [saved(elsewhere, game) for game in GAMES[2:]] == [
        saved(player, game) for game in GAMES[2:]
    ]
    assert order_seen(elsewhere.open("#/photo")) == photo
    elsewhere.open("#/swap").press("g")
    expect(elsewhere.dialog.get_by_role("link")).to_have_count(2)
    assert len(elsewhere.stored("swap/records")["tables"]["3x3"]["bests"]) == 2


def test_a_wrong_file_or_a_failure_half_way_changes_nothing(player, new_player, backup, tmp_path):
    export(player, backup)
    (tmp_path / "cut.json").write_bytes(backup.read_bytes()[:-40])
    (tmp_path / "other.json").write_text(json.dumps({"store": {}}))
    elsewhere = new_player(script=REFUSE_INDEXEDDB).open("#/swap").open("#/")

    def refused(path, cause):
        before = elsewhere.storage(), elsewhere.archive()
        import_file(elsewhere, path)
        expect(elsewhere.alert).to_contain_text(cause)
        assert (elsewhere.storage(), elsewhere.archive()) == before

    refused(tmp_path / "cut.json", "cut off")
    refused(backup, "full or blocked. Nothing was imported")
    refused(tmp_path / "other.json", "not a Parlour backup")
    elsewhere.page.evaluate("localStorage.room = 'x'.repeat(1000)")
    elsewhere.page.evaluate(FILL_STORAGE)
    elsewhere.page.evaluate("delete localStorage.room")
    refused(backup, "is full. Nothing was imported")
