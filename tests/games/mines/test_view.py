from dataclasses import replace

from core.jobs import finish
from core.play.record import Record
from core.play.rules import play_out
from games.mines import api, jobs, results, rules, view
from games.mines.view import Extras
from games.mines.visible import visible_board

SETUP = "5x5:3@0,4=15"  # mines at (0, 0), (2, 0) and (4, 0)


def play(moves):
    return play_out(rules, SETUP, moves.split())


def rows(moves, **extras):
    return view.scene(play(moves), Extras(**extras)).rows


def test_a_given_board_shows_only_its_start():
    assert rows("") == [view.COVERED * 5] * 4 + [view.START + view.COVERED * 4]


def test_a_loss_tells_mines_and_flags_apart():
    top, numbers, empty, *_ = rows("o0,4 f0,0 f1,0 o2,0")
    assert list(top) == [view.FLAGGED, view.WRONG_FLAG, view.DETONATED, view.COVERED, view.MINE]
    assert (numbers, empty) == ("12121", view.LOST * 5)


def test_empty_squares_smile_after_a_win_and_party_after_a_record():
    assert rows("o0,4 o1,0 o3,0")[4] == view.WON * 5
    assert rows("o0,4 o1,0 o3,0", is_record=True)[4] == view.RECORD * 5


def test_the_x_ray_shows_numbers_and_mines():
    top = rows("", x_ray=play("").layout)[0]
    assert [ord(look) - view.X_RAY for look in top] == [view.X_RAY_MINE, 2] * 2 + [view.X_RAY_MINE]


def test_only_a_certainty_shows_as_0_or_100():
    risks = [[1, 0, 0.999, 0.001, 0.5]] + [[None] * 5] * 4
    assert [ord(look) - view.RISK for look in rows("o0,4", risks=risks)[0]] == [100, 0, 99, 1, 50]


def test_a_screen_reader_hears_what_a_move_did():
    spoken = view.describe_move(play(""), play("o0,4"), (0, 4))
    assert spoken == "empty, row 5, column 1. 20 squares opened."


def test_any_win_beats_any_loss_and_wasted_clicks_are_moves():
    record = Record("mines", SETUP, cursor=3, wasted=2, elapsed=9000)
    won, lost = (results.judge(record, play(moves)) for moves in ("o0,4 o1,0 o3,0", "o0,4 o0,0"))
    assert won.rank < lost.rank
    assert (won.moves, won.again) == (5, SETUP)


def test_beside_a_hint_the_probabilities_add_no_tick_or_mine_to_those_that_it_counts():
    seen = visible_board(play("o0,4"))
    hint, risks = finish(jobs.hint(seen)), api.probabilities(seen["rows"], 3)
    assert risks[0] == [1, 0, 1, 0, 1]
    assert rows("o0,4", hint=hint, risks=risks) == rows("o0,4", hint=hint)


def test_a_draft_shows_no_hint_or_probability_of_the_board_that_it_replaces():
    draft, hint = replace(play("").layout, mines=1), finish(jobs.hint(visible_board(play(""))))
    assert rows("", x_ray=draft, hint=hint, risks=[[0.5] * 5] * 5) == rows("", x_ray=draft)
