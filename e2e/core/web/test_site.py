"""What all screens share."""

import re

import pytest
from playwright.sync_api import expect

from e2e.every_game import every_game, make_a_move, saved, sit_down
from e2e.games.tiles.moves import solve
from tests.every_game import BY_NAME

COMMON_KEYS = ["U", "Y", "N", "R", "I", "P", "M", "K", "G", "?", "Shift+H", "Shift+K", "Shift+M"]
NOTE_DRAWING = """for (const [owner, name] of [
    [window, "requestAnimationFrame"],
    [CanvasRenderingContext2D.prototype, "drawImage"],
    [CanvasRenderingContext2D.prototype, "fill"],
]) {
    const real = owner[name];
    owner[name] = function (...rest) {
        window.lastDrawn = performance.now();
        return real.apply(this, rest);
    };
}"""


@every_game
def test_each_game_has_the_common_keys_and_help_lists_them(player, game):
    sit_down(player, game)
    expect(player.page.locator("html")).to_have_attribute("data-ready", game.name)
    before = saved(player, game).cursor
    make_a_move(player, game)
    expect(player.page.locator("[data-announcer]")).not_to_be_empty()
    for key, moves in (("u", 0), ("y", 1), ("Control+z", 0), ("Control+Shift+z", 1)):
        player.press(key)
        assert saved(player, game).cursor == before + moves
    player.press("i")
    player.wait_for_record(game.name, "record.assisted")

    titles = player.page.locator(".screen button[title]").evaluate_all(
        "all => all.map(b => b.title)"
    )
    player.press("?")
    listed = set(player.dialog.locator("kbd").all_inner_texts())
    assert {title.rpartition("(")[2][:-1] for title in titles if title.endswith(")")} <= listed
    assert set(COMMON_KEYS) <= listed


@every_game
def test_an_idle_screen_draws_nothing(new_player, game):
    player = sit_down(new_player(script=NOTE_DRAWING, reduced_motion="no-preference"), game)
    player.page.wait_for_function("() => performance.now() - window.lastDrawn > 2500", polling=100)


def test_escape_and_back_close_a_dialog_and_back_then_leaves_the_game(player):
    player.open("#/").page.locator("[data-game=swap]").click()
    player.ready("swap").press("?")
    expect(player.dialog).to_be_visible()
    player.page.go_back()
    expect(player.dialog).to_have_count(0)
    player.press("?", "s")
    player.expect_status("ready")
    player.press("Escape")
    expect(player.dialog).to_have_count(0)
    player.page.go_back()
    player.ready("home")


def test_the_theme_follows_the_system_until_it_is_chosen(new_player):
    player = new_player(color_scheme="dark").open("#/")
    html = player.page.locator("html")
    expect(html).to_have_attribute("data-theme", "dark")
    player.page.emulate_media(color_scheme="light")
    expect(html).to_have_attribute("data-theme", "light")
    player.button("Settings").click()
    player.button("Dark").click()
    player.reload()
    expect(html).to_have_attribute("data-theme", "dark")


def test_an_unknown_address_leads_home_and_says_so(player):
    expect(player.open("#/chess").ready("home").alert).to_contain_text("no page at that address")
    expect(player.open("#/swap/replay/nonsense").alert).to_contain_text("not in this browser")
    for game in BY_NAME:
        expect(player.open(f"#/{game}/nonsense").alert).to_contain_text("no page at")


def test_a_link_goes_to_the_share_sheet_or_else_into_a_text_box(new_player):
    player = new_player(script="navigator.share = async (data) => { window.shared = data.url; }")
    player.open("#/swap").press("s")
    solve(player, "swap")
    player.press("b")
    link = player.page.wait_for_function("() => window.shared").json_value()
    assert link.startswith(f"{player.site_url}#/swap/beat/")
    player.page.evaluate("delete navigator.share; delete Navigator.prototype.clipboard")
    player.press("b")
    expect(player.dialog.get_by_role("textbox")).to_have_value(link)


def test_an_unexpected_error_shows_a_calm_message_and_the_game_survives(player):
    player.open("#/swap").press("s")
    game = player.record("swap")["id"]
    player.page.evaluate(
        "() => { HTMLDialogElement.prototype.showModal = () => { throw Error('Boom') } }"
    )
    player.press("?")
    expect(player.alert).to_contain_text("Your saved game is safe")
    expect(player.page.get_by_text("Traceback")).to_have_count(0)
    assert re.search(
        "Traceback.*Boom", player.copied(player.button("Copy details").click), re.DOTALL
    )
    assert "Boom" in player.faults.pop()
    assert player.reload().record("swap")["id"] == game


@pytest.mark.parametrize(
    ("sabotage", "message"),
    [
        ("setTimeout(() => { for (;;); })", None),
        ("addEventListener('message', () => { throw Error('Boom'); }, true)", "has stopped"),
    ],
    ids=["hangs", "dies"],
)
def test_a_worker_that_fails_is_replaced(player, tmp_path, sabotage, message):
    def import_junk():
        player.page.locator("input[type=file]").set_input_files(tmp_path / "junk.blksgf")

    (tmp_path / "junk.blksgf").write_text("junk")
    player.open("#/blokus")  # Its files are read in the worker.
    import_junk()
    expect(player.alert).to_contain_text(".blksgf file")
    (first,) = player.page.workers
    first.evaluate(sabotage)
    import_junk()
    if message:
        expect(player.alert).to_contain_text(message)
        import_junk()
    expect(player.alert).to_contain_text(".blksgf file", timeout=120_000)
    assert player.page.workers[-1] is not first
