import contextlib

import pytest

from core.dice import Dice
from core.errors import IllegalMoveError, MalformedError
from core.play.rules import play_out
from games.blokus import errors, rules
from games.blokus.legal_moves import LegalMoves
from games.blokus.pieces import (
    PIECES,
    flipped_left_right,
    flipped_top_bottom,
    piece_of,
    placed_at,
    rotated,
)
from games.blokus.scoring import Score, ranking, score, seat_totals, winners
from games.blokus.state import Resign, Setup
from games.blokus.variants import DUO, FOUR, THREE, TWO, VARIANTS
from tests.games.blokus.samples import after, all_but, damaged, random_game

SHAPES = [shape for piece in PIECES for shape in piece.shapes]
OPENING = ("a20", "t20", "t1", "a1")


def test_there_are_21_pieces_of_89_squares_in_91_orientations():
    assert (len(PIECES), sum(piece.size for piece in PIECES), len(set(SHAPES))) == (21, 89, 91)


def test_there_are_30433_placements_on_the_large_board():
    room = LegalMoves(rules.start(Setup(FOUR)), 0)
    room.corners = room.free
    assert len(set(room.placements())) == 30_433


def test_turning_and_flipping():
    ell = ((0, 0), (0, 1), (0, 2), (1, 2))
    assert rotated(ell) == ((0, 0), (0, 1), (1, 0), (2, 0))
    assert rotated(rotated(ell), clockwise=False) == ell
    assert flipped_left_right(ell) == ((0, 2), (1, 0), (1, 1), (1, 2))
    assert flipped_top_bottom(ell) == ((0, 0), (0, 1), (0, 2), (1, 0))


@pytest.mark.parametrize(
    ("move", "error", "words"),
    [
        ("g9,i9", errors.NotAPieceError, "do not form a piece"),
        ("g9,g9", errors.NotAPieceError, "do not form a piece"),
        ("g9,h9", errors.PieceUsedError, "Red has already placed"),
        ("n9,o9,p9", errors.OffBoardError, "on the board"),
        ("j5", errors.OverlapError, "overlap"),
        ("g9,g10,g11", errors.EdgeContactError, "along an edge"),
        ("a1", errors.NoCornerContactError, "at a corner"),
        ("k6", errors.NoCornerContactError, "at a corner"),
    ],
)
def test_an_illegal_placement_names_its_rule(move, error, words):
    with pytest.raises(error, match=words):
        after(Setup(DUO), "e10,f10", "j5", move)


@pytest.mark.parametrize(
    ("setup", "move", "words"),
    [
        (Setup(DUO), "j5", "its starting square"),
        (Setup(DUO, free_corners=True), "j5", "its starting square"),
        (Setup(FOUR), "t1", "the top left corner"),
        (Setup(FOUR, free_corners=True), "b2", "a free corner"),
    ],
)
def test_a_first_piece_must_cover_its_start(setup, move, words):
    with pytest.raises(errors.WrongStartError, match=words):
        after(setup, move)


def test_free_corners_are_open_to_first_pieces_only():
    state = after(Setup(FOUR, free_corners=True), "t1")
    assert LegalMoves(state, 1).playable_corners() == [(0, 0), (0, 19), (19, 0)]
    assert LegalMoves(state, 0).playable_corners() == [(18, 18)]


def test_other_colours_may_touch_along_an_edge():
    assert after(Setup(DUO), "e10,f10,g10,h10,i10", "j5,j6,j7,j8,i8", "j9").turn == 1


@pytest.mark.parametrize("stage", [0, 9, 20])
def test_the_room_agrees_with_trying_every_placement(stage):
    state = random_game(Setup(DUO), seed=1)[0][stage]
    legal = set()
    for shape in SHAPES:
        for origin in DUO.grid.cells(DUO.grid.everywhere):
            with contextlib.suppress(IllegalMoveError):
                rules.check(state, placed_at(shape, origin))
                legal.add(placed_at(shape, origin))
    room = LegalMoves(state, state.turn)
    assert sorted(room.placements()) == sorted(legal)
    assert set(room.fitting_pieces()) == {piece_of(move) for move in legal}
    covered = {cell for move in legal for cell in move}
    assert set(room.playable_corners()) == covered & set(DUO.grid.cells(room.corners))


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_colours_pass_only_when_they_cannot_move(variant):
    states, _ = random_game(Setup(variant, free_corners=True), seed=variant.key)
    for state in states:
        for colour, side in enumerate(state.sides):
            if side.out:
                back_in = rules._with_side(state, colour, side._replace(out=None))
                assert not LegalMoves(back_in, colour).placements()
    assert [rules.outcome(state) for state in states[-2:]] == [None, "over"]
    assert all(side.out for side in states[-1].sides)
    for move in (((0, 0),), Resign(0)):
        with pytest.raises(errors.GameOverError):
            rules.apply(states[-1], move)


@pytest.mark.parametrize(("name", "move", "total"), [("I1", "b1", 109), ("I2", "a1,b1", 104)])
def test_placing_the_last_piece_earns_a_bonus_and_skips_no_one(name, move, total):
    state = after(all_but(name), move)
    assert score(state.sides[0]) == Score(placed=89, left=0, bonus=total - 89)
    assert score(state.sides[0]).total == total
    assert (state.sides[0].out, state.turn) == ("finished", 1)


