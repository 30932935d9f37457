import pytest

from core.errors import IllegalMoveError, MalformedError
from core.jobs import finish
from core.play.rules import play_out
from games.sokoban import api, jobs, rules
from games.sokoban.formats.lurd import pasted_moves
from games.sokoban.plan import Plan

ROOM = "#######|#-----#|#@-$-.#|#-----#|#######"
LOST = ["r", "r", "dru", "l"]  # The third move pushes the box against the top wall.


def test_a_solution_from_mid_game_comes_a_push_at_a_time():
    assert finish(jobs.solve(ROOM, ["u"])) in (["rdr", "r"], ["drr", "r"])
    assert finish(jobs.solve(ROOM, LOST)) is None


def test_the_way_back_is_to_the_move_before_the_fatal_push():
    assert finish(jobs.last_solvable(ROOM, LOST, 60)) == (2, True)
    assert finish(jobs.last_solvable("######|#$@-.#|######", ["r"], 60)) == (None, True)


def test_the_review_shows_the_fatal_push_and_a_better_one():
    (moment,) = finish(jobs.review(ROOM, LOST))
    assert (moment["move"], moment["sure"]) == (2, True)
    assert (moment["played"], moment["better"]) == ([(4, 2), (4, 1)], [(4, 2), (5, 2)])
    assert finish(jobs.review(ROOM, ["rrr"])) == []


def test_the_review_of_a_win_shows_both_routes_and_a_loop():
    detour, loop = finish(jobs.review(ROOM, ["u", "r", "d", "r", "ud", "r"]))
    assert (detour["move"], loop["move"]) == (0, 4)
    assert detour["played"] == [(1, 2), (1, 1), (2, 1), (2, 2)]
    assert detour["better"] == [(1, 2), (2, 2)]
    assert detour["text"] == "The green route takes 1 move, where the red one took 3."
    assert loop["text"] == "The next 2 moves, in red, end where they began."


def test_the_daily_and_endless_maps_are_written_setups_that_can_be_solved():
    for setup in (finish(jobs.daily("2027-01-01")), finish(jobs.endless(0, "seed"))):
        assert rules.outcome(play_out(rules, setup, finish(jobs.solve(setup, [])))) == "won"


def test_the_public_solver_tells_impossible_from_malformed():
    with pytest.raises(ValueError, match="cannot be finished"):
        api.solve("######\n#$@ .#\n######", 60)
    with pytest.raises(MalformedError, match="no hero"):
        api.solve("#####\n# $.#\n#####", 60)


def test_a_plan_serves_while_the_boxes_are_on_its_line():
    plan = Plan.from_lurd(play_out(rules, ROOM, []), "rRR")
    assert plan.rest(play_out(rules, ROOM, ["rr", "u"])) == ["dr"]
    assert plan.rest(play_out(rules, ROOM, LOST)) is None


def test_pasted_moves_keep_the_mark_of_the_current_position():
    level = rules.read_setup(ROOM)
    assert pasted_moves(level, "ud 3r l") == (["udrr", "r"], 2)
    assert pasted_moves(level, "r*RR") == (["r", "r", "r"], 1)
    with pytest.raises(IllegalMoveError, match="Step 2"):
        pasted_moves(level, "uu")
    with pytest.raises(MalformedError, match="neither"):
        pasted_moves(level, " ")
