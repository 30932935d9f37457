"""Pure-Python packages: those that pyproject.toml pins for the site's file readers, and Babel."""

import sys
import tomllib
from pathlib import Path

from parlour import cache, programs
from parlour.build import archives, bytecode
from parlour.project import ROOT, Files, write_tree

BABEL = "babel==2.19.0"  # as in requirements-dev.txt


def pins() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return list(project["dependencies"])


def site_files() -> Files:
    """A compiled archive for each, under the name by which it is imported."""
    files = {}
    for pin in pins():
        code = {path: content for path, content in _wheel(pin).items() if ".dist-info/" not in path}
        [package] = {path.partition("/")[0] for path in code}
        files[f"{package}.zip"] = archives.pack(bytecode.compiled(code))
    return files


def unpacked() -> Path:
    """A folder to import them from, for Pyodide outside the browser."""

    def unpack(folder: Path) -> None:
        for pin in pins():
            write_tree(folder, _wheel(pin))

    return cache.entry(f"dependencies-{cache.digest(*pins())}", unpack)


def provide_babel() -> None:
    """Make it importable. It reads the translations, and is not shipped."""
    folder = cache.entry(f"babel-{cache.digest(BABEL)}", lambda to: write_tree(to, _wheel(BABEL)))
    sys.path.insert(0, str(folder))


def licences() -> dict[str, str]:
    """Each one's terms, by its name and version."""
    return {
        pin.replace("==", " "): "\n".join(
            content.decode()
            for path, content in _wheel(pin).items()
            if ".dist-info/" in path and "LICEN" in path
        )
        for pin in pins()
    }


def _wheel(pin: str) -> Files:
    def fetch(folder: Path) -> None:
        programs.say(f"Fetching {pin} (once)...")
        purpose = f"fetch {pin} (Debian and Ubuntu need python3-pip for that)"
        programs.pip_download(purpose, pin, folder, "--platform=any", "--implementation=py")

    [wheel] = cache.entry(f"wheel-{cache.digest(pin)}", fetch).glob("*.whl")
    return archives.unpack(wheel.read_bytes())
