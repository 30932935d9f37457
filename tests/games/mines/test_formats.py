from contextlib import suppress

import pytest
from hypothesis import given as for_all
from hypothesis import settings
from hypothesis import strategies as st

from core.dice import Dice
from core.errors import InputError, MalformedError
from core.play.rules import play_out
from games.mines import api, rules
from games.mines.formats.mbf import read_mbf, write_mbf
from games.mines.layout import deal
from games.mines.setup import Move, Setup, Size, given

seeded = settings(derandomize=True, deadline=None, max_examples=150, database=None)
MBF = bytes([6, 5, 0, 2, 5, 0, 1, 4])


@st.composite
def layouts(draw):
    width, height = draw(st.integers(5, 40)), draw(st.integers(5, 20))
    size = Size(width, height, draw(st.integers(1, width * height - 1)))
    return deal(size.grid, size.mines, (0, 0), Dice(draw(st.integers(0, 99))))


@st.composite
def damaged(draw, whole, junk):
    """`whole` with a stretch replaced by junk, which may be long."""
    start = draw(st.integers(0, len(whole)))
    end = draw(st.integers(start, len(whole)))
    return whole[:start] + draw(junk) * draw(st.sampled_from([1, 1, 1, 100_000])) + whole[end:]


@seeded
@for_all(layouts(), st.booleans())
def test_every_written_form_reads_back(layout, no_guess):
    setup, move = given(layout, no_guess=no_guess), Move("open", (0, 0), layout)
    for each in (setup, Setup(setup.size, no_guess)):
        assert rules.read_setup(rules.write_setup(each)) == each
    assert rules.read_move(rules.write_move(move)) == move
    assert read_mbf(write_mbf(layout)) == layout


def test_the_written_forms_never_change():
    state = play_out(rules, "5x5:2:n", ["f0,0", "o4,4=5x5=81"])
    assert state.layout.rows()[:2] == ["*....", ".*..."]
    assert rules.write_setup(rules.same_board(state)) == "5x5:2:n@4,4=81"


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("4x9:10", "width must be from 5 to 100, not 4"),
        ("9x101:10", "height must be"),
        ("9x9:81", "from 1 to 80 mines"),
        ("9x9", "Expected a number"),
        ("5x5:2@0,0=81", "not a safe square"),
        ("5x5:3@4,4=81", "should hold 3"),
        ("5x5:1@4,4=20", "outside the board"),
        ("5x5:1@4,4=-1", "hexadecimal"),
    ],
)
def test_a_wrong_setup_names_the_cause(text, why):
    with pytest.raises(MalformedError, match=why):
        rules.read_setup(text)


@pytest.mark.parametrize(
    "data",
    [
        MBF,
        MBF.hex(" ").upper().encode() + b"\r\n",
        MBF.hex(" ").encode("utf-8-sig"),
        MBF.hex().encode("utf-16"),
    ],
)
def test_mbf_is_read_as_bytes_or_as_hexadecimal_text(data):
    assert read_mbf(data).rows() == [".....*", "......", "......", "......", ".*...."]


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "too short"),
        (MBF[:-1], "announces 2 mines, which take 8 bytes, but it has 7"),
        (b"\x89PNG\r\n\x1a\n", "not an MBF board"),
        (bytes([6, 5, 0, 1, 6, 0]), r"\(6, 0\) lies outside"),
        (bytes([6, 5, 0, 2, 1, 1, 1, 1]), "twice"),
        (bytes([200, 5, 0, 1, 1, 1]), "width must be"),
        (bytes([6, 5, 0, 0]), "from 1 to 29 mines"),
        (bytes(300_000), "too large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_mbf_file_names_the_cause(data, why):
    with pytest.raises(MalformedError, match=why):
        read_mbf(data)


@seeded
@for_all(damaged(MBF, st.binary(max_size=4)))
def test_a_damaged_file_gives_a_playable_board_or_our_error(data):
    with suppress(MalformedError):
        assert rules.outcome(rules.start(given(read_mbf(data)))) is None


@seeded
@for_all(damaged("5x5:2:n@4,4=81", st.text("019afx:@,=n-_ ²٣", max_size=3)))
def test_a_damaged_setup_gives_a_setup_or_our_error(text):
    with suppress(MalformedError):
        setup = rules.read_setup(text)
        assert rules.read_setup(rules.write_setup(setup)) == setup


@seeded
@for_all(damaged("o4,4=5x5=81", st.text("019afocx,=-_ ²٣", max_size=3)))
def test_a_damaged_move_is_played_or_refused_with_our_error(text):
    with suppress(InputError):
        state = play_out(rules, "5x5:2", [text])
        assert state.opened | state.flags


@pytest.mark.parametrize(
    ("call", "why"),
    [
        (lambda: api.three_bv([]), "no squares"),
        (lambda: api.three_bv("..*"), "list of rows"),
        (lambda: api.three_bv(["..", "."]), "Row 2 has 1"),
        (lambda: api.three_bv([".x."]), "holds 'x'"),
        (lambda: api.probabilities(["1?"], 2), "do not fit"),
        (lambda: api.probabilities(["1?"], -1), "0 or more"),
        (lambda: api.advise(["1?"], "1"), "“mines” must"),
        (lambda: api.probabilities(["11"], 0), "no covered square"),
        (lambda: api.probabilities(["2?"], 1), "No layout"),
        (lambda: api.advise(["1???"], 0), "No layout"),
        (lambda: api.no_guess_board(9, 9, 10, (9, 0), 1), "not on the 9×9 board"),
        (lambda: api.no_guess_board(9, 9, 81, (0, 0), 1), "from 0 to 80"),
        (lambda: api.no_guess_board(0, 9, 1, (0, 0), 1), "Each side"),
        (lambda: api.no_guess_board(9, 9, 1.5, (0, 0), 1), "integers"),
        (lambda: api.no_guess_board(9, 9, 78, (4, 4), 1), "Try fewer mines"),
    ],
)
def test_the_api_names_what_is_wrong(call, why):
    with pytest.raises(InputError, match=why):
        call()
