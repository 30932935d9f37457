"""What `python3 -m parlour test` runs, once it is inside its virtual environment."""

import os
import subprocess
import sys
from pathlib import Path

from parlour import browsers, pillow, programs
from parlour.build import release
from parlour.errors import CommandError

TOOLS = Path(sys.executable).parent
LINTERS = {
    "ruff check": ["ruff", "check"],
    "ruff format": ["ruff", "format", "--check"],
    "mypy": ["mypy"],
    "import-linter": ["lint-imports", "--no-logo"],
}
IN_PARALLEL = ["-q", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]
# A browser can hang for good. Its test then fails too, and does not hold up the rest.
SECOND_CHANCE = [
    *("--reruns=1", "-rfER"),
    *("-o", "faulthandler_timeout=400", "-o", "faulthandler_exit_on_timeout=true"),
]
ALL_BROWSERS = "--all-browsers"
QUICK = "--quick"
OUR_FLAGS = {ALL_BROWSERS, QUICK}
NOTHING_SELECTED = 5
"""pytest's exit code when its options leave no test to run."""


def check(pytest_args: list[str]) -> None:
    """Run every check, even after one has failed, and then name those that did."""
    os.environ["PARLOUR_BROWSER"] = browsers.chromium()
    os.environ["PYTHONUTF8"] = "1"  # Windows would read the samples in its own code page.
    if ALL_BROWSERS in pytest_args:
        browsers.firefox()
        browsers.webkit_driver()
    if QUICK not in pytest_args:
        pillow.wait()
    release.assemble()

    linted = {name: _run(name, command) for name, command in LINTERS.items()}
    tested = {name: _run(name, command) for name, command in _test_runs(pytest_args).items()}
    failed = [name for name, code in linted.items() if code]
    # Only the caller's own selection may leave one of the runs empty.
    passing = (0,) if set(pytest_args) <= OUR_FLAGS else (0, NOTHING_SELECTED)
    failed += [name for name, code in tested.items() if code not in passing]
    if failed:
        raise CommandError(f"Failed: {', '.join(failed)}.")
    if set(tested.values()) == {NOTHING_SELECTED}:
        raise CommandError("No test was selected.")


def _test_runs(args: list[str]) -> dict[str, list[str]]:
    pytest = ["pytest", *(arg for arg in args if arg != QUICK)]
    if any(arg and Path(arg.partition("::")[0]).exists() for arg in args):
        return {"tests": pytest}
    is_whole = set(args) <= OUR_FLAGS
    pytest += IN_PARALLEL if is_whole else []
    in_browser = [*(["-m", "quick"] if QUICK in args else []), *(SECOND_CHANCE if is_whole else [])]
    in_pyodide = {"rules in Pyodide": ["python", "-m", "parlour.pyodide_tests"]}
    # Apart, because Playwright leaves an event loop running, which would upset other tests.
    return {
        "unit tests": pytest,
        **(in_pyodide if set(args) <= {ALL_BROWSERS} else {}),
        "browser tests": [*pytest, "e2e", *in_browser],
    }


def _run(name: str, command: list[str]) -> int:
    print(f"\n== {name}", flush=True)
    return subprocess.run([TOOLS / command[0], *command[1:]]).returncode


if __name__ == "__main__":
    try:
        check(sys.argv[1:])
    except CommandError as error:
        programs.say(str(error))
        sys.exit(1)
