import json
import random
from contextlib import suppress
from functools import partial

import pytest

from core.errors import MalformedError
from core.jobs import finish
from core.play.record import read_record
from core.play.rules import play_out
from games.mines import api, figures, jobs, rules
from games.mines.formats.replays import LARGEST_FILE
from games.mines.layout import read_layout
from tests.games.mines.conftest import SHARED
from tests.games.mines.replay_files import ROW, WIN, avf, evf, rmv

WRITERS = {"avf": avf, "rmv": rmv} | {f"evf{n}": partial(evf, version=n) for n in range(5)}
every_format = pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)
WON = {
    "rows": ROW.rows(),
    "won": True,
    "milliseconds": 1000,
    "three_bv": 4,
    "solved_three_bv": 4,
    "openings": 1,
    "islands": 2,
}


def record_of(data):
    return read_record(finish(jobs.recorded_game(data.hex())))


def clicks(words):
    """Whole clicks: "l0,4" stands for a press and a release."""
    return " ".join(f"{word.capitalize()} {word}" for word in words.split())


def test_every_shared_replay_agrees_with_its_answers():
    if not SHARED.is_dir():
        pytest.skip("../shared is absent")
    for case in json.loads((SHARED / "replays" / "expected.json").read_text()):
        data = (SHARED / "replays" / case["file"]).read_bytes()
        assert api.read_replay(data) == {name: case[name] for name in WON}, case["file"]
        record = record_of(data)
        end = play_out(rules, record.setup, record.moves)
        assert rules.outcome(end) == ("won" if case["won"] else "lost")
        assert (end.layout.rows(), record.elapsed) == (case["rows"], case["milliseconds"])
        assert figures.clicks_by_kind(record) == (case["left"], case["right"], case["double"])


@every_format
@pytest.mark.parametrize("name", [b"Ann", b"[x]: \x81\x8d\xff:"], ids=["plain", "odd"])
def test_a_game_reads_the_same_in_every_format_and_under_any_name(write, name):
    assert api.read_replay(write(name=name)) == WON
    record = record_of(write(name=name))
    assert record.moves == ("o0,4", "f0,0", "c0,1", "o2,0", "o4,0")
    assert record.times == (0, 100, 500, 800, 1000)
    assert figures.clicks_by_kind(record) == (3, 1, 1)
    assert record == record_of(avf())


def test_an_arbiter_game_may_begin_far_to_the_right():
    wide = read_layout(["*" + "." * 29, *["." * 30] * 4])
    assert api.read_replay(avf(clicks("l25,2"), wide))["won"]


def test_flags_from_before_the_start_and_the_middle_button():
    record = record_of(rmv(clicks("l0,4 m0,1 l2,0 l4,0"), flags=[(0, 0)]))
    assert record.moves[:3] == ("f0,0", "o0,4", "c0,1")


def test_a_question_mark_is_no_flag():
    game = clicks("l0,4 r0,0 r0,0 r0,0 l0,0")
    assert record_of(avf(game, question_marks=True)).moves == ("o0,4", "f0,0", "f0,0", "o0,0")


def test_a_flag_stops_an_opening_as_it_did_for_the_player():
    data = avf(clicks("r1,2 l4,4 m0,1"))
    assert api.read_replay(data)["solved_three_bv"] == 1
    record = record_of(data)
    assert rules.outcome(play_out(rules, record.setup, record.moves)) == "lost"


def test_a_game_that_was_given_up_opens_as_far_as_it_went():
    found = api.read_replay(rmv(clicks("l0,4 l2,0"), ending=17))
    assert (found["won"], found["solved_three_bv"]) == (False, 2)


@every_format
def test_a_cut_file_is_refused(write):
    data = write()
    needed = data.index(b"\rSkin") if write is avf else len(data)
    for length in range(needed):
        with pytest.raises(MalformedError, match="cut short"):
            api.read_replay(data[:length])


@every_format
def test_damage_never_crashes(write):
    dice, refused = random.Random(0), 150
    for _ in range(150):
        data = bytearray(write())
        for _ in range(dice.randint(1, 3)):
            data[dice.randrange(len(data))] = dice.randrange(256)
        with suppress(MalformedError):
            record = record_of(data)
            play_out(rules, record.setup, record.moves)
            refused -= 1
    assert 0 < refused < 150


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (lambda: avf() + bytes(LARGEST_FILE), "at most 2 MB"),
        (lambda: evf(clicks("r0,0 " * 20_001) + " " + WIN, version=3), "at most 20,?000 clicks"),
        (lambda: b"\x89PNG\r\n" + bytes(99), "not an AVF, RMV or EVF"),
        (lambda: b"*rmv\0\7" + bytes(99), "version that is not known"),
        (lambda: rmv(clicks("l0,4")), "do not finish its game"),
        (lambda: avf().replace(b"\1\1\1\4", b"\1\1\1\1", 1), "mines do not fit"),
        (lambda: "game.avf", "type bytes"),
    ],
)
def test_a_refusal_names_its_cause(data, why):
    with pytest.raises(MalformedError, match=why):
        api.read_replay(data())
