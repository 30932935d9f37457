"""Dailies, beat-my-game links and replays."""

import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from core.dice import Dice
from core.play.record import Record
from core.saved.links import write_link
from core.saved.slots import MOST_OF_A_KIND
from e2e.every_game import (
    DRIVERS,
    every_game,
    make_a_move,
    play_to_the_end,
    saved,
    saved_state,
    sit_down,
)
from e2e.games.sokoban.moves import walk
from e2e.games.tiles.moves import solve
from games.tiles import rules as tiles
from tests.every_game import BY_NAME, GAMES

SWAP = BY_NAME["swap"]

# Only the date is moved. Playwright's own clock would take over the timers too.
SHIFTED_DATE = """{
    const RealDate = Date;
    let shift = %d - RealDate.now();
    window.travelTo = (time) => { shift = time - RealDate.now(); };
    window.Date = class extends RealDate {
        constructor(...parts) { super(...(parts.length ? parts : [RealDate.now() + shift])); }
    };
}"""


def milliseconds(time):
    return int(datetime.fromisoformat(time).replace(tzinfo=UTC).timestamp() * 1000)


def at(new_player, utc_time, zone="UTC"):
    return new_player(script=SHIFTED_DATE % milliseconds(utc_time), timezone_id=zone)


def travel(player, utc_time):
    player.page.evaluate("time => travelTo(time)", milliseconds(utc_time))


def dailies(player):
    return [saved(player.open(f"#/daily/{game.name}"), game, "daily").setup for game in GAMES]


def test_the_same_local_date_gives_the_same_dailies_and_the_next_gives_others(new_player):
    in_auckland = at(new_player, "2027-02-28T20:00", "Pacific/Auckland")
    in_honolulu = at(new_player, "2027-03-02T05:00", "Pacific/Honolulu")
    first_of_march = dailies(in_auckland)
    assert dailies(in_honolulu) == first_of_march
    assert first_of_march[2:] == [game.daily("2027-03-01") for game in GAMES[2:]], (
        "as under CPython"
    )
    travel(in_honolulu, "2027-03-02T12:00")
    assert not set(dailies(in_honolulu)) & set(first_of_march)


def test_a_streak_crosses_midnight_and_ends_with_a_missed_day(new_player):
    def do_the_daily():
        player.open("#/daily/swap").press("s")
        solve(player, "swap", slot="daily")
        player.open("#/")

    player = at(new_player, "2027-03-01T22:00").open("#/")
    streak, done = player.page.locator("#home .streak"), player.page.locator(".dailies .done")
    expect(streak).to_have_text("Streak: 0 days")
    do_the_daily()
    expect(done).to_contain_text("Swap Puzzle")

    travel(player.open("#/swap"), "2027-03-01T23:59:57")
    player.open("#/")
    expect(player.page.locator("#today")).to_have_text("2 Mar 2027")
    expect(done).to_have_count(0)
    expect(streak).to_have_text("Streak: 1 day")
    do_the_daily()
    text = player.copied(player.button("Copy results").click)
    assert re.fullmatch(
        r"Parlour, 2 Mar 2027\n✓ Swap Puzzle: Solved · \d+:\d\d · \d+ moves\nStreak: 2 days", text
    )

    travel(player, "2027-03-04T09:00")
    player.open("#/swap").open("#/")
    expect(streak).to_have_text("Streak: 0 days")
    assert player.stored("swap/statistics") is None

    player.open("#/daily/swap").press("s")
    travel(player, "2027-03-03T20:00")  # as after a flight to the west
    player.open("#/daily/swap/2027-03-04").expect_status("playing")
    expect(player.open("#/daily/swap/2027-03-05").alert).to_contain_text("not out yet")


@every_game
def test_a_link_made_in_one_profile_is_played_and_compared_in_another(player, new_player, game):
    play_to_the_end(sit_down(player, game, moves_left=1, elapsed=3_600_000), game)
    link = player.copied(player.button("Beat my game").click)

    friend = sit_down(new_player(), game).open("#/")
    own = saved(friend, game)
    altered = link[:-9] + ("A" if link[-9] != "A" else "B") + link[-8:]
    expect(friend.open(altered).alert).to_contain_text("altered")
    expect(friend.open(link).page.locator(".banner")).to_contain_text(
        re.compile(r"1:00:\d\d · \d+ moves")
    )
    play_to_the_end(friend, game, "link")
    verdict = [] if DRIVERS[game.name].plays_both_sides else ["You beat their game!"]
    expect(friend.result.locator(".verdict")).to_have_text(verdict)
    expect(friend.result.get_by_role("table", name="Both games").locator("tbody tr")).to_have_count(
        2
    )
    assert saved(friend, game) == own


def test_the_replay_of_a_game_under_way_gives_nothing_away_for_free(player):
    game = BY_NAME["mines"]
    key = saved(sit_down(player, game, moves_left=2), game).key
    expect(player.open(f"#/mines/replay/{key}").message).to_contain_text("The review waits")
    assert not saved(player, game).assisted
    expect(player.use("Play on from here").page.locator(".banner")).to_contain_text("Practice")
    assert saved(player, game).assisted


def test_a_link_of_the_site_opens_where_it_is_pasted(player):
    player.open("#/blokus").page.evaluate(
        """text => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
        }""",
        f" {player.site_url}#/daily/slide\n",
    )
    expect(player.ready("slide").page.locator(".banner")).to_contain_text("Daily puzzle")


