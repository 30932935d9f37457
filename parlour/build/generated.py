"""Everything under static/build/."""

import json
from collections.abc import Sequence

from parlour import cache, dependencies, games, pillow
from parlour.build import artwork, cards, code, languages, licences, sources, stdlib, vendor
from parlour.project import GENERATED, IS_CHECKOUT, ROOT, Files, read_tree, walk, write_tree

# The large files that the loader waits for. Their sizes scale its progress bar.
START_FILES = ("pyodide/pyodide.asm.wasm", "library/start.pack", "code/core.pack")
FIRST_MODULES = (
    "core.web.app",
    "core.web.home.screen",
    "core.web.runtime.offline",
    "core.web.runtime.worker_main",
)
"""With each game's screen, these import all that a first screen needs."""


def generate(examples: Sequence[str] = ()) -> Files:
    """Make the generated files. A checkout also gets them on disk, so any server can serve it."""
    declared = games.declared(examples)
    ours = read_tree(ROOT / "core", "core/") | read_tree(ROOT / "games", "games/")
    for name in examples:
        ours |= read_tree(ROOT / "examples" / name, f"games/{name}/")
    for game in declared:  # The page has these already.
        for name in "game.toml", "card.css", game.picture:
            ours.pop(f"games/{game.name}/{name}", None)
    mentions = sources.mentions(ours)
    first = sources.imported_with(
        [*FIRST_MODULES, *(f"games.{g.name}.screen" for g in declared)], ours
    )
    packages = dependencies.site_files()
    files = {
        **vendor.runtime(),
        **under("library/", stdlib.parts(first, mentions.imports)),
        **under("library/", packages),
        **under("code/", code.packed(ours)),
        **under("pictures/", pillow.site_files()),
        **under("cards/", cards.files(declared)),
        **under("languages/", languages.files()),
        **artwork.fonts(),
        **artwork.emoji(mentions.strings),
        "icons.svg": artwork.icon_sprite(ours),
        "css/site.css": artwork.stylesheet() + cards.style(declared),
        "licences.txt": licences.text(),
    }
    contents = {
        "generated": sorted({name.split("/")[0] for name in files}),
        "games": code.packages_by_game(ours),
        "dependencies": [name.removesuffix(".zip") for name in packages],
        "lock": vendor.lock(),
        "pyscript": [name for name in files if name.startswith("pyscript/")],
        "sizes": {name: len(files[name]) for name in START_FILES},
    }
    files["contents.js"] = f"export default {json.dumps(contents, indent=2)};\n".encode()
    if IS_CHECKOUT and not examples:
        _mirror(files)
    return files


def under(folder: str, files: Files) -> Files:
    return {folder + name: content for name, content in files.items()}


def _mirror(files: Files) -> None:
    with cache.locked("mirror"):
        write_tree(GENERATED, files)
        for path in walk(GENERATED):
            if path.relative_to(GENERATED).as_posix() not in files:
                path.unlink()
