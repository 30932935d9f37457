"""Every game is kept, and counts once."""

import pytest

from core.jobs import finish
from core.play.occasion import Occasion
from core.play.record import Record
from core.saved import games, slots
from core.saved.autosave import Place
from core.saved.balance import Balance
from core.saved.daily import checked_day, streak
from core.saved.room import room_used
from core.saved.statistics import compute
from games.swap.play import SwapPlay
from tests.core.saved.browsers import HOUR, FakeBrowser, make, new_game, wait
from tests.every_game import BY_NAME


@pytest.fixture
def browser():
    return FakeBrowser()


def test_undo_stops_at_the_first_move_and_the_old_game_is_one_step_away(browser):
    play = new_game(make(browser.open(), "a", "won"), "b", "b")
    for _ in range(10):
        play.undo()
    play = browser.reload().open()
    assert (play.session.record.get().moves, play.session.record.get().cursor) == (("b", "b"), 0)
    assert browser.moves() == ["b b", "a won"]
    play.previous_game()
    assert play.session.outcome.get() == "won"


def test_new_offers_the_way_back_even_when_it_is_pressed_twice(browser):
    play = make(browser.open(), "a")
    new_game(new_game(play))
    play.message.get().offer.run()
    assert play.session.record.get().moves == ("a",)


def test_a_daily_that_is_finished_after_midnight_counts_for_its_own_day(browser):
    make(browser.daily(), "a")
    browser.clock.time += 13 * HOUR
    make(browser.daily(), "b")
    make(browser.reload().daily("2027-01-15"), "won")
    dailies = browser.statistics().dailies
    assert list(dailies) == ["2027-01-15"]
    assert streak({"toy": dailies}, "2027-01-16") == 1


def test_a_past_day_can_be_played_but_feeds_no_streak(browser):
    make(browser.daily("2027-01-14"), "won")
    dailies = browser.statistics().dailies
    assert (list(dailies), streak({"toy": dailies}, "2027-01-15")) == (["2027-01-14"], 0)


@pytest.mark.parametrize(
    ("day", "cause"),
    [("2026-12-24", "began on 25 Dec"), ("2027-01-16", "not out"), ("2027-", "no day")],
)
def test_a_day_without_a_puzzle_is_refused(day, cause):
    with pytest.raises(ValueError, match=cause):
        checked_day(day, "2027-01-15")


def test_each_link_resumes_however_many_came_since(browser):
    for name in "pqrstu":
        make(browser.link(name), name)
        browser.statistics()
    assert len(browser.games().local.all()) == slots.MOST_OF_A_KIND
    assert [browser.link(name).session.record.get().moves for name in "pqrstu"] == [*zip("pqrstu")]


def test_moves_are_pruned_only_as_stated(browser, monkeypatch):
    monkeypatch.setattr(games, "MOVES_KEPT", 3)
    play = new_game(browser.open(), "old-best", "won", seconds=9)
    for seconds in range(1, 7):
        new_game(play, "quick", "won", seconds=seconds)
    new_game(new_game(play, "unfinished"), "starred", "lost")
    wait(browser.games().star(next(row for row in browser.rows() if row.result), True))
    make(browser.daily(), "daily", "lost")
    for number in range(51):
        new_game(play, f"loss{number}", "lost")
        browser.statistics()
    kept = [moves.split()[0] for moves in browser.moves()]
    assert kept == [
        "unfinished",
        "loss50",
        "loss49",
        "loss48",
        "daily",
        "starred",
        *["quick"] * 5,
        "old-best",
    ]
    assert (len(browser.rows()), browser.tally().played) == (61, 60)
    assert all(best.has_moves for best in browser.tally().bests["time"])


@pytest.mark.parametrize("where", ["open", "daily", "link"])
def test_help_survives_restart(browser, where):
    def open_it():
        return browser.link("x") if where == "link" else getattr(browser, where)()

    play = open_it()
    wait(play.hint())
    play.restart()
    play.restart()
    play = make(browser.reload() and open_it(), "won")
    assert "with help" in play.why_no_record
    assert (browser.tally().won, browser.tally().bests) == (0, {})


def test_help_reaches_back_to_an_earlier_attempt(browser):
    play = make(browser.open(), "a")
    play.restart()
    wait(play.hint())
    play.previous_game()
    assert play.session.record.get().assisted


