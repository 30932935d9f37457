from dataclasses import replace

import pytest

from core.board.marks import Mark
from core.errors import InputError, MalformedError
from core.play.occasion import Occasion
from games.mines import api, figures, rules
from games.mines.formats.mbf import read_mbf, write_mbf
from games.mines.labels import NO_FLAGS
from games.mines.layout import read_layout
from games.mines.play import MinesPlay, Variant
from games.mines.setup import LEVELS, Setup, Size, given
from games.mines.visible import visible_board
from tests.core.saved.browsers import FakeBrowser
from tests.games.mines.samples import HARD_START
from tests.support import FakeDevice, play_of, run_at_once

# The opening leaves the top row, where 1 1 proves (2, 0) safe.
ROW = read_layout(["*..*.", *["....."] * 4])


def click(play, moves, **options):
    for move in moves.split():
        play.attempt(rules.read_move(move), **options)
    return play


def row_game(moves="o0,4", **options):
    return click(play_of(MinesPlay, MinesPlay.new_record(given(ROW, (0, 4))), **options), moves)


def assisted(play):
    return play.session.record.get().assisted


def slow_device():
    async def run(job, *arguments, on_progress=None, **options):
        if on_progress:
            on_progress(None)
        await device.sleep(1)
        return await run_at_once(job, *arguments)

    device = FakeDevice(run)
    return device


def test_a_flag_neither_lays_the_mines_nor_starts_the_clock():
    play = click(play_of(MinesPlay), "f0,0")
    assert not play.session.record.get().started
    assert not play.session.state.get().layout
    click(play, "o4,4", opening=True)
    assert play.session.record.get().started
    assert visible_board(play.session.state.get())["rows"][4][4] == "0"


def test_a_wasted_click_is_counted_and_does_not_replace_a_hint():
    play = row_game("o0,4 f0,4")
    assert play.message.get() == ("That square is already open.", None, True)
    play.device.spawn(play.hint())
    hint = play.message.get()
    click(play, "f0,4")
    assert play.message.get().text == f"That square is already open. {hint.text}"
    assert play.session.record.get().wasted == 2
    assert play.hint_shown.get()


def test_a_new_game_keeps_the_size_and_the_kind():
    play = play_of(MinesPlay)
    play.switch_kind()
    play.begin(LEVELS["expert"])
    play.device.spawn(play.new_game())
    record = play.session.record.get()
    assert record.setup == "30x16:99:n"
    play.choose_kind(True)
    assert play.session.record.get() == record


def test_a_no_guess_board_takes_no_clicks_while_it_is_dealt():
    play = play_of(MinesPlay, device=slow_device())
    play.switch_kind()
    click(play, "o4,4 o0,0 f1,1")
    assert play.thinking.text.get().startswith("Looking for a board")
    play.device.wake()
    state = play.session.state.get()
    assert (state.start, play.session.record.get().cursor) == ((4, 4), 1)
    risks = api.probabilities(visible_board(state)["rows"], 10)
    assert rules.outcome(state) or any(0 in row for row in risks)


@pytest.mark.parametrize("cover", ["paused", "hidden"])
def test_the_first_click_outlasts_a_pause_during_the_deal(cover):
    play = play_of(MinesPlay, device=slow_device())
    play.switch_kind()
    getattr(click(play, "o4,4"), cover).put(True)
    play.device.wake()
    play.device.timer.seconds += 60
    assert play.covered.get()
    assert (play.session.state.get().start, play.session.clock.elapsed) == ((4, 4), 0)


def test_cancelling_the_deal_gives_the_board_back():
    play = play_of(MinesPlay, device=slow_device())
    play.switch_kind()
    click(play, "o4,4").thinking.cancel()
    assert click(play, "f1,1").session.record.get().moves == ("f1,1",)


def test_a_board_too_full_for_no_guess_is_refused():
    play = play_of(MinesPlay)
    play.switch_kind()
    play.begin(Size(9, 9, 78))
    with pytest.raises(InputError, match="Try fewer mines"):
        click(play, "o4,4")
    assert play.takes_clicks
    assert not play.session.record.get().started


def test_a_loss_is_explained_without_counting_as_help():
    play = row_game("o0,4 o0,0 o1,0")

    async def judge():
        assert "the ringed square was certainly safe" in await play.loss_verdict()

    play.device.spawn(judge())
    assert play.marks.get() == {(2, 0): Mark.BETTER}
    assert not assisted(play)
    play.undo()
    assert assisted(click(play, "f3,0"))


