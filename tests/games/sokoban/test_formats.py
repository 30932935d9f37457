from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.errors import IllegalMoveError, InputError, MalformedError
from games.sokoban.api import read_levels, replay
from games.sokoban.formats import levels, sok
from games.sokoban.formats.lurd import read_lurd
from games.sokoban.level import TooLargeError

FILES = Path(__file__).parent / "files"
SOK = (FILES / "pair.sok").read_text("utf-8")
SLC = (FILES / "pair.slc").read_text("utf-8")
FIRST = "  ####\n###  #\n#@$ .#\n######"
SECOND = "######\n#+$  #\n# *  #\n#    #\n######"
PAIR = [
    {"title": "Première", "author": "Zoë Example", "board": FIRST, "solutions": ["RR"]},
    {"title": "Second one", "author": "Bo", "board": SECOND, "solutions": ["ddrrruulL"]},
]


def read(text, field):
    return [level[field] for level in read_levels(text.encode())]


def each_line(change):
    return lambda text: "".join(change(line) + "\n" for line in text.split("\n")).encode()


SAVED_AS = {
    "clean": str.encode,
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "CRLF converted twice": lambda text: text.replace("\n", "\r\r\n").encode(),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 without a BOM": lambda text: text.encode("utf-16-le"),
    "UTF-16 big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "Latin-1": lambda text: text.replace("utf-8", "ISO-8859-1").encode("latin-1"),
    "trailing spaces": each_line(lambda line: line + "  \t"),
    "indented": each_line(lambda line: "\t" + line),
    "no last line end": lambda text: text.rstrip().encode(),
    "blank lines first": lambda text: ("\n\n" + text).encode(),
    "DOS end of file": lambda text: text.encode() + b"\x1a",
}
TYPED_AS = {
    "quoted": each_line(lambda line: ">" + line),
    "quoted twice": each_line(lambda line: "> > " + line),
    "from a web page": lambda text: text.replace(" ", "\xa0").encode(),
    "dashes": each_line(lambda line: line.replace(" ", "-") if "#" in line else line),
    "letters": each_line(lambda line: line.translate(str.maketrans("@+$*", "pPbB"))),
    "run lengths": lambda text: text.replace(FIRST, "2-4#|3#2-#|#@$-.#|2(3#)").encode(),
    "run lengths on two lines": lambda text: text.replace("####\n###  #", "4#|\n3#--#").encode(),
    "rules across the page": lambda text: text.replace("\nSecond", "\n########\nSecond").encode(),
}


@pytest.mark.parametrize("way", SAVED_AS | TYPED_AS)
def test_a_text_file_reads_the_same_however_it_was_saved(way):
    data = (SAVED_AS | TYPED_AS)[way](SOK)
    assert read_levels(data) == [level | {"problem": None} for level in PAIR]


@pytest.mark.parametrize("way", SAVED_AS)
def test_an_slc_file_reads_the_same_however_it_was_saved(way):
    expected = [level | {"solutions": [], "problem": None} for level in PAIR]
    assert read_levels(SAVED_AS[way](SLC)) == expected


@pytest.mark.parametrize(
    ("declared", "encoding", "title"),
    [
        ("ISO-8859-1", "latin-1", "Niño"),
        ("ISO-8859-2", "iso-8859-2", "Łodz"),
        ("windows-1251", "cp1251", "Склад"),
        ("Shift_JIS", "shift_jis", "猫"),
        ("ISO-8859-1", "utf-8-sig", "Café"),
        ("ISO-8859-1", "utf-16", "Café"),
        ("utf-8", "cp1252", "Café"),
    ],
)
def test_an_slc_file_may_declare_its_encoding(declared, encoding, title):
    data = SLC.replace("utf-8", declared).replace("Second one", title)
    assert read_levels(data.encode(encoding, "replace"))[1]["title"] == title


def test_an_slc_file_in_an_unknown_encoding_is_refused():
    with pytest.raises(ValueError, match="unknown encoding"):
        read_levels(SLC.replace("utf-8", "ISO-8859-99").encode())


