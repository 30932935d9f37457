"""The pinned npm packages. `npm ci` checks each against the hash in package-lock.json."""

import json
import shutil
from pathlib import Path

from parlour import cache, programs
from parlour.project import ROOT

PINS = ("package.json", "package-lock.json")


def package(name: str) -> Path:
    """The folder of an installed package. The first call fetches them all."""
    key = cache.digest(*((ROOT / pins).read_bytes() for pins in PINS))
    return cache.entry(f"npm-{key}", _install) / "node_modules" / name


def version(name: str) -> str:
    return str(json.loads((ROOT / "package.json").read_bytes())["dependencies"][name])


def _install(folder: Path) -> None:
    npm = programs.node_program("npm")
    programs.say("Fetching PyScript, Pyodide, fonts and icons from npm (once)...")
    for pins in PINS:
        shutil.copyfile(ROOT / pins, folder / pins)
    options = ("--ignore-scripts", "--no-audit", "--no-fund")
    programs.run("fetch the npm packages", npm, "ci", *options, cwd=folder)
