"""The standard library in parts: one that starts the interpreter, and the rest on demand.

The first part is whatever runs when Pyodide starts and our first screens are imported, so it needs
no upkeep. core/web/runtime/stdlib.py fetches another part when a module in it is first imported.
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
DEFERRED = Path(__file__).with_name("deferred.py")
BEFORE_CUSTOMISER = {"encodings", "encodings.aliases", "encodings.utf_8", "importlib"}
FOR_ERRORS = {"_colorize"}
"""A failed download must be reported without another."""


def parts(at_start: Iterable[str], anywhere: Iterable[str]) -> Files:
    """An archive for each part, given what our sources import for a first screen, and at all."""
    whole = archives.unpack(bytecode.whole_library().read_bytes())
    modules = {_module(path) for path in whole} | sys.stdlib_module_names
    stages = [sorted(modules.intersection(names)) for names in ({*at_start, *FOR_ERRORS}, anywhere)]

    def make(folder: Path) -> None:
        ours = bytecode.compiled({path.name: path.read_bytes() for path in (CUSTOMISER, DEFERRED)})
        first, used = bytecode.modules_run_by(_start_archive(whole | ours), *stages)
        write_tree(folder, _split(whole | ours, first, used))

    recipe = [
        Path(path).read_bytes() for path in (__file__, archives.__file__, CUSTOMISER, DEFERRED)
    ]
    key = cache.digest(bytecode.compiler_key(), *recipe, json.dumps(stages))
    return read_tree(cache.entry(f"library-parts-{key}", make))


def _split(whole: Files, first: set[str], used: set[str]) -> Files:
    start: Files = {}
    rest: defaultdict[str, Files] = defaultdict(dict)
    later: dict[str, str] = {}
    for path, content in whole.items():
        module = _module(path)
        if module in first | BEFORE_CUSTOMISER:
            start[path] = content
        else:
            # Reading a file in an old encoding is a likely need, so it has a small part too.
            part = "used" if module in used else "encodings" if "encodings/" in path else "rest"
            later[module], rest[part][path] = part, content
    start["later.json"] = json.dumps(later, separators=(",", ":")).encode()
    packed = {f"{part}.zip": archives.pack(files) for part, files in rest.items()}
    archive = archives.pack(_start_archive(start), zipfile.ZIP_STORED)
    return packed | {"start.pack": archives.solid(archive)}


def _start_archive(files: Files) -> Files:
    """What Python needs to reach our importer, and the bundle that this then imports from."""
    early = {path for path in files if _module(path) in {*BEFORE_CUSTOMISER, CUSTOMISER.stem}}
    bundle = archives.bundle({path: files[path] for path in files.keys() - early})
    return {path: files[path] for path in early} | {"library.bundle": bundle}


def _module(path: str) -> str:
    return path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