def test_an_slc_file_may_have_a_bare_ampersand():
    assert read(SLC.replace("Second one", "Up & down &amp; up"), "title")[1] == "Up & down & up"


@pytest.mark.parametrize(
    "layout",
    [
        "One 1\nA\n\nTwo 2\nB",
        "; My set\n\n; One 1\n\nA\n\n; Two 2\n\nB\n",
        "; One 1\nA\n; Two 2\nB",
        "A\n; One 1\n\nB\n; Two 2",
        "My set 7\n\nA\nOne 1\n\nB\nTwo 2",
        "; My set\n\nA\n\n; One 1\n\nB\n\n; Two 2\n",
        "Title: My set\n\nA\nTitle: One 1\n\nB\nTITLE:Two 2",
        "Title: One 1\nA\n\nTitle: Two 2\nB",
        "Title: One 1\nAuthor: Me\n\nA\n\nTitle: Two 2\nAuthor: You\n\nB",
        "One 1\nAuthor: Me\nA\n\n:: hidden\nTwo 2\n-----\n\nB",
        "One 1\nA\nComment:\nlike this:\nB\nTitle: No\nComment-End:\n\nTwo 2\nB",
    ],
)
def test_titles_are_found_above_or_below(layout):
    text = "\n".join({"A": FIRST, "B": SECOND}.get(line, line) for line in layout.split("\n"))
    assert read(text, "title") == ["One 1", "Two 2"]
    assert read(text, "board") == [FIRST, SECOND]


def test_scenery_and_empty_rows_belong_to_the_board():
    board = "$ . #\n-\n#####\n#@$.#\n#####"
    assert read(f"#50 (3)\n{board}\n-----", "board") == [board]


@pytest.mark.parametrize(
    ("broken", "reason"),
    [
        ("######\n#@$.@#\n######", "2 heroes"),
        ("#####\n#@$.\n#####", "gap"),
        ("######\n#@$x.#\n######", "stray character"),
        ("5#|#@$.#|(5#", "never closed"),
        ("201#|#@$.#|5#", "201×3"),
        ("99999(99999(#))|#@$.#", "larger than 200×200"),
    ],
)
def test_a_broken_level_is_listed_and_the_others_are_read(broken, reason):
    before, problem, after = read(f"{FIRST}\n\n{broken}\n\n{SECOND}", "problem")
    assert (before, after) == (None, None)
    assert reason in problem


def test_run_length_rows_may_each_end_in_a_bar_and_hold_only_floor():
    assert read("Mast\n\n-#|\n2-|\n-|\n5#|\n#@$.#|\n5#|", "board") == [
        " #\n-\n-\n#####\n#@$.#\n#####"
    ]


@pytest.mark.parametrize(("width", "height"), [(130, 100), (200, 200)])
def test_the_largest_levels_play(width, height):
    inside = f"#{width - 2}-#|"
    board = f"{width}#|{height - 3}({inside})#{width - 5}-@$.#|{width}#"
    assert replay(board, "r")["solved"]


def test_a_file_takes_no_work_that_its_size_does_not_call_for(monkeypatch):
    """The time and memory themselves are in the benchmark sokoban_play."""
    composed = []
    monkeypatch.setattr(levels, "make_level", None)
    monkeypatch.setattr(
        levels,
        "unicodedata",
        SimpleNamespace(normalize=lambda _, text: composed.append(text) or text),
    )
    assert read("\u0301\u0323" * 1000 + f"\n\n{FIRST}", "problem") == [None]
    assert not any(composed)
    monkeypatch.setattr(sok, "annotate", lambda _, gaps: composed.extend(gaps))
    read_levels((FIRST + "\n" * 10_000).encode())
    assert max(map(len, composed)) < 3


