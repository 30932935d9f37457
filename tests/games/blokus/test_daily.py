"""The pinned dailies. They run under Pyodide too."""

from hashlib import sha256

import pytest

from core.errors import MalformedError
from core.jobs import finish
from core.play.rules import play_out
from games.blokus import jobs, rules
from games.blokus.variants import DUO

WEEK = {
    "2026-12-25": "e25147ddbb2b",
    "2026-12-26": "0393b4dea74e",
    "2026-12-27": "677b6c17692e",
    "2026-12-28": "0a932633aaba",
    "2026-12-29": "2414b3edffb4",
    "2026-12-30": "cd3249673ad8",
    "2026-12-31": "98d9dbe67333",
}


@pytest.mark.parametrize("day", WEEK)
def test_a_days_puzzle_never_changes(day):
    setup = finish(jobs.daily(day))
    assert sha256(setup.encode()).hexdigest()[:12] == WEEK[day]
    state = play_out(rules, setup, [])
    assert state.turn == 0
    for side, start in zip(state.sides, DUO.starts, strict=True):
        assert start in side.placed[0]


def test_a_daily_needs_a_date():
    with pytest.raises(MalformedError, match="not a date"):
        finish(jobs.daily("2027-02-30"))