def test_exploring_a_restarted_board_makes_the_original_assisted():
    play = row_game()
    play.restart()
    play.previous_game()
    assert not assisted(play)
    play.restart()
    assert assisted(click(play, "o0,0"))
    play.previous_game()
    assert play.session.state.get().opened
    assert assisted(play)


def test_taking_back_a_flag_before_the_first_click_is_no_help():
    play = click(play_of(MinesPlay), "f0,0")
    play.undo()
    assert click(play, "o4,4").sets_records


def test_a_debug_game_is_not_listed():
    browser, first = FakeBrowser(), MinesPlay.first_record(Variant.DEBUG)
    click(browser.open(MinesPlay, variant=Variant.DEBUG, first=first), "o4,4").restart()
    assert browser.rows("mines") == []


def test_a_hint_is_help_and_lasts_until_the_next_move():
    play = row_game("o0,4 f2,0")
    play.device.spawn(play.hint())
    assert "Your flag there is wrong." in play.message.get().text
    assert play.hint_shown.get()["safe"] == [(2, 0)]
    assert assisted(play)
    click(play, "f2,0 f2,0")
    assert not play.hint_shown.get()


def test_before_the_first_click_there_is_no_help_to_give():
    play = play_of(MinesPlay)
    play.device.spawn(play.hint())
    play.probabilities.shown.put(True)
    assert "start anywhere" in play.message.get().text
    assert not assisted(play)


def test_probabilities_are_help_and_go_off_with_a_new_game():
    play = row_game()
    play.probabilities.shown.put(True)
    assert play.probabilities.risks.get()[0][2] == 0
    assert assisted(play)
    play.import_board(write_mbf(ROW))
    assert not play.probabilities.shown.get()
    assert not assisted(play)


def test_probabilities_outlast_a_flag_but_not_an_opened_square():
    play = row_game(device=slow_device())
    play.probabilities.shown.put(True)
    play.device.wake()
    assert click(play, "f0,0").probabilities.risks.get()
    assert not click(play, "o2,0").probabilities.risks.get()
    play.device.wake()
    assert play.probabilities.risks.get()[0][2] is None


@pytest.mark.parametrize(("moves", "is_help"), [("o0,4", True), ("o0,4 o0,0", False)])
def test_only_exporting_an_unfinished_game_is_help(moves, is_help):
    play = row_game(moves)
    assert play.export_board() == ("mines-5x5.mbf", write_mbf(ROW))
    assert assisted(play) == is_help


def test_debug_games_show_their_mines_and_set_no_records():
    play = play_of(MinesPlay, MinesPlay.first_record(Variant.DEBUG), variant=Variant.DEBUG)
    assert play.editor.x_ray.get().mines.bit_count() == 10
    play.editor.start_or_finish()
    play.editor.clear()
    with pytest.raises(MalformedError, match="from 1 to 80 mines"):
        play.editor.start_or_finish()
    click(play, "o0,0 o1,0 o8,0 o1,0").editor.start_or_finish()
    assert play.session.state.get().layout.rows()[0] == "*.......*"
    assert not play.sets_records


def test_a_shared_board_deals_no_other():
    assert row_game().deals
    assert not row_game(occasion=Occasion.DAILY).deals


def test_flag_mode_ends_with_its_game():
    play = row_game()
    play.flag_mode.put(True)
    play.device.spawn(play.new_game())
    assert not play.flag_mode.get()


def test_while_mines_are_chosen_every_command_follows_those_on_screen():
    def debug(record):
        return play_of(MinesPlay, record, variant=Variant.DEBUG)

    play = debug(MinesPlay.first_record(Variant.DEBUG))
    play.editor.start_or_finish()
    play.editor.clear()
    click(play, "o0,0 o1,0 o2,0")
    assert play.can_undo().get()
    assert not play.can_redo().get()
    play.undo()
    play.undo()
    assert play.can_redo().get()
    play.redo()
    assert read_mbf(play.export_board()[1]).mines == 0b11
    reloaded = debug(play.session.record.get())
    assert reloaded.editor.draft.get().mines == 0b11
    reloaded.thinking.start(reloaded.hint())
    assert reloaded.session.state.get().layout.mines == 0b11
    assert reloaded.hint_shown.get()


