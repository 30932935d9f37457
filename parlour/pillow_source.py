"""Runs pillow_build.sh, for machines that reach the package registries but not Pyodide's CDN."""

import shutil
import subprocess
from collections import deque
from pathlib import Path

from parlour import cache, npm, programs
from parlour.errors import CommandError
from parlour.project import PACKAGE

SCRIPT = PACKAGE / "pillow_build.sh"
TOOLS = ("apt-get", "bash", "cmake", "dpkg-source", "make", "micromamba", "nice")
STEP = "== "

# Runs its arguments until its input closes, as that does however our own process ends. A build
# that outlived us would go on writing after our lock on the cache had gone.
TETHER = '(read -r _; kill 0) <&0 >/dev/null 2>&1 & exec nice bash "$@" </dev/null'


def missing_tools() -> list[str]:
    return [tool for tool in TOOLS if not shutil.which(tool)]


def build(wheel: Path) -> None:
    """Make the wheel, naming each step. The 3 GB of tools stay only if it does not finish."""
    work = cache.folder() / f"building-{wheel.stem}"
    last_words: deque[str] = deque(maxlen=25)
    with subprocess.Popen(
        ["bash", "-c", TETHER, "tether", SCRIPT, npm.package("pyodide"), work, wheel],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        start_new_session=True,
    ) as script:
        for line in script.stdout or ():
            last_words.append(line)
            if line.startswith(STEP):
                programs.say(f"Building Pillow: {line.removeprefix(STEP).strip()}...")
        script.wait()
    if script.returncode or not wheel.exists():
        raise CommandError(f"Could not build Pillow in {work}:\n{''.join(last_words).rstrip()}")
    shutil.rmtree(work, ignore_errors=True)
