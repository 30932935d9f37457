"""Our Python on the interpreter that players get: Pyodide, here in Node."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from parlour import dependencies, node
from parlour.build import bytecode
from parlour.project import ROOT


def in_pyodide(function: Callable[..., object] | str, *args: object, root: Path = ROOT) -> Any:
    """What a module-level function, or "module:function", returns in a fresh Pyodide.

    Arguments and result travel as JSON, so tuples arrive as lists. The function's module is
    imported there, so at its top it must not import Playwright or anything else from outside the
    project. Starting takes a second or two: do many cases in one call and time them inside, with
    `time.process_time` for CPU time or `time.perf_counter` for the wall clock. The code is
    that of the checkout at `root`.
    """
    if not isinstance(function, str):
        function = f"{function.__module__}:{function.__name__}"
    mounts = {"/project": root, "/dependencies": dependencies.unpacked()}
    return node.call(function, *args, mounts=mounts, library=bytecode.whole_library())
