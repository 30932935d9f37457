"""Blokparty: the daily endgame, a friend's link, and the replay with its review."""

from playwright.sync_api import expect

from core.jobs import finish
from e2e.games.blokus.moves import (
    DUO,
    my_turn_or_the_end,
    place_by_mouse,
    played,
    position,
    random_game,
    sit_down,
)
from e2e.layout import resize
from games.blokus import rules
from games.blokus.solver import bot
from games.blokus.solver.endgame import Endgame


def test_the_daily_punishes_a_wrong_move_and_yields_to_the_right_ones(player):
    sit_down(player, moves=["ee"]).open("#/daily/blokus")
    expect(player.message).to_contain_text("Red can force a win")

    def play_on_perfectly():
        while my_turn_or_the_end(player):
            place_by_mouse(player, finish(bot.solve(position(player, "daily"))))

    state = position(player, "daily")
    endgame = Endgame(state)
    wrong = next(play for play in endgame.plays if not finish(endgame.secures(play, 1)))
    place_by_mouse(player, bot.placement_of(wrong, state))
    play_on_perfectly()
    expect(player.result).not_to_contain_text("Red wins")
    player.button("Try again").click()
    play_on_perfectly()
    expect(player.result).to_contain_text("Red wins")
    expect(player.result).to_contain_text("Daily done")
    assert played(player) == ["ee"]


def test_a_link_offers_the_same_board_and_compares_the_two_games(player, new_player):
    def resign_both(who):
        for colour in ("Red", "Yellow"):
            who.press("x")
            who.button(f"Resign {colour}").click()

    sit_down(player, moves=["eefe", "jj"])
    resign_both(player)
    link = player.copied(player.button("Beat my game").click)

    friend = new_player().open(link)
    expect(friend.page.locator(".banner")).to_contain_text("Red wins by 2")
    assert (friend.size(), played(friend, "link")) == ((14, 14), [])
    friend.press("d", "c", "Enter")
    resign_both(friend)
    expect(friend.result.get_by_role("table", name="Both games")).to_contain_text("Red wins by 2")
    resize(friend, (667, 331))
    expect(friend.result.get_by_role("columnheader", name="Time")).to_be_visible()


def test_the_replay_reviews_the_game_and_plays_on_from_any_point(player):
    moves = random_game(DUO)
    sit_down(player, DUO, moves[:-1])
    place_by_mouse(player, rules.read_move(moves[-1]))
    headline = player.result.locator("h2").inner_text()
    player.button("Replay").click()
    expect(player.gauge("red")).to_have_text("0")
    player.press("ArrowRight")
    expect(player.gauge("red")).to_have_text(str(len(moves[0]) // 2))

    player.page.locator(".lead-chart svg").wait_for()
    assert not player.page.locator(".moment").count(), "The chart has waited for the review."
    player.page.locator(".moment").first.click(timeout=180_000)
    expect(player.message).to_contain_text("cost")
    slider = player.page.get_by_label("Move", exact=True)
    reached = int(slider.input_value())
    expect(player.page.locator(".banner")).to_contain_text(f"Before move {reached + 1} of")
    expect(player.page.locator(".ruler.columns")).to_have_text("abcdefghijklmn")
    chart = player.page.get_by_role("figure", name="Estimated lead")
    box = chart.bounding_box()
    player.page.mouse.click(box["x"] + box["width"], box["y"] + box["height"] / 2)
    expect(chart).to_have_text(headline.replace(" wins", ""))
    slider.fill(str(reached))
    player.button("Play on from here").click()
    expect(player.page.locator(".tray")).to_be_visible()
    assert played(player, "practice") == moves[:reached]
    assert played(player) == moves
