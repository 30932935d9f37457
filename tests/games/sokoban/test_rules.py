import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.errors import IllegalMoveError, InputError, MalformedError
from core.play.rules import play_out
from games.sokoban import rules
from games.sokoban.level import TooLargeError, make_level

CORRIDOR = "#######|#@-$-.#|#######"


def play(setup, moves=""):
    return play_out(rules, setup, moves.split())


def test_a_push_moves_the_box_and_counts_as_a_move_too():
    state = play(CORRIDOR, "r r")
    assert rules.write_position(state).split("\n")[1] == "#  @$.#"
    assert (state.moves, state.pushes, state.last) == (2, 1, "R")
    assert rules.outcome(state) is None


def test_a_move_of_several_steps_equals_its_steps():
    assert play(CORRIDOR, "rrl")._replace(last="") == play(CORRIDOR, "r r l")._replace(last="")


@pytest.mark.parametrize(
    ("setup", "moves", "reason"),
    [
        (CORRIDOR, "u", "^A wall is in the way"),
        (CORRIDOR, "rru", "^Step 3 cannot be made. A wall"),
        ("#######|#@$$..#|#######", "r", "only one box"),
        ("#####|#.@$#|#####", "r", "against a wall"),
        (CORRIDOR, "rrr l", "already finished"),
        (CORRIDOR, "rrrl", "already finished"),
    ],
)
def test_an_illegal_move_says_why(setup, moves, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        play(setup, moves)


def test_spare_portals_may_stay_empty():
    assert rules.outcome(play("######|#@$..#|######", "r")) == "won"


def test_a_map_that_starts_solved_needs_a_push():
    setup = "######|#@-*.#|######"
    assert rules.outcome(play(setup, "r")) is None
    assert rules.outcome(play(setup, "r r")) == "won"


def test_what_the_hero_cannot_reach_is_scenery():
    state = play("#####--$|#@$.#*#.|#####")
    assert (state.boxes, state.level.portals) == ({(2, 1)}, {(3, 1)})
    assert rules.write_position(state) == "########\n#@$.####\n########"


def test_wedged_boxes_can_stand_in_for_the_outer_wall():
    state = play("####**|#@$.**|#####", "r")
    assert rules.outcome(state) == "won"


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        ("", "no hero"),
        ("######|#@$.+#|######", "2 heroes"),
        ("####|#@.#|####", "no box"),
        ("######|#@$$.#|######", "1 for 2 boxes"),
        ("#####|#@$.-|#####", "gap in row 2"),
        ("#####|#@$.#|##-##", "gap in row 3"),
        ("##*##|#@$.#|#####", "gap in row 1"),
        ("#####|#@$.#|##", "gap in row 2"),
        ("#####|#@$x#|#####", "Row 2 has a stray character: 'x'"),
        ("#####\n#@$.#\n#####", "single line"),
    ],
)
def test_an_unplayable_map_is_refused_with_the_reason(setup, reason):
    with pytest.raises(MalformedError, match=reason):
        rules.read_setup(setup)


def test_the_size_limit_is_200_by_200():
    def room(side):
        inside = ["#" + " " * (side - 2) + "#"] * (side - 3)
        return ["#" * side, "#@$.".ljust(side - 1) + "#", *inside, "#" * side]

    largest = make_level(room(200))
    assert rules.read_setup(rules.write_setup(largest)) == largest
    with pytest.raises(TooLargeError, match="201×201"):
        make_level(room(201))


def test_a_board_has_one_written_form_whatever_its_margins():
    level = make_level(["", "    #  ", "", "  #####", "  #@$.#  ", "  #####", " "])
    assert rules.write_setup(level) == "--#|-|#####|#@$.#|#####"


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.integers(0, len(CORRIDOR)), st.integers(0, 3), st.text("#@+$*.-| x\n", max_size=5))
def test_an_altered_setup_is_read_back_or_refused(at, cut, patch):
    try:
        level = rules.read_setup(CORRIDOR[:at] + patch + CORRIDOR[at + cut :])
    except InputError:
        return
    assert rules.read_setup(rules.write_setup(level)) == level


@pytest.mark.parametrize("text", ["", "R", "lxl", "l r", "3r", "r\n"])
def test_a_move_is_only_letters_of_lurd(text):
    with pytest.raises(MalformedError):
        rules.read_move(text)