@every_game
def test_a_past_game_is_replayed_and_played_on_from(player, game):
    play_to_the_end(sit_down(player, game, moves_left=2), game)
    own = saved(player, game)
    player.reload().use("My games")
    player.page.locator("a.entry").click()

    scrubber = player.page.get_by_role("slider")
    expect(scrubber).to_have_value("0")
    start = player.pixels()
    player.button("Step on").click()
    expect(scrubber).to_have_value("1")
    assert player.pixels() != start
    player.board.click()
    player.press("ArrowLeft")
    expect(scrubber).to_have_value("0")
    player.press("s", "s", "s")
    expect(player.button("Speed 8×")).to_be_visible()
    player.button("Play or pause").click()
    expect(scrubber).to_have_value(str(own.cursor))
    expect(player.page.get_by_text("Looking through the game")).to_have_count(0, timeout=240_000)
    expect(player.page.get_by_text("The review did not finish")).to_have_count(0)

    scrubber.fill("1")
    player.button("Play on from here").click()
    expect(player.ready().page.locator(".banner")).to_contain_text("Practice")
    practice = saved(player, game, "practice")
    assert (practice.moves, practice.assisted) == (own.moves[:1], True)
    assert make_a_move(player, game, slot="practice") == saved_state(player, game, "practice")
    assert saved(player, game) == own
    player.open("#/").page.locator("#under-way").get_by_role("button", name="Practice").click()
    expect(player.ready(game.name).page.locator(".banner")).to_contain_text("Practice")


def test_the_review_of_a_map_given_up_marks_the_push_that_lost_it(player):
    walk(player.open("#/sokoban"), "rrdrur")
    player.press("r")
    player.press("g")
    player.button("Replay").click()
    player.page.get_by_role("button", name="Move 5").click()
    expect(player.message).to_contain_text("could no longer be finished")
    expect(player.page.get_by_role("slider")).to_have_value("4")


def test_a_daily_goes_on_after_midnight_and_counts_for_its_own_day(new_player):
    player = at(new_player, "2027-03-01T23:57").open("#/daily/swap")
    player.press("s")
    state = make_a_move(player, SWAP, slot="daily")
    for day in range(21, 21 + MOST_OF_A_KIND):  # These take its slot.
        player.open(f"#/daily/swap/2027-02-{day}")
    player.open("#/")
    expect(player.page.locator("a[href='#/daily/swap']")).to_contain_text("Under way")
    in_calendar = player.open("#/calendar").page.get_by_role("link", name="Swap Puzzle")
    expect(in_calendar).to_contain_text("Under way")
    player.open("#/daily/swap").page.add_init_script(
        f"travelTo({milliseconds('2027-03-02T00:01')})"
    )
    expect(player.reload().page.locator(".banner")).to_contain_text("1 Mar 2027")
    assert saved_state(player, SWAP, "daily/2027-03-01") == state
    solve(player, "swap", slot="daily/2027-03-01")
    expect(player.open("#/").page.locator("#home .streak")).to_have_text("Streak: 1 day")
    expect(player.open("#/daily/swap").page.locator(".banner")).to_contain_text("2 Mar 2027")


def test_a_past_day_is_played_from_the_calendar_and_feeds_no_streak(new_player):
    player = at(new_player, "2027-01-02T12:00").open("#/")
    player.button("Past days").click()
    player.button("Month before").click()
    expect(player.button("Month before")).to_be_disabled()
    player.button("27 Dec 2026: 0 puzzles done").click()
    player.page.get_by_role("link", name="Swap Puzzle").click()
    expect(player.ready("swap").page.locator(".banner")).to_contain_text("27 Dec 2026")
    player.press("s")
    solve(player, "swap", slot="daily")
    player.open("#/calendar").press("[")
    expect(player.button("27 Dec 2026: 1 puzzle done")).to_be_visible()
    expect(player.page.locator(".lists .streak")).to_have_text("Streak: 0 days")
    expect(player.open("#/daily/swap/2027-01-03").alert).to_contain_text("not out yet")


def test_going_back_to_a_first_link_resumes_it(player):
    first, second = (write_link(SWAP.played(SWAP.setup(Dice(n)), Dice(n))) for n in (1, 2))
    player.open(f"#/swap/beat/{first}").press("s")
    make_a_move(player, SWAP, slot="link")
    player.open(f"#/swap/beat/{second}").expect_status("ready")
    player.page.go_back()
    expect(player.gauge("moves")).to_have_text("1")
    player.open("#/").page.locator("#under-way").get_by_role("button", name="From a link").click()
    expect(player.ready("swap").page.locator(".banner")).to_contain_text("To beat")


def test_a_long_link_is_checked_in_the_worker(player):
    moves = ("0-1",) * 20_000 + ("0-1", "2-3")
    setup = tiles.write_setup(tiles.Puzzle("cat", 2, 2, (1, 0, 3, 2), (0, 1, 2, 3)))
    link = write_link(Record("swap", setup, "", moves, tuple(range(len(moves))), len(moves)))
    expect(player.open(f"#/swap/beat/{link}").page.locator(".banner")).to_contain_text(
        "20,002 moves"
    )
    assert len(player.page.workers) == 1
