import pytest

from core.dice import Dice
from core.errors import IllegalMoveError, InputError, MalformedError
from games.blokus import api, errors, jobs
from games.blokus.formats import blksgf
from games.blokus.state import Resign, Setup
from games.blokus.variants import DUO, FOUR, VARIANTS
from tests.games.blokus.samples import damaged, random_game, written

CLEAN = "(;GM[Blokus Duo];B[e10,f10];W[j5])"
GAME = {"setup": "duo:fixed", "moves": ["eefe", "jj"]}


@pytest.mark.parametrize("free", [False, True])
@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_a_whole_game_survives_a_file(variant, free):
    setup = Setup(variant, free)
    text, moves = written(setup, random_game(setup, seed=2)[1])
    assert jobs.read_file(jobs.write_file(text, moves).encode()) == {"setup": text, "moves": moves}


def test_what_is_written():
    setup = Setup(FOUR, free_corners=True, pieces=((1, ((3, 3), (3, 4))),), first=2)
    moves = [((0, 0), (0, 1), (1, 0)), Resign(0)]
    text = blksgf.write(setup, moves)
    assert text.splitlines() == [
        "(",
        ";GM[Blokus]CA[UTF-8]AP[Parlour]CORNERS[free]",
        "A2[d16,d17]",
        "PL[3]",
        ";3[a19,a20,b20]",
        ";RESIGN[1]",
        ")",
    ]
    game = blksgf.read(text)
    assert (game.state.setup, game.moves) == (setup, moves)


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        b"(\r\n ;GM [Blokus Duo]\r\n ;B[F10, E10]\r\n ;W[j5]\r\n)\r\n\x1a",
        b"(;GM[Blokus Duo];B[e10][f10];W[j5])",
        b"(;GM[Blokus Duo];BLUE[e10,f10];GREEN[j5])",
        b"(;GM[Blokus Duo]PB[Andr\xe9]C[one]C[(;W[a1\\]) \\\\];B[e10,f10]TE[1];;W[j5])",
        b"(;GM[Blokus Duo](;B[e10,f10](;W[j5])(;W[nonsense]))(;B[e10];W[j5,j6]))",
        b"Here is our game (the first):\n" + CLEAN.encode() + b"\n(;GM[Blokus])",
        b"(;GM[Blokus Duo]PL[B];B[e10,f10];PL[W];W[j5];B[])",
    ],
)
def test_files_as_people_save_them_read_like_clean_ones(data):
    assert GAME.items() <= jobs.read_file(data).items()


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        (CLEAN + ") Sent from my phone", False),
        ("(;GM[Blokus Duo](;B[e10,f10](;W[j5])))", False),
        ("(;GM[Blokus Duo];B[e10,f10](;W[j5])(;W[j5,j6]))", True),
        (CLEAN + CLEAN, True),
    ],
)
def test_a_file_says_whether_more_than_its_main_line_is_in_it(text, left_out):
    assert jobs.read_file(text.encode()) == GAME | ({"left_out": True} if left_out else {})


def test_no_stray_bracket_or_garbled_colour_loses_moves_in_silence():
    text = blksgf.write(Setup(FOUR), random_game(Setup(FOUR), seed=2)[1][:9])
    for at in [at for at, mark in enumerate(text) if mark == ";"][1:]:
        with pytest.raises(MalformedError, match="damaged in line"):
            blksgf.read(text[:at] + ")" + text[at + 1 :])
    for garbled in "5", "x", "C", "11":
        with pytest.raises(MalformedError, match="Move 9 names a colour"):
            blksgf.read(text[: at + 1] + garbled + text[at + 2 :])


def test_old_colour_names_go_by_turn_order():
    old = b"(;GM[Blokus];BLUE[a20];YELLOW[t20];RED[t1];GREEN[a1])"
    assert jobs.read_file(old) == {"setup": "four:fixed", "moves": ["aa", "ta", "tt", "at"]}


def test_corners_are_free_if_the_moves_need_it():
    assert jobs.read_file(b"(;GM[Blokus];1[t1])")["setup"] == "four:free"
    with pytest.raises(errors.WrongStartError, match="Move 1"):
        api.legal_moves("(;GM[Blokus];1[t1])", fixed_corners=True)


