"""The virtual environment that tests, benchmarks and training run in."""

import subprocess
import sys
from pathlib import Path

from parlour import cache, dependencies, programs
from parlour.errors import CommandError
from parlour.project import IS_CHECKOUT, ROOT

REQUIREMENTS = ROOT / "requirements-dev.txt"


def run_module(module: str, *args: str) -> int:
    """Run `python -m module` in the environment, making that first if need be."""
    if not IS_CHECKOUT:
        raise CommandError("This command is not installed with the site. Run it from a git clone.")
    key = cache.digest(
        REQUIREMENTS.read_bytes(), *dependencies.pins(), sys.version, sys.base_prefix
    )
    python = _python(cache.entry(f"venv-{key}", _make))
    return subprocess.run([python, "-m", module, *args], cwd=ROOT).returncode


def _python(venv: Path) -> Path:
    return venv / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def _make(venv: Path) -> None:
    programs.say("Making a virtual environment with the test tools (once)...")
    purpose = "make a virtual environment (Debian and Ubuntu need python3-venv for that)"
    programs.run(purpose, sys.executable, "-m", "venv", venv)
    pip = ("-m", "pip", "install", "--disable-pip-version-check")
    wanted = ["-r", str(REQUIREMENTS), *dependencies.pins()]
    programs.run("install the test tools", _python(venv), *pip, *wanted)
