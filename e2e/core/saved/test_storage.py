"""What a player has stored is never lost, in any game."""

import json
import re

from playwright.sync_api import expect

from core.dice import Dice
from core.saved import links
from core.saved.links import write_link
from e2e.every_game import (
    every_game,
    make_a_move,
    own_slot,
    play_to_the_end,
    saved,
    saved_state,
    sit_down,
)
from e2e.player import FILL_STORAGE
from parlour.games import declared
from tests.every_game import BY_NAME, GAMES

SWAP = BY_NAME["swap"]
DEAF_TO_OTHER_TABS = "addEventListener('storage', (event) => event.stopImmediatePropagation())"


def set_hidden(player, hidden):
    player.page.evaluate(
        """value => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def set_aside(player):
    return [text for key, text in player.storage().items() if key.startswith("parlour/aside/")]


@every_game
def test_every_move_is_saved_and_the_game_resumes_with_its_clock(player, game):
    state = make_a_move(sit_down(player, game), game)
    assert saved_state(player, game) == state
    for key, text in player.storage().items():
        assert key.startswith("parlour/")
        assert json.loads(text)["version"] in (1, 2)

    for stop, go_on in (
        (lambda: player.press("p"), lambda: player.button("Resume").click()),
        (lambda: set_hidden(player, True), lambda: set_hidden(player, False)),
    ):
        stop()
        expect(player.board).to_be_hidden()
        stopped_at = saved(player, game).elapsed
        player.page.wait_for_timeout(300)  # Time must pass, for the clock not to count it.
        go_on()
        assert saved(player, game).elapsed == stopped_at > 1000
        expect(player.board).to_be_visible()

    player.open("#/")
    expect(player.page.locator(f"[data-game={game.name}] .go")).to_have_text("Continue")
    left = saved(player, game)
    player.reload().open(f"#/{game.name}").expect_status("playing")
    assert make_a_move(player, game, state) == saved_state(player, game)
    assert saved(player, game).id == left.id
    assert saved(player, game).elapsed > left.elapsed

    state = saved_state(player, game)
    player.press("r")
    assert saved(player, game).cursor == 0
    player.press("u")
    assert saved(player, game).cursor == 0
    player.button("Previous game").click()
    assert saved_state(player, game) == state


@every_game
def test_the_daily_a_link_and_debug_mode_have_slots_of_their_own(player, game):
    sit_down(player, game).open("#/")
    own = saved(player, game)
    link = write_link(game.played(game.setup(Dice(5)), Dice(5)))
    routes = {"daily": f"#/daily/{game.name}", "link": f"#/{game.name}/beat/{link}"}
    routes |= {g.alias: f"#{g.alias}" for g in declared() if g.alias and g.name == game.name}
    ids = {slot: saved(player.open(route), game, slot).id for slot, route in routes.items()}
    assert {slot: saved(player.open(route), game, slot).id for slot, route in routes.items()} == ids
    assert len({own.id, *ids.values()}) == len(ids) + 1
    assert saved(player, game) == own


@every_game
def test_two_tabs_catch_up_with_each_other(player, game):
    sit_down(player, game, moves_left=4)
    other = player.another_tab()
    other.page.add_init_script(DEAF_TO_OTHER_TABS)
    other.open(f"#/{game.name}")
    stale = saved_state(player, game)

    ahead = make_a_move(player, game)
    make_a_move(other, game, stale)
    expect(other.page.get_by_text("moved on in another tab").first).to_be_visible()
    assert saved_state(player, game) == ahead

    play_to_the_end(other, game)
    expect(player.result).to_be_visible()


def test_a_pause_holds_in_another_window_and_after_a_reload(player):
    sit_down(player, SWAP)
    other = player.another_tab().open("#/swap")
    player.press("p")
    expect(other.button("Resume")).to_be_visible()
    expect(player.reload().button("Resume")).to_be_visible()
    other.button("Resume").click()
    expect(player.board).to_be_visible()


def test_full_storage_and_a_damaged_value_each_keep_their_warning(player):
    sit_down(player, SWAP).open("#/").store("mines/setting/theme", "{broken")
    player.page.evaluate(FILL_STORAGE)
    player.open("#/mines")
    expect(player.alert).to_have_text([re.compile("not being saved"), re.compile("set aside")])
    first, second = (each.bounding_box() for each in player.page.locator(".notice.warning").all())
    assert abs(first["y"] - second["y"]) >= min(first["height"], second["height"])


def test_a_link_past_the_limits_is_refused_in_every_game(player, monkeypatch):
    monkeypatch.setattr(links, "MOST_BYTES", 10**8)
    for game in GAMES:
        many_moves = [game.name, "", "x " * 100_001, [0] * 100_001, 0, False, {}]
        for text, limit in (("0" * 1_000_001, "1 MB"), (json.dumps(many_moves), "100,000 moves")):
            player.open(f"#/{game.name}/beat/{links.pack(text)}")
            expect(player.alert).to_contain_text(limit)


@every_game
def test_a_damaged_newer_or_crashing_save_is_set_aside_and_reported(player, game):
    sit_down(player, game).open("#/")
    key = f"{game.name}/game/{saved(player, game).key}"
    good = player.storage()[f"parlour/{key}"]
    pointer = f"{game.name}/current/{own_slot(player, game)}"
    pointing = player.storage()[f"parlour/{pointer}"]

    def put_back(text):
        player.open("#/").page.locator("#home .streak").wait_for()
        player.store(key, text)
        player.store(pointer, pointing)

    illegal = json.loads(good)
    illegal["data"]["record"] |= {"moves": "? ?", "times": [1, 2], "cursor": 2}
    for text, reason in (
        (good[:-9], "damaged"),
        (good.replace('"version":2', '"version":3'), "newer"),
        (json.dumps(illegal), "could not be opened"),
    ):
        put_back(text)
        player.open(f"#/{game.name}")
        expect(player.alert).to_contain_text(reason)
        assert text in set_aside(player)
        player.button("Dismiss").click()

    # This is the note that a save leaves when opening it hangs or kills the interpreter.
    put_back(good)
    player.page.evaluate("key => sessionStorage.setItem('parlour/opening', key)", key)
    player.open(f"#/{game.name}")
    expect(player.alert).to_contain_text("set aside")
    assert good in set_aside(player)


@every_game
def test_full_storage_loses_nothing_that_was_saved(player, game):
    sit_down(player, game).press("p")
    before = saved(player, game)
    player.page.wait_for_function(  # Archiving a game that was left would make room again.
        "() => Object.keys(localStorage).filter(key => key.includes('/game/')).length == 1"
    )
    player.page.evaluate(FILL_STORAGE)
    player.press("p")
    state = make_a_move(player, game)
    expect(player.alert).to_contain_text("not being saved")
    assert saved_state(player, game) != state
    assert saved(player, game).moves == before.moves

    player.page.evaluate(
        "for (const key in { ...localStorage }) /^filler/.test(key) && delete localStorage[key]"
    )
    assert make_a_move(player, game, state) == saved_state(player, game)
    expect(player.alert).to_have_count(0)


@every_game
def test_a_finished_game_goes_to_indexeddb_and_persistence_is_asked_for(new_player, game):
    player = new_player(script="navigator.storage.persist = async () => (window.asked = true)")
    make_a_move(sit_down(player, game), game)
    assert not player.page.evaluate("window.asked")  # Firefox would ask in the middle of the game.
    play_to_the_end(sit_down(player, game, moves_left=1), game)
    player.page.wait_for_function("() => window.asked")
    player.wait_for_archive(f"moves/{game.name}/{saved(player, game).key}")
