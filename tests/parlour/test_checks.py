"""What `test` runs, and when it fails."""

import pytest

from parlour import checks
from parlour.errors import CommandError


@pytest.fixture
def check(monkeypatch):
    """Runs the command with tools that give these exit codes, and returns what it ran."""
    monkeypatch.setenv("PARLOUR_BROWSER", "")
    monkeypatch.setattr(checks.browsers, "chromium", lambda: "chromium")
    monkeypatch.setattr(checks.pillow, "wait", lambda: None)
    monkeypatch.setattr(checks.release, "assemble", dict)

    def check(args, codes):
        ran = {}

        def run(name, command):
            ran[name] = command
            return codes.get(name, 0)

        monkeypatch.setattr(checks, "_run", run)
        checks.check(args)
        return ran

    return check


def test_a_quick_run_has_the_linters_every_unit_test_and_the_marked_browser_tests(check):
    ran = check(["--quick"], {})
    assert list(ran) == [*checks.LINTERS, "unit tests", "browser tests"]
    assert ran["unit tests"] == ["pytest", *checks.IN_PARALLEL]
    assert ran["browser tests"] == [*ran["unit tests"], "e2e", "-m", "quick", *checks.SECOND_CHANCE]


@pytest.mark.parametrize(
    ("args", "run"), [([], "rules in Pyodide"), (["--quick"], "browser tests")]
)
def test_a_run_that_selects_nothing_fails(check, args, run):
    with pytest.raises(CommandError, match=f"Failed: {run}"):
        check(args, {run: checks.NOTHING_SELECTED})


def test_the_callers_selection_must_match_in_one_run_at_least(check):
    nothing = {"unit tests": checks.NOTHING_SELECTED}
    assert "browser tests" in check(["-k", "dragging"], nothing)
    with pytest.raises(CommandError, match="No test was selected"):
        check(["-k", "dragging"], nothing | {"browser tests": checks.NOTHING_SELECTED})
