"""The importer for bundles of bytecode. Python runs this before Pyodide's own modules load.

A bundle is a marshalled dict of file contents by path. Importing from one costs a lookup, where
zipimport's parsing and file reads would cost three times as much as loading the code itself.
"""

import gc
import marshal
import sys
from importlib import machinery

TYPE_CHECKING = False  # Nothing more can be imported yet.
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any

HEADER = 16
"""The bytes of a .pyc file that come before its code."""

files: dict[str, bytes] = {}


def add_download(bundle: "Any") -> None:
    """Take a bundle from a JavaScript array."""
    files.update(marshal.loads(bundle.to_bytes()))


class BundleImporter:
    def find_spec(
        self, name: str, path: object = None, target: object = None
    ) -> machinery.ModuleSpec | None:
        stem = name.replace(".", "/")
        for file, is_package in ((f"{stem}.pyc", False), (f"{stem}/__init__.pyc", True)):
            if file in files:
                spec = machinery.ModuleSpec(name, self, origin=file, is_package=is_package)  # type: ignore[arg-type]
                spec.has_location = True
                return spec
        return None

    def create_module(self, spec: machinery.ModuleSpec) -> None:
        return None

    def exec_module(self, module: "ModuleType") -> None:
        exec(marshal.loads(memoryview(files[str(module.__file__)])[HEADER:]), vars(module))


# Start-up makes many objects and almost no garbage. core/web/runtime/stdlib.py turns this on again.
gc.disable()

files.update(marshal.loads(__spec__.loader.get_data("library.bundle")))  # type: ignore[union-attr]
sys.meta_path.insert(sys.meta_path.index(machinery.PathFinder), BundleImporter())
sys.meta_path.insert(0, __import__("deferred").Deferrer())
