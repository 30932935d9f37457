"""Keys on any layout, where the focus goes, and links as chat programs pass them on."""

from playwright.sync_api import expect

from core.input.keys import is_one_key_shortcut
from e2e.games.sokoban.moves import expect_counts, expect_title, walk
from e2e.games.tiles.moves import drop_photo, patchwork
from games.sokoban.challenge import Challenge, write_challenge
from tests.every_game import GAMES

AZERTY = """navigator.keyboard.getLayoutMap = async () =>
    new Map([["KeyW", "z"], ["KeyA", "q"], ["KeyQ", "a"], ["KeyZ", "w"]])"""


def strike(player, key, code):
    for kind in ("keyDown", "keyUp"):
        player.cdp("Input.dispatchKeyEvent", type=kind, key=key, code=code)


def caps(player, label):
    return player.dialog.locator(".keys > div", has_text=label).locator("kbd")


def test_no_shortcut_has_two_meanings_on_one_screen(player):
    for route in (*(f"#/daily/{game.name}" for game in GAMES), "#/mines/lessons", "#/sokoban/edit"):
        player.open(route).press("?")
        expect(caps(player, "Dark mode").first).to_be_attached()
        listed = player.dialog.locator("kbd").all_text_contents()
        twice = {key for key in listed if is_one_key_shortcut(key) and listed.count(key) > 1}
        assert twice <= set("←↑↓→"), route  # These move a piece in hand, or else the cursor.
        player.press("Escape")


def test_azerty_walks_and_chooses_levels_by_place_and_help_shows_its_caps(new_player):
    player = new_player(script=AZERTY).open("#/sokoban")
    player.press("?")
    expect(caps(player, "Step up")).to_have_text(["↑", "Z"])
    expect(caps(player, "Warn when")).to_have_text(["Shift+Q"])
    player.press("Escape")
    for key, code in (("z", "KeyW"), ("d", "KeyD"), ("q", "KeyA")):
        strike(player, key, code)
    expect_counts(player, 3, 0)
    strike(player, "$", "BracketRight")
    expect_title(player, "Round the bend")
    strike(player.open("#/mines"), "é", "Digit2")
    expect(player.board).to_have_attribute("data-cols", "16")


def test_one_key_shortcuts_can_be_off_while_the_keyboard_still_plays(player):
    player.open().store("setting/shortcuts", False)
    player.reload().open("#/sokoban")
    walk(player, "r")
    player.press("w", "u", "r", "]", "?", "Shift+H")
    expect_counts(player, 1, 0)
    player.press("Control+z")
    expect_counts(player, 0, 0)
    walk(player, "rrr")
    player.expect_status("won")


def test_a_control_gives_the_focus_back_to_the_board(player, tmp_path):
    drop_photo(player.open("#/photo"), patchwork(tmp_path / "holiday.png"))
    announcer = player.page.locator("[data-announcer]")
    columns = player.page.get_by_label("Columns")
    columns.focus()
    columns.select_option("5")
    player.press("ArrowRight")
    expect(announcer).to_contain_text("column 2")
    assert player.size()[0] == 5

    player.button("New picture").press("Enter")
    player.button("Red panda", player.dialog).press("Enter")
    expect(player.dialog).to_have_count(0)
    expect(player.board).to_be_focused()
    expect(player.board).not_to_have_attribute("data-cols", "5")
    player.press("Space")
    expect(announcer).to_contain_text("Picked")


def test_a_link_opens_with_what_a_chat_program_did_to_it_unless_it_is_cut(player):
    payload = write_challenge(Challenge("For you", "#####|#@$.#|#####", "r"))
    player.open(f"#/Sokoban%2Fmap/{payload}).%20?fbclid=x")
    expect_title(player, "For you")
    player.open(f"#/sokoban/map/{payload[:-2]}).")
    expect(player.alert).to_contain_text("cut off")