@pytest.mark.parametrize(
    ("nodes", "setup", "moves"),
    [
        ("AB[a1][c1,d1]AW[n14]PL[B];B[b2,b3,b4]", "duo:fixed:1:1an:1cndn:2na", ["bkblbm"]),
        ("AB[e10];B[f9,g9]", "duo:fixed:1:1ee", ["ffgf"]),
        ("AB[e10];W[j5];TR[f9]C[Now f9]", "duo:fixed:2:1ee", ["jj"]),
        ("AB[a1]", "duo:fixed:2:1an", []),
        (";B[e10];W[j5];AE[e10]AB[a1];B[b2,b3]", "duo:fixed:1:1an:2jj", ["blbm"]),
        (";RESIGN[W];AB[a1]", "duo:fixed:2:1an", ["resign2"]),
        ("PL[W];W[j5]", "duo:fixed:2", ["jj"]),
    ],
)
def test_setup_properties(nodes, setup, moves):
    assert jobs.read_file(f"(;GM[Blokus Duo]{nodes})".encode()) == {"setup": setup, "moves": moves}


@pytest.mark.parametrize(
    ("text", "error", "words"),
    [
        ("", MalformedError, "no game in it"),
        ("(;GM[Blokus Trigon];1[r12])", blksgf.OtherGameError, "a game of Blokus Trigon"),
        ("(;GM[1]SZ[19];B[dd])", blksgf.OtherGameError, "another game"),
        ("(;B[e10])", blksgf.OtherGameError, "which game"),
        (CLEAN[:-3], MalformedError, "cut short"),
        ("(;GM[Blokus Duo]\n;B[e10]\n?!;W[j5])", MalformedError, "line 3"),
        ("(;GM[Blokus Duo](;B[e10])W[j5])", MalformedError, "damaged"),
        ("(;GM[Blokus Duo];B[e10];W[e10])", errors.OverlapError, r"Move 2 \(Yellow, e10\)"),
        ("(;GM[Blokus Duo];B[e10];B[f9,f8])", IllegalMoveError, "Move 2 .* Yellow’s turn"),
        ("(;GM[Blokus Duo];B[z99])", errors.OffBoardError, "Move 1"),
        ("(;GM[Blokus Duo];B[e²])", MalformedError, "Move 1 .* not the name of a square"),
        ("(;GM[Blokus Duo];B[a1,a2,a3,a4,a5,a6])", MalformedError, "more than 5"),
        ("(;GM[Blokus Duo];3[e10])", MalformedError, "not in this game"),
        ("(;GM[Blokus Duo]A3[e10])", MalformedError, "not in this game"),
        ("(;GM[Blokus Duo]AB[a1]AW[a1])", MalformedError, "cannot be set up.*overlap"),
        ("(;GM[Blokus Duo];RESIGN[B][B])", errors.CannotResignError, "resignation.*already out"),
        ("(;GM[Blokus Duo]" + ";AE[a1]" * 101 + ")", MalformedError, "more than 100 positions"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_file_is_refused_with_its_cause(text, error, words):
    with pytest.raises(error, match=words):
        jobs.read_file(text.encode())


def test_the_limit_on_size():
    assert jobs.read_file(CLEAN.encode().ljust(2**20)) == GAME
    with pytest.raises(MalformedError, match="1 MB"):
        jobs.read_file(CLEAN.encode().ljust(2**20 + 1))


def test_the_limit_on_nesting():
    def nested(depth):
        return (CLEAN[:-1] + "(;" * (depth - 1) + ")" * depth).encode()

    assert jobs.read_file(nested(1000)) == GAME
    with pytest.raises(MalformedError, match="1,000 deep"):
        jobs.read_file(nested(1001))


def test_a_damaged_file_gives_a_game_or_a_refusal():
    setup = Setup(DUO, pieces=((0, ((0, 0),)),))
    text = blksgf.write(setup, [*random_game(setup, seed=5)[1][:6], Resign(1)])
    dice, outcomes = Dice(7), set()
    for _ in range(500):
        data = damaged(text, dice, [*"()[];,\\0é\0", "AE[a14]", "PL[]", "RESIGN[9]"]).encode()
        try:
            game = jobs.read_file(data)
        except InputError:
            outcomes.add("refused")
        else:
            game.pop("left_out", None)
            assert jobs.read_file(jobs.write_file(**game).encode()) == game
            outcomes.add("read")
    assert outcomes == {"read", "refused"}
