"""A tour of every screen and dialog, in any language. Each leg yields the name of each stop."""

from functools import partial

import pytest
from playwright.sync_api import expect

from core.dice import Dice
from core.saved.links import write_link
from e2e.core.saved.test_lists import make_veteran
from e2e.every_game import DRIVERS, play_to_the_end, sit_down
from e2e.games.blokus.test_by_link import begin, set_up
from e2e.games.jigsaw.moves import start
from e2e.games.tiles.moves import patchwork
from tests.every_game import BY_NAME, GAMES

MORE_DIALOGS = {"sokoban": ["Shift+L"], "swap": ["Shift+K"]}
RESULT_DIALOGS = {"mines": ["Shift+D"]}


def dialogs(player, *keys):
    for key in keys:
        player.press(key)
        expect(player.dialog).to_be_visible()
        yield f"the dialog of key {key}"
        player.press("Escape")
        expect(player.dialog).to_have_count(0)


def a_game(game, player, _folder):
    player.open(f"#/{game.name}")
    yield "first visit"
    sit_down(player, game, moves_left=2)
    yield "playing"
    keys = [*DRIVERS[game.name].dialog_keys, *MORE_DIALOGS.get(game.name, ())]
    yield from dialogs(player, "?", "Shift+M", *keys)
    player.press("p")
    yield "paused"
    player.press("p")
    play_to_the_end(player, game)
    yield "finished"
    yield from dialogs(player, *RESULT_DIALOGS.get(game.name, ()))
    player.press("v")
    expect(player.page.get_by_role("slider")).to_be_visible()
    yield "replay"
    player.open(f"#/{game.name}/beat/{write_link(game.played(game.setup(Dice(5)), Dice(5)))}")
    player.page.set_viewport_size({"width": 360, "height": 740})
    yield "a link, on a phone"


def home_and_lists(player, _folder):
    make_veteran(player)
    yield "home"
    yield from dialogs(player, "b")
    player.page.click("#home-language button")
    expect(player.dialog).to_be_visible()
    yield "the languages"
    player.press("Escape")
    player.open("#/games").button("Delete").first.wait_for()
    yield "my games"
    player.button("Delete").first.click()
    yield "a question"
    player.press("Escape")
    player.open("#/progress/swap").page.click(".lists summary")
    yield "progress"
    for route in ("#/calendar", "#/nowhere", "#/swap/beat/1cut"):
        player.open(route)
        yield route
    player.page.evaluate("parlour.fail('404', 'died')")
    yield "the loader's failure"


def other_screens(player, folder):
    sit_down(player, BY_NAME["mines"]).button("Explore the squares").dispatch_event("click")
    player.press("i")
    expect(player.page.locator(".square-buttons :focus")).to_be_attached()
    yield "a hint, and the squares"
    player.button("Explore the squares").dispatch_event("click")
    for route, keys in {
        "#debug": [],
        "#/mines/lessons": ["Shift+L"],
        "#/mines/drills": [],
        "#/jigsaw/gift": [],
        "#/sokoban/edit": ["?", "d", "Shift+M"],
    }.items():
        player.open(route)
        yield route
        yield from dialogs(player, *keys)
    player.open("#/photo")
    yield "the choice of a photo"
    start(player.open("#/jigsaw"), 4, patchwork(folder / "2027.png"))
    yield from dialogs(player, "j", "o")
    set_up(player, "Zoë", "Duo")
    yield "setting up a game by link"
    begin(player)
    yield "a game by link"
    player.press("d")
    yield "a piece in hand"
    yield from dialogs(player, "Shift+T")


LEGS = {game.name: partial(a_game, game) for game in GAMES}
LEGS |= {"lists": home_and_lists, "others": other_screens}
every_leg = pytest.mark.parametrize("leg", LEGS.values(), ids=list(LEGS))
