"""Running other programs, with a clear message when one is missing or fails."""

import shutil
import subprocess
import sys
from pathlib import Path

from parlour.errors import CommandError


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def node_program(name: str) -> str:
    """The path of `node` or `npm`."""
    if path := shutil.which(name):
        return path
    raise CommandError(
        f"{name} is not on PATH. Parlour gets PyScript and Pyodide with npm and compiles for them "
        "with node. Install Node.js 20 or later, which brings both: https://nodejs.org/"
    )


def run(purpose: str, *command: str | Path, cwd: Path | None = None) -> None:
    """Run a command quietly. If it fails, say "Could not <purpose>" and show its last words."""
    result = subprocess.run(
        command,
        cwd=cwd,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    if result.returncode:
        last_words = "\n".join(result.stdout.strip().splitlines()[-25:])
        raise CommandError(f"Could not {purpose}. {Path(command[0]).name} said:\n{last_words}")


def pip_download(purpose: str, wanted: str, folder: Path, *options: str) -> None:
    """Fetch one wheel, without those that it depends on."""
    pip = (sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check")
    run(purpose, *pip, "--no-deps", "--only-binary=:all:", f"--dest={folder}", *options, wanted)
