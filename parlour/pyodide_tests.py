"""The rules' own tests on the interpreter that players get, which is 32-bit and a newer Python."""

import sys
from pathlib import Path

from parlour import cache, node, programs
from parlour.build import bytecode
from parlour.project import ROOT

REQUIREMENTS = ROOT / "requirements-pyodide.txt"
# A daily puzzle must come out the same on every interpreter, so its pinned samples run here too.
PATTERNS = ("test_*rules*.py", "test_contract.py", "test_dice.py", "test_daily.py")
OPTIONS = (
    "--quiet",
    "--capture=sys",
    "--hypothesis-profile=ci",  # It sets no deadlines.
    "-pno:cacheprovider",
    "-pno:faulthandler",
)


def run() -> int:
    """pytest's exit code."""
    tools = cache.entry(f"pyodide-pytest-{cache.digest(REQUIREMENTS.read_bytes())}", _install)
    found = {path for pattern in PATTERNS for path in (ROOT / "tests").rglob(pattern)}
    tests = sorted(f"/project/{path.relative_to(ROOT).as_posix()}" for path in found)
    mounts = {"/tools": tools, "/project": ROOT}
    library = bytecode.whole_library()
    return int(node.call("pytest:main", [*OPTIONS, *tests], mounts=mounts, library=library))


def _install(folder: Path) -> None:
    pip = (sys.executable, "-m", "pip", "install", "--disable-pip-version-check", "--no-compile")
    purpose = "install pytest for Pyodide"
    programs.run(purpose, *pip, "--no-deps", "--target", folder, "-r", REQUIREMENTS)


if __name__ == "__main__":
    sys.exit(run())