def test_a_colour_that_resigns_is_skipped_and_still_scored():
    state = after(Setup(FOUR), *OPENING, Resign(1))
    assert (state.turn, state.sides[1].out) == (0, "resigned")
    assert after(Setup(FOUR), *OPENING, Resign(1), "b19,c19").turn == 2
    assert after(Setup(FOUR), *OPENING, Resign(0)).turn == 1
    assert score(state.sides[1]) == Score(placed=1, left=88, bonus=0)


@pytest.mark.parametrize(
    ("variant", "colours", "words"),
    [(DUO, [2], "not in this game"), (THREE, [3], "shared"), (FOUR, [1, 1], "already out")],
)
def test_who_cannot_resign(variant, colours, words):
    with pytest.raises(errors.CannotResignError, match=words):
        after(Setup(variant), *map(Resign, colours))


def test_three_players_take_turns_at_the_fourth_colour_which_is_not_scored():
    states, _ = random_game(Setup(THREE), seed=3)
    assert [state.seat for state in states if state.turn == 3][:5] == [0, 1, 2, 0, 1]
    assert seat_totals(states[-1]) == [score(side).total for side in states[-1].sides[:3]]


@pytest.mark.parametrize(
    ("played", "resigning", "rota"),
    [(16, 1, [2, 0, 2]), (19, 0, [1, 2, 1]), (19, 2, [1, 0, 1]), (19, 1, [2, 0, 2])],
)
def test_a_resignation_takes_only_its_own_seat_out_of_the_rota(played, resigning, rota):
    state = rules.apply(random_game(Setup(THREE), seed=3)[0][played], Resign(resigning))
    seats = []
    while len(seats) < len(rota):
        seats += [state.seat] * (state.turn == 3)
        state = rules.apply(state, LegalMoves(state, state.turn).placements()[-1])
    assert seats == rota


def test_a_blocked_seat_that_still_plays_the_shared_colour_can_resign():
    walled_in = ((0, ((0, 0),)), (1, ((1, 1),)))
    state = after(Setup(THREE, pieces=walled_in), "c18,c17", "t1")
    assert (state.sides[0].out, state.turn, state.seat) == ("blocked", 3, 0)
    state = rules.apply(state, Resign(0))
    assert (state.turn, state.seat) == (3, 1)
    with pytest.raises(errors.CannotResignError):
        rules.apply(state, Resign(0))
    with pytest.raises(errors.CannotResignError):
        after(Setup(FOUR, pieces=walled_in), Resign(0))


def test_a_game_for_three_that_release_1_saved_ends_as_it_did():
    moves = """
        aaabacadba scsdtatbtc rrrssssttt asatbrbscs cbccdadb resign3 obpapbqbrb bpcpcqdpdq
        ecedeefd resign2 erfqfrgrhr ffgegf htisitjt hghhhihjii jpjqjrkrlr resign1
    """
    end = play_out(rules, "three:fixed", moves.split())
    assert (end.turn, seat_totals(end)) == (None, [-47, -69, -79])


def test_the_shared_colour_skips_seats_that_resigned():
    assert after(Setup(THREE), Resign(0), "t20", "t1").seat == 1
    assert after(Setup(THREE), Resign(0), Resign(1), Resign(2)).turn is None


def test_two_players_add_up_their_colours():
    assert seat_totals(after(Setup(TWO), "a20", "s20,t20", "t1,t2,t3")) == [-87 - 83, -85 - 89]


def test_seats_that_tie_share_a_place():
    state = after(Setup(FOUR), "a20", "s20,t20", "s1,t1")
    assert [(each.place, each.seat) for each in ranking(state)] == [(1, 1), (1, 2), (3, 0), (4, 3)]
    assert winners(state) == [1, 2]


@pytest.mark.parametrize(
    ("text", "setup"),
    [
        ("duo:fixed", Setup(DUO)),
        ("four:free", Setup(FOUR, free_corners=True)),
        ("three:fixed:3", Setup(THREE, first=2)),
        ("two:fixed:1:4atbt", Setup(TWO, pieces=((3, ((0, 19), (1, 19))),))),
    ],
)
def test_written_setups_keep_their_meaning(text, setup):
    assert (rules.read_setup(text), rules.write_setup(setup)) == (setup, text)


@pytest.mark.parametrize(
    "text", ["", "duo", "duo:free", "duo:fixed:3", "duo:fixed:1:1tt", "duo:fixed:1:1aa:2aa"]
)
def test_impossible_setups_are_malformed(text):
    with pytest.raises(MalformedError):
        rules.read_setup(text)


@pytest.mark.parametrize(
    ("read", "write", "text"),
    [
        (rules.read_setup, rules.write_setup, "duo:fixed:2:1eefe:1gd:2jijjjk"),
        (rules.read_move, rules.write_move, "eeeffe"),
        (rules.read_move, rules.write_move, "resign2"),
    ],
)
def test_damaged_words_are_refused_or_read_exactly(read, write, text):
    dice, refused = Dice(text), 0
    for _ in range(300):
        word = damaged(text, dice, [*"aeftz:0159 é²\0", "fixed"])
        try:
            assert write(read(word)) == word
        except MalformedError:
            refused += 1
    assert refused > 100
