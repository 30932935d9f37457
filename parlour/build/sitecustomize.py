"""Shipped in the library's first part, where Python runs it before Pyodide's own modules load."""

import gc
import sys
from importlib.machinery import PathFinder
from importlib.util import LazyLoader, module_from_spec

# Start-up makes many objects and almost no garbage. core/web/library.py turns this on again.
gc.disable()

# `traceback` imports this module, which is slow to load and only colours text for a terminal.
if (spec := PathFinder.find_spec("_colorize")) and spec.loader:
    spec.loader = LazyLoader(spec.loader)
    sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(sys.modules[spec.name])
