from playwright.sync_api import expect

from bench.tools.browser import run_python
from e2e.games.mines.moves import ROW, import_file, state
from tests.games.mines.replay_files import avf, evf


def test_a_dropped_replay_is_reviewed_and_its_board_played_for_no_record(player, tmp_path):
    player.open("#/mines")
    assert not run_python(player.page, "import sys; 'sweeping_view' in sys.modules")
    import_file(player, evf()[:-9], "cut.evf")
    expect(player.alert).to_contain_text("“cut.evf” was not opened. The replay is cut short")

    (file := tmp_path / "game.avf").write_bytes(avf())
    player.drop(file)
    expect(player.page.locator(".moment")).to_contain_text(["That was a guess"])
    expect(player.use("Details").dialog).to_contain_text("1.000 s")
    player.press("Escape")
    player.reload().use("Play this board").ready()
    player.expect_status("ready")
    assert state(player, "practice").layout == ROW

    player.open("#/games/mines")
    expect(player.page.get_by_text("From a file")).to_have_count(1)
    assert player.stored("mines/statistics") is None
