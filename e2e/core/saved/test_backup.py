import json
import re

import pytest
from playwright.sync_api import expect

from e2e.every_game import saved, sit_down
from e2e.games.tiles.moves import drop_photo, order_seen, patchwork, solve
from e2e.player import FILL_STORAGE
from tests.every_game import GAMES

# From its first write of a game on, this page stores nothing more, and reloads.
RELOAD_AT = """([owner, method, at]) => {
    const write = owner.prototype[method];
    owner.prototype[method] = function (...parts) {
        if (!/photos.|.game./.test(parts[at])) return write.apply(this, parts);
        IDBObjectStore.prototype.put = IDBObjectStore.prototype.delete = () => { throw Error() };
        Storage.prototype.setItem = Storage.prototype.removeItem = () => {};
        location.reload();
        if (at) throw Error();
    };
}"""
REFUSE_INDEXEDDB = (
    "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }"
)


def kept(player):
    """All but what is computed in the background."""
    texts = player.storage() | player.archive()
    return {key: texts[key] for key in texts if not re.search("statistics|revision|index/", key)}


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
    player.wait_for_archive(f"moves/swap/{player.record('swap')['id']}")
    drop_photo(player.open("#/photo"), patchwork(tmp_path / "photo.png"))
    return tmp_path / "backup.json"


def test_everything_moves_to_another_browser_and_merges_once(player, new_player, backup):
    photo = order_seen(player)
    for game in GAMES[2:]:
        sit_down(player, game)
    player.store("setting/theme", '{"version":1,"data":"dark"}')
    export(player, backup)

    elsewhere = new_player().open("#/swap")
    elsewhere.press("s")
    solve(elsewhere, "swap")
    import_file(elsewhere, backup)
    expect(elsewhere.dialog).to_contain_text("Added 1 photo.")
    expect(elsewhere.page.locator("html")).to_have_attribute("data-theme", "dark")
    merged = kept(elsewhere)
    import_file(elsewhere, backup)
    expect(elsewhere.dialog).to_contain_text("here already")
    assert kept(elsewhere) == merged
    elsewhere.dialog.get_by_text("What takes the room").click()
    expect(elsewhere.dialog.get_by_role("row", name="Photos")).to_contain_text("kB")

    expect(elsewhere.page.locator(".game.under-way")).to_have_count(len(GAMES) - 1)
    assert [saved(elsewhere, game) for game in GAMES[2:]] == [
        saved(player, game) for game in GAMES[2:]
    ]
    assert order_seen(elsewhere.open("#/photo")) == photo
    elsewhere.open("#/swap").press("g")
    expect(elsewhere.page.locator("a.entry")).to_have_count(2)
    expect(elsewhere.open("#/progress/swap").page.locator(".bests a")).to_have_count(2)


def test_a_wrong_file_or_a_failure_half_way_changes_nothing(player, new_player, backup, tmp_path):
    export(player, backup)
    (tmp_path / "cut.json").write_bytes(backup.read_bytes()[:-40])
    (tmp_path / "other.json").write_text(json.dumps({"store": {}}))
    elsewhere = new_player(script=REFUSE_INDEXEDDB).open("#/swap").open("#/")

    def refused(path, cause):
        before = kept(elsewhere)
        import_file(elsewhere, path)
        expect(elsewhere.alert).to_contain_text(cause)
        assert kept(elsewhere) == before

    refused(tmp_path / "cut.json", "cut off")
    refused(backup, "full or blocked. Nothing was imported")
    refused(tmp_path / "other.json", "not a Parlour backup")
    elsewhere.page.evaluate("localStorage.room = 'x'.repeat(100)")
    elsewhere.page.evaluate(FILL_STORAGE)
    elsewhere.page.evaluate("delete localStorage.room")
    refused(backup, "is full. Nothing was imported")


def test_a_reload_in_the_middle_of_an_import_leaves_all_or_nothing(player, new_player, backup):
    export(player, backup)
    for write, count in (("IDBObjectStore, 'put', 1", 0), ("Storage, 'setItem', 0", 1)):
        elsewhere = new_player().open("#/")
        elsewhere.page.locator("#home .streak").wait_for()
        elsewhere.button("Backup").click()
        elsewhere.page.evaluate(f"({RELOAD_AT})([{write}])")
        with elsewhere.page.expect_event("load"):
            import_file(elsewhere, backup)
        elsewhere.ready()
        assert bool(elsewhere.record("photo")) == count
        assert len([key for key in elsewhere.archive() if key.startswith("photos/")]) == count


def test_an_export_without_indexeddb_warns(new_player, tmp_path):
    player = new_player(
        script="indexedDB.open = () => { throw new DOMException('', 'SecurityError') }"
    )
    player.open("#/").button("Backup").click()
    with player.page.expect_download() as download:
        player.button("Export a backup").click()
    expect(player.alert).to_contain_text("not whole")
    assert json.loads(download.value.path().read_bytes())["lacks"] == ["archive"]
