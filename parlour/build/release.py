"""The whole site as one release.

A release is named by a hash of its contents, and its static/ folder moves to static/<name>/. An
address then never changes its meaning, so no cache can mix two releases.
"""

import base64
import hashlib
import json
import re
import shutil
from collections.abc import Sequence
from html import escape
from pathlib import Path

from parlour import cache
from parlour.build import cards
from parlour.build.generated import generate, under
from parlour.errors import CommandError
from parlour.project import ROOT, SOURCE_FOLDERS, Files, read_tree, write_tree

TOP_FILES = ("manifest.webmanifest", "pyscript.toml", "index.html")
STYLE = "build/css/site.css"
STATIC_FOLDER = re.compile(r"static/[0-9a-f]{16}/")


def assemble(live: bool = False, examples: Sequence[str] = ()) -> Files:
    """The site's files. A `live` site asks the server before it falls back on its cache.

    Each of the `examples` is a folder of examples/ that is built in as one more game.
    """
    static = read_tree(ROOT / "static") | under("build/", generate(examples))
    return bundle({name: (ROOT / name).read_bytes() for name in TOP_FILES}, static, live)


def bundle(top: Files, static: Files, live: bool = False) -> Files:
    """Each file comes after those that it refers to, so they can be written out in order."""
    release = cache.digest(*(part for file in sorted((static | top).items()) for part in file))
    files = under(f"static/{release}/", dict(sorted(static.items())))
    top = top | {"index.html": _self_contained(top["index.html"], static, release)}
    files |= {name: _point_at(release, content) for name, content in top.items()}
    hashes = {
        _address(release, name): _integrity(content)
        for name, content in files.items()
        if name != "index.html"
    }
    listing = json.dumps({"name": release, "live": live, "files": hashes}, indent=2)
    worker = f"const RELEASE = {listing};\n\n".encode() + static["js/service-worker.js"]
    return files | {".nojekyll": b"", "sw.js": worker}


def published_at(address: str, files: Files) -> Files:
    """Most chat programs fetch a link's picture only from a whole address."""
    tag = b'<meta property="og:image" content="'
    folder = escape(address.rstrip("/") + "/").encode()
    return files | {"index.html": files["index.html"].replace(tag, tag + folder)}


def static_folder(files: Files) -> str:
    return next(found[0] for name in files if (found := STATIC_FOLDER.match(name)))


def write(files: Files, out: Path) -> None:
    """Put a release into a folder, in place of any earlier one. Other files there are left."""
    if any(out.resolve().is_relative_to(folder) for folder in SOURCE_FOLDERS):
        raise CommandError(f"{out} is among the site's sources. Choose a folder outside them.")
    earlier = [
        loader.parents[1]
        for loader in out.glob("static/*/js/loader.js")
        if STATIC_FOLDER.match(loader.relative_to(out).as_posix())
    ]
    taken = [name for name in files if name != ".nojekyll" and (out / name).exists()]
    if taken and not earlier:
        raise CommandError(
            f"{out / taken[-1]} is not from an earlier build, and would be overwritten. "
            "Choose an empty folder."
        )
    try:
        write_tree(out, files)
        for folder in earlier:
            if f"static/{folder.name}/" != static_folder(files):
                shutil.rmtree(folder)
    except OSError as error:
        raise CommandError(f"The site cannot be written to {out}: {error.strerror}.") from error


def _self_contained(page: bytes, static: Files, release: str) -> bytes:
    """With the style and cards that the first paint needs, and page.js, which explains failures."""
    style = static[STYLE].replace(b'url("../', b'url("static/build/css/../')
    for kind, reference, content in (
        ("script", '<script src="static/js/language.js"></script>', static["js/language.js"]),
        ("script", '<script src="static/js/page.js"></script>', static["js/page.js"]),
        ("script", '<script src="static/js/last-screen.js"></script>', static["js/last-screen.js"]),
        ("style", f'<link rel="stylesheet" href="static/{STYLE}">', style),
    ):
        text = content.decode().replace("\r\n", "\n")
        allowed = _integrity(_point_at(release, text.encode()))  # As it will be in the end.
        page = page.replace(f"{kind}-src ".encode(), f"{kind}-src '{allowed}' ".encode())
        page = page.replace(reference.encode(), f"<{kind}>{text}</{kind}>".encode())
    return cards.written_into(page, static)


def _point_at(release: str, content: bytes) -> bytes:
    text = re.sub(r"""(?<=["'\s(])(\./)?static/""", rf"\1static/{release}/", content.decode())
    return text.replace('="pyscript.toml"', f'="{_address(release, "pyscript.toml")}"').encode()


def _address(release: str, name: str) -> str:
    return f"{name}?{release}" if name == "pyscript.toml" else name


def _integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