def test_a_second_attempt_counts_once_and_sets_no_record(browser):
    play = make(browser.open(), "a")
    for _ in range(2):
        play.restart()
        make(play, "won")
    tally = browser.tally()
    assert (tally.played, tally.won, tally.bests) == (1, 1, {})
    assert "second try" in play.why_no_record


def test_a_restart_that_is_taken_back_at_once_costs_nothing(browser):
    play = make(browser.open(), "a")
    play.restart()
    play.previous_game()
    assert make(play, "won").sets_records
    assert browser.tally().best("time").score == (1000, 2)


def test_win_undo_wait_redo_is_one_result(browser):
    play = make(browser.open(), "a", "won")
    won, rows = play.session.record.get(), browser.rows()
    play.undo()
    wait(play.hint())
    play.device.timer.seconds += 60
    play.redo()
    again = play.session.record.get()
    assert (again.elapsed, again.assisted, play.sets_records) == (won.elapsed, False, True)
    assert [row._replace(helped=0) for row in browser.rows()] == rows
    assert browser.tally().best("time").score == (won.elapsed, 2)


def test_a_loss_that_is_taken_back_keeps_both_endings_and_counts_as_the_first(browser):
    play = make(browser.open(), "a", "lost")
    play.undo()
    make(play, "won")
    assert browser.moves() == ["a won", "a lost"]
    assert (browser.tally().played, browser.tally().results) == (1, {"lost": 1})


def test_a_pause_holds_after_a_reload_and_in_another_window(browser):
    play, other = make(browser.open(), "a"), browser.open()
    play.paused.put(True)
    other.session.catch_up()
    for each in other, browser.reload().open():
        each.device.timer.seconds += 9
        assert (each.covered.get(), each.session.clock.elapsed) == (True, 0)


def test_deleting_removes_the_row_and_the_moves_and_leaves_the_statistics(browser):
    new_game(make(browser.open(), "secret", "won"), "b")
    before, backup = browser.tally(), browser.export()
    wait(browser.games().delete(browser.rows()[1]))
    after = browser.tally()
    assert (after.played, after.won, after.best("time").score) == (2, 1, before.best("time").score)
    assert (browser.moves(), after.best("time").has_moves) == (["b"], False)
    assert b"secret" not in browser.export()
    assert browser.import_(backup) == {"games": 1}
    assert browser.moves() == ["b", "secret won"]


def test_a_game_that_is_open_in_another_tab_stays_deleted_until_it_is_played_again(browser):
    play = make(browser.open(), "a")
    wait(browser.games().delete(browser.rows()[0]))
    play.session.catch_up()
    play.device.timer.seconds += 5
    play.hidden.put(True)
    assert browser.moves() == []
    play.hidden.put(False)
    make(play, "b")
    assert browser.moves() == ["a b"]


@pytest.mark.parametrize(
    ("game", "variant", "kind"),
    [("blokus", "friends", "link"), ("sokoban", "map", "link"), ("sokoban", "level", "own")],
)
def test_the_filter_finds_what_came_by_link_among_the_links(browser, game, variant, kind):
    make(browser.open(), "a")
    labels = BY_NAME[game].optional("labels", "GameLabels")(str)
    assert labels.kind(browser.rows()[0]._replace(variant=variant)) == kind


def test_the_score_of_a_loss_is_charted_but_is_no_best(browser):
    make(browser.open(), "lost")
    statistics, _ = finish(compute([browser.rows()[0]._replace(scores={"lead": [9]})], Balance()))
    assert (statistics.of("all").latest, statistics.of("all").bests) == ([9], {})


def test_clear_stats_counts_afresh_and_an_older_backup_brings_them_back(browser):
    play = new_game(make(browser.open(), "won"), "a")
    backup = browser.export()
    wait(browser.games().clear_statistics())
    assert (browser.statistics().tallies, len(browser.rows())) == ({}, 2)
    make(play, "won")
    assert (browser.tally().played, browser.tally().won) == (1, 1)
    elsewhere = FakeBrowser()
    elsewhere.import_(browser.export())
    assert elsewhere.tally().won == 1
    browser.import_(backup)
    assert (browser.tally().played, browser.tally().won) == (2, 2)


def test_averages_and_the_chart_follow_the_results_in_order(browser):
    play = browser.open()
    for seconds in range(90, 0, -1):
        new_game(play, "won", seconds=seconds)
    tally = browser.tally()
    assert (tally.average(5), tally.average(12)) == (3000, 6500)
    assert [point[1:] for point in tally.chart[::29]] == [(3, 88_000, 89_000), (3, 1000, 2000)]
    assert [best.score[0] for best in tally.bests["time"]] == [1000, 2000, 3000, 4000, 5000]


