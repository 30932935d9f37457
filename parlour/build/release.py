"""The whole site as one release.

A release is named by a hash of its contents, and its static/ folder moves to static/<name>/. An
address then never changes its meaning, so no cache can mix two releases.
"""

import re
import shutil
from pathlib import Path

from parlour import cache
from parlour.build.generated import generate, under
from parlour.errors import CommandError
from parlour.project import ROOT, Files, read_tree, write_tree

TOP_FILES = ("pyscript.toml", "index.html")
STATIC_FOLDER = re.compile(r"static/[0-9a-f]{16}/")


def assemble() -> Files:
    """The site's files, each after those that it refers to."""
    static = read_tree(ROOT / "static") | under("build/", generate())
    top = {name: (ROOT / name).read_bytes() for name in TOP_FILES}
    release = cache.digest(*(part for file in sorted((static | top).items()) for part in file))
    files = under(f"static/{release}/", static) | {".nojekyll": b""}
    return files | {name: _point_at(release, content) for name, content in top.items()}


def write(files: Files, out: Path) -> None:
    """Put a release into a folder, in place of any earlier one. Other files there are left."""
    earlier = [path for path in out.glob("static/*") if STATIC_FOLDER.match(f"static/{path.name}/")]
    if any(out.resolve().is_relative_to(ROOT / folder) for folder in ("static", "core", "games")):
        raise CommandError(f"{out} is among the site's sources. Choose a folder outside them.")
    if not earlier and (taken := [name for name in TOP_FILES if (out / name).exists()]):
        raise CommandError(
            f"{out / taken[-1]} is not from an earlier build, and would be overwritten. "
            "Choose an empty folder."
        )
    try:
        write_tree(out, files)
        for folder in earlier:
            if f"static/{folder.name}/js/loader.js" not in files:
                shutil.rmtree(folder)
    except OSError as error:
        raise CommandError(f"The site cannot be written to {out}: {error.strerror}.") from error


def _point_at(release: str, content: bytes) -> bytes:
    text = re.sub(r"""(?<=["'\s(])(\./)?static/""", rf"\1static/{release}/", content.decode())
    return text.replace('="pyscript.toml"', f'="pyscript.toml?{release}"').encode()
