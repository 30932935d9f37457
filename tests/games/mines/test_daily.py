"""The pinned dailies. They run under Pyodide too."""

from hashlib import sha256

import pytest

from core.errors import MalformedError
from core.jobs import finish
from games.mines import jobs, rules
from tests.games.mines.samples import needs_no_guess


def test_a_week_of_dailies_never_changes():
    week = [finish(jobs.daily(f"2026-12-{day}")) for day in range(21, 28)]
    assert [sha256(text.encode()).hexdigest()[:8] for text in week] == [
        "ee0f56ae",
        "212baf9f",
        "6dd18caf",
        "cdb9864c",
        "48b0f1d3",
        "4495ddd3",
        "baa63253",
    ]
    for setup in map(rules.read_setup, week):
        assert needs_no_guess(setup.layout, setup.start)


def test_a_daily_needs_a_date():
    with pytest.raises(MalformedError, match="not a date"):
        finish(jobs.daily("2026-13-01"))
