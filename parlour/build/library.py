"""The standard library in parts: one that starts the interpreter, and the rest on demand.

The first part is whatever Pyodide loads plus whatever our sources import, so it needs no upkeep.
core/web/library.py fetches another part when a module in it is first imported.
"""

import json
import sys
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from parlour import cache
from parlour.build import archives, bytecode
from parlour.project import Files, read_tree, write_tree

START = "start"


def parts(sources_import: Iterable[str]) -> Files:
    """An archive for each part, given the names that our sources import."""
    whole = archives.unpack(bytecode.whole_library().read_bytes())
    modules = {_module(path) for path in whole} | sys.stdlib_module_names
    pyscript = [_module(path) for path in whole if path.startswith("pyscript/")]
    wanted = sorted(modules.intersection(sources_import) | {"html", *pyscript})

    def make(folder: Path) -> None:
        write_tree(folder, _split(whole, bytecode.modules_loaded_by(wanted) | set(wanted)))

    key = cache.digest(bytecode.compiler_key(), Path(__file__).read_bytes(), *wanted)
    return read_tree(cache.entry(f"library-parts-{key}", make))


def _split(whole: Files, at_start: set[str]) -> Files:
    split: defaultdict[str, Files] = defaultdict(dict)
    later: dict[str, str] = {}
    for path, content in whole.items():
        module = _module(path)
        if module in at_start:
            part = START
        else:
            # GitHub Pages drops names that begin with an underscore, unless told otherwise.
            part = later[module] = path.split("/")[0].strip("_") if "/" in path else "modules"
        split[part][path] = content
    split[START]["later.json"] = json.dumps(later).encode()
    return {f"{part}.zip": archives.pack(files) for part, files in split.items()}


def _module(path: str) -> str:
    return path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
