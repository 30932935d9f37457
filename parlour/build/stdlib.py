"""The standard library in parts: one that starts the interpreter, and the rest on demand.

The first part is whatever Pyodide loads plus whatever our sources import, so it needs no upkeep.
core/web/runtime/stdlib.py fetches another part when a module in it is first imported.
"""

import json
import sys
import zipfile
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from parlour import cache
from parlour.build import archives, bytecode
from parlour.project import Files, read_tree, write_tree

CUSTOMISER = Path(__file__).with_name("sitecustomize.py")
BEFORE_CUSTOMISER = {"encodings", "encodings.aliases", "encodings.utf_8", "importlib"}


def parts(sources_import: Iterable[str]) -> Files:
    """An archive for each part, given the names that our sources import."""
    whole = archives.unpack(bytecode.whole_library().read_bytes())
    modules = {_module(path) for path in whole} | sys.stdlib_module_names
    pyscript = [_module(path) for path in whole if path.startswith("pyscript/")]
    wanted = sorted(modules.intersection(sources_import) | {"html", *pyscript})

    def make(folder: Path) -> None:
        write_tree(folder, _split(whole, bytecode.modules_loaded_by(wanted)))

    recipe = [Path(path).read_bytes() for path in (__file__, archives.__file__, CUSTOMISER)]
    key = cache.digest(bytecode.compiler_key(), *recipe, *wanted)
    return read_tree(cache.entry(f"library-parts-{key}", make))


def _split(whole: Files, at_start: set[str]) -> Files:
    boot = bytecode.compiled({CUSTOMISER.name: CUSTOMISER.read_bytes()})
    start: Files = {}
    rest: defaultdict[str, Files] = defaultdict(dict)
    later: dict[str, str] = {}
    for path, content in whole.items():
        module = _module(path)
        if module in BEFORE_CUSTOMISER:
            boot[path] = content
        elif module in at_start:
            start[path] = content
        else:
            # Reading a file in an old encoding is the likeliest need, so it has a small part.
            part = later[module] = "encodings" if path.startswith("encodings/") else "rest"
            rest[part][path] = content
    start["later.json"] = json.dumps(later).encode()
    packed = {f"{part}.zip": archives.pack(files) for part, files in rest.items()}
    boot["library.bundle"] = archives.bundle(start)
    return packed | {"start.pack": archives.solid(archives.pack(boot, zipfile.ZIP_STORED))}


def _module(path: str) -> str:
    return path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
