import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.errors import InputError
from core.play.record import digest
from core.saved.links import LinkError, pack
from games.sokoban import rules
from games.sokoban.challenge import Challenge, read_challenge, write_challenge
from games.sokoban.formats.levels import read_board
from games.sokoban.formats.lurd import read_lurd
from games.sokoban.saved.challenge_list import ChallengeList
from tests.core.saved.browsers import wait

SHORT = Challenge("Zoë’s <b>map</b>", "######|#@-$.#|#----#|######", "rr")
PAYLOAD = write_challenge(SHORT)


def test_a_link_carries_the_map_its_title_and_its_proof():
    assert read_challenge(PAYLOAD) == SHORT


def test_a_link_from_the_first_release_still_opens():
    assert read_challenge("16NLOA4vKP7z6UcPMYgWbJLvcxAIb_SQ7LmUwqFF20FXRA1K6QACkwICrqAgA") == SHORT


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Title", "does not hold a map"),
        ("Title\n#####|#@$-#|#####\nr", "too few portals"),
        (f"Title\n{SHORT.setup}\n", "not proven"),
        (f"Title\n{SHORT.setup}\nr", "not proven"),
        (f"Title\n{SHORT.setup}\nrrl", "not proven"),
        (f"Title\n{SHORT.setup}\nurr", "not proven"),
        pytest.param(f"Title\n{SHORT.setup}\n{'du' * 50_000}rr", "100,000 moves", id="long"),
        pytest.param(f"Title\n{'#' * 900_000}\nr", "200×200", id="wide"),
    ],
)
def test_a_link_that_proves_nothing_is_refused(text, reason):
    with pytest.raises(LinkError, match=reason):
        read_challenge(pack(text))


def test_every_cut_and_every_changed_character_is_noticed():
    for at, character in enumerate(PAYLOAD):
        for damaged in (PAYLOAD[:at], PAYLOAD[:at] + "AB"[character == "A"] + PAYLOAD[at + 1 :]):
            with pytest.raises(LinkError, match="altered"):
                read_challenge(damaged)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.integers(0, 50), st.integers(0, 3), st.text("#@$.-|\nlurd x", max_size=4))
def test_whatever_opens_is_proven(at, cut, patch):
    text = "\n".join(SHORT)
    try:
        _, setup, proof = read_challenge(pack(text[:at] + patch + text[at + cut :]))
    except InputError:
        return
    assert rules.is_solution(rules.read_setup(setup), proof)


def test_links_of_maps_about_ten_squares_a_side_are_short(cavepacker_maps):
    lengths = []
    for path in cavepacker_maps.glob("microban*.sok"):
        level = read_board(path.read_text())
        if {level.width, level.height} <= {10, 11, 12}:
            proof, _ = read_lurd(path.with_suffix(".sol").read_text())
            challenge = Challenge("The tricky garden", rules.write_setup(level), proof)
            lengths.append(len(f"/sokoban/map/{write_challenge(challenge)}"))
    assert len(lengths) > 20
    assert max(lengths) < 300


def test_a_map_that_comes_back_shorter_is_an_entry_of_its_own(store, archive):
    challenges, mine = ChallengeList(store, archive), SHORT._replace(proof="durr")
    theirs = SHORT._replace(title="")
    wait(challenges.keep(mine, made=True, now="2027-01-01"))
    wait(challenges.keep(theirs, made=False, now="2027-01-02"))
    wait(challenges.keep(mine, made=False, now="2027-01-03"))
    listed = [(theirs, False, "2027-01-02"), (mine, True, "2027-01-01")]
    assert (wait(challenges.newest_first()), store.keys()) == (listed, [])
    wait(challenges.forget(theirs))
    assert wait(challenges.find(digest(SHORT.setup))) == mine


def test_release_1s_challenge_leaves_the_store_only_once_the_archive_has_it(store, archive):
    key, challenges = f"sokoban/challenge/{digest(SHORT.setup)}", ChallengeList(store, archive)
    store.write(key, {**SHORT._asdict(), "made": True, "since": "2026-12-25"})
    for blocked in True, False:
        archive.is_blocked = blocked
        wait(challenges.put_away())
        assert (bool(store.text(key)), key in archive.texts) == (blocked, not blocked)
        assert wait(challenges.newest_first()) == [(SHORT, True, "2026-12-25")]
