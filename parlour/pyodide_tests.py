"""The rules' own tests on the interpreter that players get, which is 32-bit and a newer Python."""

import sys
from pathlib import Path

from parlour import cache, games, node, programs
from parlour.build import bytecode
from parlour.errors import CommandError
from parlour.project import ROOT

REQUIREMENTS = ROOT / "requirements-pyodide.txt"
PATTERNS = ("games/*/test_*rules*.py", "games/test_contract.py", "core/test_dice.py")
OPTIONS = (
    "--quiet",
    "--capture=sys",
    "--hypothesis-profile=ci",  # It sets no deadlines.
    "-pno:cacheprovider",
    "-pno:faulthandler",
)


def selection() -> list[str]:
    """A daily puzzle must come out the same on every interpreter, so every game pins some."""
    dailies = [f"games/{game.name}/test_daily.py" for game in games.declared()]
    found = {pattern: sorted(ROOT.glob(f"tests/{pattern}")) for pattern in (*PATTERNS, *dailies)}
    if missing := [f"tests/{pattern}" for pattern, paths in found.items() if not paths]:
        raise CommandError(f"Nothing matches {', '.join(missing)}, which must run under Pyodide.")
    return [path.relative_to(ROOT).as_posix() for paths in found.values() for path in paths]


def run(pytest_args: list[str]) -> int:
    """pytest's exit code."""
    args = [*OPTIONS, *pytest_args, *(f"/project/{path}" for path in selection())]
    tools = cache.entry(f"pyodide-pytest-{cache.digest(REQUIREMENTS.read_bytes())}", _install)
    mounts = {"/tools": tools, "/project": ROOT}
    return int(node.call("pytest:main", args, mounts=mounts, library=bytecode.whole_library()))


def _install(folder: Path) -> None:
    pip = (sys.executable, "-m", "pip", "install", "--disable-pip-version-check", "--no-compile")
    purpose = "install pytest for Pyodide"
    programs.run(purpose, *pip, "--no-deps", "--target", folder, "-r", REQUIREMENTS)


if __name__ == "__main__":
    sys.exit(run(sys.argv[1:]))