@pytest.mark.parametrize(("no_guess", "why"), [(False, "cannot always open"), (True, "at most 16")])
def test_a_custom_board_with_no_room_for_an_opening_is_refused_at_once(no_guess, why):
    play = play_of(MinesPlay)
    play.choose_kind(no_guess)
    with pytest.raises(InputError, match=why):
        play.device.spawn(play.begin_custom(Size(5, 5, 17), opening=not no_guess))
    play.device.spawn(play.begin_custom(Size(5, 5, 16), opening=not no_guess))
    assert play.session.setup.get().size == (5, 5, 16)


def test_a_setting_that_the_board_in_hand_has_no_room_for_says_so():
    play = play_of(MinesPlay, MinesPlay.new_record(Setup(Size(5, 5, 20))))
    with pytest.raises(InputError, match="at most 16"):
        play.switch_kind()
    assert "cannot always open" in click(play, "o2,2", opening=True).message.get().text


def test_no_guess_outlasts_an_imported_board_and_is_not_claimed_for_it():
    play = play_of(MinesPlay)
    play.switch_kind()
    play.import_board(write_mbf(ROW))
    play.restart()
    assert not play.session.setup.get().no_guess
    play.device.spawn(play.new_game())
    assert play.session.setup.get().no_guess


def test_expert_is_dealt_the_way_that_the_screen_is_held_and_counts_either_way():
    play = play_of(MinesPlay)
    play.is_upright = lambda: True
    play.begin_level("expert")
    record, state = click(play, "o4,4").session.record.get(), play.session.state.get()
    assert record.setup == "16x30:99"
    assert MinesPlay.facts(record, state, "").category == "classic/expert"
    play.is_upright = lambda: False
    play.device.spawn(play.new_game())
    assert play.session.record.get().setup == "30x16:99"


@pytest.mark.parametrize("flags", ["", "f0,0 f0,0"])
def test_a_win_without_flags_has_a_table_of_its_own(flags):
    session = row_game(f"o0,4 {flags} o1,0 o2,0 o4,0").session
    scores = MinesPlay.facts(session.record.get(), session.state.get(), "").scores
    assert (NO_FLAGS in scores) == (not flags)
    assert next(iter(scores)) == "time"


def test_the_figures_of_a_loss():
    play = row_game("o0,4 f0,4 c1,1 c1,1 f0,0 o0,0 c1,1 o3,0")
    record, state = replace(play.session.record.get(), elapsed=6000), play.session.state.get()
    assert figures.all_figures(record, ROW, state.opened) == {
        "Time": "6.000 s",
        "3BV": "3/4",
        "3BV/s": "0.50",
        "Heading for": "8.0 s",
        "Efficiency": "38%",
        "Openings": "1",
        "Islands": "2",
        "Left clicks": "3",
        "Right clicks": "2",
        "Chords": "3",
    }
    play.restart()
    assert figures.clicks_by_kind(play.session.record.get()) == (0, 0, 0)


def test_hint_pressed_again_and_again_clears_a_no_guess_board():
    layout = rules.read_move(HARD_START).layout
    play = play_of(MinesPlay, MinesPlay.new_record(given(layout, (8, 8))))
    seen = []
    while not play.session.outcome.get():
        play.thinking.start(play.hint())
        now = play.session.state.get().opened, play.hint_shown.get()
        assert now not in seen
        seen.append(now)
    assert play.session.outcome.get() == "won"
    assert any(hint and not hint["safe"] for _, hint in seen)


def test_hint_pressed_again_leaves_a_guess_to_the_player():
    layout = read_layout(["*.*..", "..*..", *["....."] * 3])
    play = click(play_of(MinesPlay, MinesPlay.new_record(given(layout, (0, 4)))), "o0,4")
    for _ in range(8):
        play.thinking.start(play.hint())
    before = play.session.state.get()
    assert not rules.outcome(before)
    play.message.get().offer.run()
    assert play.session.state.get() != before


def test_a_retry_has_the_same_mines_even_after_every_move_is_undone():
    play = click(play_of(MinesPlay), "o4,4")
    layout = play.session.state.get().layout
    play.undo()
    play.restart()
    assert play.session.state.get().layout == layout
