"""Shipped in the library's first part, where Python runs it before Pyodide's own modules load."""

import gc
import sys
from importlib.machinery import PathFinder
from importlib.util import LazyLoader, module_from_spec
from zipimport import zipimporter

# Start-up makes many objects and almost no garbage. core/web/library.py turns this on again.
gc.disable()


def _file_name(importer: zipimporter, module: str) -> str:
    stem = f"{importer.archive}/{importer.prefix}{module.rpartition('.')[2]}"
    return stem + ("/__init__.pyc" if importer.is_package(module) else ".pyc")


# To learn a module's file name, zipimport loads its code, and so loads everything twice.
# Our archives hold only bytecode, so the name is known without that.
zipimporter.get_filename = _file_name  # type: ignore[method-assign, assignment]

# Pyodide imports shutil, which loads these just to see if they exist. library.py lets them back in.
sys.modules.update(dict.fromkeys(["bz2", "lzma", "compression.zstd"]))  # type: ignore[arg-type]

# `traceback` imports this module, which is slow to load and only colours text for a terminal.
if (spec := PathFinder.find_spec("_colorize")) and spec.loader:
    spec.loader = LazyLoader(spec.loader)
    sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(sys.modules[spec.name])
