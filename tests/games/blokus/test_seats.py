"""Who sits where, and what follows from it: results and the tally."""

import random

import pytest

from core.play.record import Record
from core.play.rules import play_out
from games.blokus import results, rules, seats, words
from games.blokus.pieces import PIECES
from games.blokus.seats import COMPUTERS, PERSON
from games.blokus.state import Setup
from games.blokus.variants import VARIANTS

FOUR_OPENINGS = ["aa", "ta", "tt", "at"]
ALL_RESIGN = ["resign1", "resign2", "resign3", "resign4"]


def record_of(setup, moves, seated):
    return Record(
        "blokus",
        setup,
        moves=tuple(moves),
        times=(0,) * len(moves),
        cursor=len(moves),
        notes={"seats": seated},
    )


def judged(setup, moves, seated):
    return results.judge(record_of(setup, moves, seated), play_out(rules, setup, moves))


def test_any_note_gives_a_known_player_for_each_seat():
    dice = random.Random(1)
    scraps = ["1", "5", "9", "person", "exact", " ", " ", "²", "٣", "-", "\0", "7" * 5000]
    for _ in range(500):
        text = "".join(dice.choices(scraps, k=dice.randrange(12)))
        variant = dice.choice(list(VARIANTS.values()))
        players = seats.read_players({"seats": text}, Setup(variant))
        assert len(players) == len(variant.seats)
        assert set(players) <= {PERSON, *COMPUTERS}
        assert seats.read_seed({"seed": text}) >= 0


def test_the_hand_holds_the_next_colour_of_a_person():
    state = play_out(rules, "two:fixed", ["aa"])
    assert seats.colour_in_hand(state, (PERSON, "1")) == 2
    assert seats.colour_in_hand(state, ("1", "1")) == 1


@pytest.mark.parametrize(
    ("setup", "moves", "seated", "headline", "success"),
    [
        ("duo:fixed", ["eefe", "jj"], "person 1", "Red wins by 2", True),
        ("duo:fixed", ["eefe", "jj"], "1 person", "Red wins by 2", False),
        ("duo:fixed", ["ee", "jj"], "person 1", "A tie", False),
        ("two:fixed", ["aa", "sata"], "person person", "Yellow and Blue win by 2", True),
        ("four:fixed", ["aa", "sata"], "person 1 1 1", "Yellow wins, 2 ahead of Red", False),
        ("four:fixed", ["aa", "ta"], "person person 1 1", "Red and Yellow tie", True),
    ],
)
def test_the_result_names_the_winner(setup, moves, seated, headline, success):
    colours = len(rules.read_setup(setup).variant.colours)
    result = judged(setup, moves + ALL_RESIGN[:colours], seated)
    assert (result.headline, result.success) == (headline, success)


def test_a_wider_lead_beats_a_narrower_one():
    wide = judged("duo:fixed", ["eefege", "jj", *ALL_RESIGN[:2]], "person 1")
    narrow = judged("duo:fixed", ["eefe", "jj", *ALL_RESIGN[:2]], "person 1")
    assert wide.rank < narrow.rank
    assert wide.moves == 1


def test_a_game_counts_against_the_weakest_level_if_one_person_played():
    state = play_out(rules, "four:fixed", ["aa", "ta", *ALL_RESIGN])
    assert results.level_faced(state, (PERSON, "4", "2", "5")) == "2"
    assert results.level_faced(state, (PERSON, PERSON, "2", "5")) is None
    endings = [results.ending(state, each) for each in [(PERSON, *"111"), (*"111", PERSON)]]
    assert endings == ["tied", "lost"]


def test_the_shared_colour_says_who_plays_it():
    state = play_out(rules, "three:fixed", FOUR_OPENINGS[:3])
    assert words.status(state, (PERSON,) * 3, None, [], None).startswith("Player 1 plays Blue")
    in_hand = words.status(state, (PERSON,) * 3, PIECES[0], PIECES, None)
    assert in_hand == "Player 1 plays Blue this time. Turn it, and bring it to one of the dots."
    assert words.standing(3, state) == "21 pieces left."
    assert words.standing(0, state) == "1 point, 20 pieces left."
    assert words.standing(0, state, relaxed=True) == "20 pieces left."
