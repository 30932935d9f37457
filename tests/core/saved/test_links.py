import json
from dataclasses import replace

import pytest
from hypothesis import given

from core.jobs import finish
from core.play.record import Record
from core.saved import links
from core.saved.links import LinkError, check_link, pack, read_link, unpack, write_link
from tests.support import damaged, seeded

WON = Record("swap", "cat;2x2;1,0,3,2;0,1,2,3", "id", ("0-1", "2-3"), (500, 1700), 2, True, 1700)


def check(payload, game="swap"):
    return finish(check_link(payload, game, "games.tiles.rules", "games.tiles.results"))


def test_every_cut_and_every_altered_character_is_refused():
    payload = write_link(WON)
    for at, character in enumerate(payload):
        other = "B" if character == "A" else "A"
        for wrong in (payload[:at], payload[:at] + other + payload[at + 1 :]):
            with pytest.raises(LinkError, match="altered"):
                read_link(wrong)


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (replace(WON, cursor=1), "not played to the end"),
        (replace(WON, moves=("0-1", "2-9")), "no tile there"),
        (replace(WON, game="photo"), "another game"),
        (replace(WON, times=(-5, 1)), "does not hold a game"),
    ],
)
def test_a_link_is_replayed_before_it_is_believed(record, cause):
    with pytest.raises(LinkError, match=cause):
        check(write_link(record))


def test_a_small_link_cannot_expand_past_the_limit(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(links, "MOST_BYTES", 10**8)
        payload = pack("0" * 5_000_000)
    with pytest.raises(LinkError, match="1 MB"):
        unpack(payload)
    with pytest.raises(LinkError, match="1 MB"):
        pack("0" * 1_000_001)


def test_a_link_holds_at_most_100_000_moves():
    fields = ["swap", WON.setup, "0-1 " * 100_001, [0] * 100_001, 0, False, {}]
    with pytest.raises(LinkError, match="100,000 moves"):
        read_link(pack(json.dumps(fields)))


@seeded
@given(damaged(unpack(write_link(WON))))
def test_a_well_packed_link_with_damaged_content_gives_a_result_or_a_link_error(text):
    try:
        _, (headline, *_) = check(pack(text))
    except LinkError:
        return
    assert headline == "Solved"


def test_a_link_with_huge_notes_is_refused_and_none_is_made():
    fields = ["swap", "cat;2x2;1,0,2,3;0,1,2,3", "0-1", [1], 0, False, {"title": "é" * 430_000}]
    with pytest.raises(LinkError, match="too long"):
        read_link(pack(json.dumps(fields, ensure_ascii=False)))
    sent = read_link(write_link(Record("swap", "", notes={"title": "é" * 5000})))
    assert sent.notes == {"title": "é" * 1000}
