"""Follows hints through Expert boards, and checks every sentence with `checker`."""

import random
from collections import Counter

import pytest

from core.jobs import finish
from games.mines import jobs, notation
from tests.games.mines.checker import SENTENCES, Board, check
from tests.games.mines.samples import HARD_START

BOARDS = 200


def follow_hints(board, *, flagging):
    """At a guess that would lose, a safe square is opened instead, so that the end is reached."""
    kinds, taught = Counter(), set()
    while board.covered != board.mines:
        visible = {"rows": board.rows(), "mines": len(board.mines), "flags": board.flags}
        hint = finish(jobs.hint(visible | {"start": []}, taught))
        kinds.update(check(board, hint))
        assert hint["safe"] or hint["guess"] or set(hint["mines"]) - taught
        taught |= set(hint["mines"])
        board.flags |= set(hint["mines"]) if flagging else set()
        for cell in hint["safe"] + hint["guess"]:
            board.open(min(board.covered - board.mines) if cell in board.mines else cell)
    return kinds


def expert(seed, *, flagging):
    dice, cells = random.Random(seed), [(x, y) for x in range(30) for y in range(16)]
    start = dice.choice(cells)
    far = [(x, y) for x, y in cells if max(abs(x - start[0]), abs(y - start[1])) > 1]
    board = Board(30, 16, dice.sample(far, 99))
    board.flags = set(dice.sample(far, 4)) if flagging else set()  # a careless player's
    board.open(start)
    return board


@pytest.mark.parametrize("flagging", [False, True])
def test_every_sentence_is_true_and_every_hint_gets_further(flagging):
    kinds = Counter()
    for seed in range(flagging, BOARDS, 2):
        kinds += follow_hints(expert(seed, flagging=flagging), flagging=flagging)
    assert set(kinds) == set(SENTENCES) - (set() if flagging else {"wrong_flags"})


@pytest.mark.parametrize("flagging", [False, True])
def test_mines_already_proven_are_counted_among_shared_squares(flagging):
    layout = notation.read_move(HARD_START).layout
    board = Board(16, 16, layout.grid.cells(layout.mines))
    board.open((8, 8))
    assert follow_hints(board, flagging=flagging)["allows"]


def test_the_checker_notices_a_wrong_count():
    board = Board(4, 2, [(0, 0), (3, 0)])
    for x in range(4):
        board.open((x, 1))
    hint = finish(jobs.hint({"rows": board.rows(), "mines": 2, "flags": [], "start": []}))
    check(board, hint)
    with pytest.raises(AssertionError):
        check(board, hint | {"text": hint["text"].replace("1 mine", "2 mines")})