def test_only_saved_games_that_win_are_solutions():
    games = ["Solution: rr", "Solution\nR", "Solution\nLL", "Best solution 4/2\n2(r\nl)", "ll1\n0R"]
    games.append("Snapshot\nRl\nr*Rlll")
    assert read(FIRST + "\n\n" + "\n\n".join(games), "solutions") == [["RR", "RlrR"]]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        pytest.param(b" " * (5 * 2**20 + 1), "5 MB", id="bytes"),
        pytest.param(b"5#|#@$.#|5#\n\n" * 20_001, "20,000 levels", id="levels"),
        pytest.param(b"9" * 5000 + b"#|#@$.#", "200×200", id="run length"),
        pytest.param(b"99(99#|)#@$#\n\n" * 600, "5 MB", id="boards"),
        pytest.param(b"5#|#@$.#|5#\n" + b"\n999999l\n" * 6, "5 MB", id="solutions"),
    ],
)
def test_a_file_past_a_limit_is_refused(data, reason):
    with pytest.raises(TooLargeError, match=reason):
        read_levels(data)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "No Sokoban board"),
        ("# Shopping\n\n* eggs\n* milk\n##########", "No Sokoban board"),
        (SLC[:300], "cut off at line"),
        (SLC.replace('SYSTEM "SokobanLev.dtd"', '[<!ENTITY a "####">]'), "entities"),
    ],
)
def test_a_file_without_levels_says_why(text, reason):
    with pytest.raises(MalformedError, match=reason):
        read_levels(text.encode())


@pytest.mark.parametrize(
    "lurd",
    [
        "ddrrruulL",
        "2d3r 2u\r\n2l",
        "DDRRRUULL",
        "[dd]3(r)*uull",
    ],
)
def test_pushes_come_from_the_replay_not_from_the_case(lurd):
    assert replay(SECOND, lurd) == {"solved": True, "moves": 9, "pushes": 1}


def test_a_replay_stops_at_the_win_or_at_the_last_move():
    assert replay(FIRST, "RRll") == {"solved": True, "moves": 2, "pushes": 2}
    assert replay(FIRST, "") == {"solved": False, "moves": 0, "pushes": 0}


@pytest.mark.parametrize(
    ("board", "lurd", "error", "reason"),
    [
        (FIRST, "Rd", IllegalMoveError, "Step 2"),
        (FIRST, "Rx", MalformedError, "'x'"),
        (FIRST, "R2", MalformedError, "repeats nothing"),
        (FIRST, "0R", MalformedError, "repeats nothing"),
        (FIRST, "R)", MalformedError, "never opened"),
        (FIRST, "R*l*", MalformedError, "more than once"),
        (FIRST, "9999(9999(lr))", TooLargeError, "1,000,000 moves"),
        (SOK, "RR", MalformedError, "2 boards"),
    ],
)
def test_a_replay_refuses_bad_input(board, lurd, error, reason):
    with pytest.raises(error, match=reason):
        replay(board, lurd)


PATCHES = st.binary(max_size=4) | st.lists(
    st.sampled_from([*"#@$.*|()<>&;:\n\t -9", "999999", "Title:", "Comment:\n", "(" * 999]),
    max_size=5,
).map(lambda parts: "".join(parts).encode())


@settings(derandomize=True, max_examples=500, deadline=None)
@given(st.sampled_from([SOK, SLC]), st.floats(0, 1), st.sampled_from([0, 1, 9, 999]), PATCHES)
def test_an_altered_file_gives_sound_levels_or_its_own_error(text, where, cut, patch):
    data, at = text.encode(), int(where * len(text))
    try:
        levels = read_levels(data[:at] + patch + data[at + cut :])
    except InputError:
        return
    for level in levels:
        if not level["problem"]:
            assert read(level["board"], "board") == [level["board"]]
            assert all(replay(level["board"], lurd)["solved"] for lurd in level["solutions"])


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text("lurdLR0199()()* x", max_size=14))
def test_any_text_gives_plain_steps_or_its_own_error(text):
    try:
        steps = "".join(read_lurd(text, limit=500))
    except InputError:
        return
    assert set(steps) <= set("lurd")
    assert len(steps) <= 501
