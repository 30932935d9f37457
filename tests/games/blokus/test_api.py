import json
from hashlib import sha256

import pytest

from games.blokus import api, jobs
from games.blokus.formats import blksgf
from games.blokus.state import Setup
from games.blokus.variants import DUO
from tests.games.blokus.samples import SHARED, needs_shared, random_game

NAMES = {"classic": "Blokus", "duo": "Blokus Duo"}


def pentobi_games():
    return json.loads((SHARED / "expected.json").read_text())["games"].items()


@needs_shared
def test_legal_moves_equal_pentobis_at_every_position():
    for name, game in pentobi_games():
        record = f"(;GM[{NAMES[game['variant']]}]"
        for step in game["moves"]:
            moves = api.legal_moves(record + ")", fixed_corners=True)
            digest = sha256("\n".join(moves).encode()).hexdigest()[:16]
            assert (len(moves), digest) == (step["legal"], step["legal_sha256"]), (name, record)
            record += f";{step['colour']}[{step['move']}]"
        assert api.legal_moves(record + ")", fixed_corners=True) == []


@needs_shared
def test_scores_equal_pentobis_after_conversion():
    for name, game in pentobi_games():
        expected = [
            points if colour in game["placed_all"] else 2 * points - 89
            for colour, points in game["points"].items()
        ]
        assert api.scores((SHARED / name).read_text()) == expected, name


@needs_shared
def test_real_files_open():
    games = {path.stem: jobs.read_file(path.read_bytes()) for path in SHARED.glob("real/*")}
    assert len(games) >= 6
    assert all(game["moves"] for game in games.values())
    assert games["book_classic_2"]["setup"] == "two:fixed"


@pytest.mark.parametrize("seconds", [0, 0.05])
@pytest.mark.parametrize("fixed", [False, True])
def test_the_best_move_is_legal_however_short_the_time(seconds, fixed):
    record = "(;GM[Blokus Three-Player];1[a20])"
    move = api.best_move(record, seconds, fixed_corners=fixed)
    assert move in api.legal_moves(record, fixed_corners=fixed)


def test_a_finished_game_has_no_moves():
    record = blksgf.write(Setup(DUO), random_game(Setup(DUO), seed=0)[1])
    assert (api.legal_moves(record), api.best_move(record, 1)) == ([], None)


@pytest.mark.parametrize("seconds", [-1, float("nan"), float("inf"), 10**400, "1", None])
def test_a_senseless_time_is_refused(seconds):
    with pytest.raises(ValueError, match="seconds"):
        api.best_move("(;GM[Blokus])", seconds)


@pytest.mark.parametrize("record", [None, b"(;GM[Blokus])", ["e10"]])
def test_a_record_that_is_not_text_is_refused(record):
    for read in api.legal_moves, api.scores, lambda record: api.best_move(record, 0):
        with pytest.raises(ValueError, match="“record” must"):
            read(record)


def test_a_senseless_seed_is_refused():
    with pytest.raises(ValueError, match="seed"):
        api.best_move("(;GM[Blokus])", 0, seed=[1])
