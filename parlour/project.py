"""Where the site's sources are: around this package in a checkout, inside it once installed."""

from collections.abc import Iterator
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
IS_CHECKOUT = not (PACKAGE / "site").is_dir()
ROOT = PACKAGE.parent if IS_CHECKOUT else PACKAGE / "site"
LOCALE = ROOT / "locale"
SOURCE_FOLDERS = (ROOT / "core", ROOT / "games", ROOT / "static", LOCALE)
GENERATED = ROOT / "static" / "build"

Files = dict[str, bytes]
"""File contents by relative path, written with forward slashes."""


def walk(folder: Path) -> Iterator[Path]:
    """The files under `folder` in name order, less generated and hidden ones and backups."""
    for path in sorted(folder.iterdir()):
        if path.name.startswith((".", "#", "__pycache__")) or path.name.endswith("~"):
            continue
        if path.is_file():
            yield path
        elif path.is_dir() and path != GENERATED:
            yield from walk(path)


def read_tree(folder: Path, prefix: str = "") -> Files:
    return {
        prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in walk(folder)
    }


def write_tree(folder: Path, files: Files) -> None:
    """Write the files that differ from what is there, in the order given."""
    for name, content in files.items():
        path = folder / name
        if not path.is_file() or path.read_bytes() != content:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
