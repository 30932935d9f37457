import pytest

from core.jobs import finish
from games.mines import api, jobs, rules
from games.mines.layout import read_layout
from games.mines.setup import Move, given
from games.mines.solver.counting import groups, tally
from games.mines.visible import visible_board


def hint(rows, mines, flags=()):
    return finish(jobs.hint({"rows": rows.split(), "mines": mines, "flags": flags, "start": []}))


def assert_forced_by_the_numbers_shown(state, advice):
    if not advice["numbers"] or "still to find" in advice["text"]:
        return
    grid = state.grid
    clues = [(grid.square(cell), 1) for cell in advice["mines"] if grid.square(cell) & state.flags]
    for cell in advice["numbers"] + advice["support"]:
        covered = grid.around(grid.square(cell)) & ~state.opened
        clues.append((covered, (covered & state.layout.mines).bit_count()))
    boxes = [box for group in groups(clues) for box in finish(tally(group)).boxes]
    assert not grid.squares(advice["safe"]) & ~sum(box for box, held in boxes if not any(held))


def follow_hints(rows, start):
    """Play by hints alone, checking each against the hidden mines. Returns their sentences."""
    state, sentences = rules.start(given(read_layout(rows), start)), []
    while not rules.outcome(state):
        advice, before = finish(jobs.hint(visible_board(state))), state
        assert not advice["guess"]
        assert_forced_by_the_numbers_shown(state, advice)
        assert not state.grid.squares(advice["mines"]) & state.layout.safe
        for action, cells in (("flag", advice["mines"]), ("open", advice["safe"])):
            for cell in cells:
                done = state.grid.square(cell) & (state.opened | state.flags)
                if not done and not rules.outcome(state):
                    state = rules.apply(state, Move(action, cell))
        assert state != before
        sentences.append(advice["text"])
    assert rules.outcome(state) == "won"
    return sentences


def test_hints_clear_every_shared_no_guess_board(shared_cases):
    for case in shared_cases("no_guess"):
        assert follow_hints(case["rows"], (case["start_x"], case["start_y"]))


def test_hints_clear_our_own_boards_from_the_marked_start():
    sentences = follow_hints(api.no_guess_board(16, 16, 70, (3, 3), 1), (3, 3))
    assert sentences[0] == "The ticked square is this board’s safe start."


def test_one_number_comes_first():
    advice = hint("1?? 11? 01?", 2)
    assert advice["text"].startswith("The framed 1 already touches a certain mine. So the")
    assert (advice["numbers"], advice["mines"]) == ([(1, 1)], [(1, 0)])


def test_a_number_whose_squares_lie_within_anothers():
    advice = hint("???? ???? 11??", 3)
    assert advice["text"].startswith("The left 1 must have 1 mine in the stripes, which satisfies")
    assert advice["numbers"] == [(0, 2), (1, 2)]
    assert (advice["shared"], advice["safe"]) == ([(0, 1), (1, 1)], [(2, 1), (2, 2)])


def test_two_numbers_that_overlap():
    advice = hint("?????? ?13???", 5)
    assert advice["text"].startswith(
        "The 1 allows only 1 mine in the striped squares. The 3 needs 2"
    )
    assert (advice["safe"], advice["mines"]) == ([(0, 0), (0, 1)], [(3, 0), (3, 1)])


def test_several_numbers_are_cut_down_to_those_needed():
    advice = hint("???1? ?2??? ??1?1", 4)
    assert advice["text"].startswith("No way of satisfying the 3 framed numbers")
    assert advice["safe"] == [(2, 1)]


def test_the_mine_count_is_used_last():
    advice = hint("?1??", 1)
    assert advice["text"].startswith("With exactly 1 mine still to find")
    assert advice["safe"] == [(3, 0)]


@pytest.mark.parametrize("flags", [[(2, 1)], [(0, 1), (1, 1)], [(0, 0)]])
def test_flags_are_not_trusted(flags):
    advice = hint("???? ???? 11??", 3, flags)
    assert advice["safe"] == [(2, 1), (2, 2)]
    assert ("Your flag there is wrong." in advice["text"]) == ((2, 1) in flags)


def test_with_nothing_certain_the_best_guess_is_shown():
    advice = hint("?1?", 1)
    assert advice["text"].startswith("No square is certainly safe.")
    assert advice["text"].endswith("50%.")
    assert len(advice["guess"]) == 1
    assert not advice["safe"]