def test_local_storage_does_not_grow_with_the_games(browser):
    def keys_after(count):
        for _ in range(count):
            new_game(browser.open(), "a", "won")
            make(browser.daily(), "a")
            browser.clock.time += 24 * HOUR
            browser.statistics()
        return len(browser.local.texts)

    assert keys_after(5) == keys_after(30)


def test_a_move_of_a_long_game_writes_only_the_latest_moves(browser):
    play = make(browser.open(), *"a" * (3 * slots.CHUNK + 1))
    before = dict(browser.local.texts)
    make(play, "b")
    (written,) = (text for key, text in browser.local.texts.items() if before.get(key) != text)
    assert '"moves":"a b"' in written
    play.session.seek(5)
    make(play, "c")
    assert browser.reload().open().session.record.get().moves == (*"aaaaa", "c")
    assert len(browser.local.texts) == 2


@pytest.mark.parametrize("trouble", ["is_blocked", "is_full"])
def test_without_the_archive_games_are_still_kept_listed_and_counted(browser, trouble):
    setattr(browser.archive, trouble, True)
    play = new_game(new_game(make(browser.open(), "won"), "lost"), "a")
    assert (browser.tally().won, browser.moves()) == (1, ["a", "lost", "won"])
    setattr(browser.archive, trouble, False)
    new_game(play)
    assert (browser.tally().played, len(browser.games().local.all())) == (3, 2)


def test_a_damaged_part_of_the_index_is_set_aside_and_its_whole_lines_are_saved(browser):
    play = make(browser.open(), "a")
    for _ in range(3):
        play.restart()
        make(play, "b")
    new_game(new_game(play, "c"), "d")
    browser.statistics()
    key = max(
        (k for k in browser.archive.texts if k.startswith("index/")),
        key=lambda k: len(browser.archive.texts[k]),
    )
    cut = browser.archive.texts[key] = browser.archive.texts[key][:-20]
    del browser.archive.texts["statistics/toy"]
    browser.statistics()
    assert len(browser.rows()) == 5
    assert cut in browser.archive.texts.values()
    assert "set aside" in browser.store.set_aside_notice.get()


@pytest.mark.parametrize("is_archived", [False, True])
def test_help_can_be_noted_for_a_game_that_is_not_on_the_screen(browser, is_archived):
    play = make(browser.open(), "a")
    key, saved = play.session.record.get().key, browser.games()
    if is_archived:
        new_game(new_game(play, "b"), "c")
        browser.statistics()
    assert saved.local.has(key) != is_archived
    summary = wait(saved.still_to_win(key))
    wait(saved.note_help(summary, browser.clock().time))
    assert wait(saved.still_to_win(key)) is None
    play = make(browser.reload().go_on_with(summary), "won")
    assert (play.session.record.get().assisted, browser.tally().won) == (True, 0)


def test_practice_is_listed_and_counts_for_nothing(browser):
    make(browser.open(place=Place("practice", Occasion.PRACTICE)), "a")
    assert browser.statistics().tallies == {}
    assert [row.occasion for row in browser.games().latest_under_way()] == ["practice"]


def test_the_room_is_shown_by_game_and_kind(browser):
    new_game(new_game(make(browser.open(), "x" * 5000, "won"), "a"), "b")
    browser.statistics()
    browser.archive.texts["photos/own-1"] = "x" * 700
    used = wait(room_used(browser.store, browser.archive, ["toy", "photos"]))
    assert used["photos"] == [0, 0, 700]
    assert used["toy"][0] > 5000 > used["toy"][1] > 0


def test_after_two_files_and_a_reload_the_game_is_one_step_away(browser):
    play = make(browser.open(), "mine", "a")
    for name in "one", "two":
        play.session.open_game(Record("toy", "", moves=(name, "won"), times=(0, 0), cursor=2))
    browser.statistics()
    play = browser.reload().open()
    play.previous_game()
    assert play.session.record.get().moves == ("mine", "a")
    assert browser.moves() == ["mine a", "two won", "one won"]


def test_help_survives_quit_on_swaps_daily(browser):
    play = browser.daily(play_class=SwapPlay, setup="cat;2x2;1,0,2,3;0,1,2,3")
    play.start()
    wait(play.hint())
    play.quit()
    play.start()
    make(play, "0-1")
    assert [daily.assisted for daily in browser.statistics("swap").dailies.values()] == [True]
