"""Calling a Python function under Pyodide in Node: the browser's interpreter, with no browser."""

import json
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from parlour import npm, programs
from parlour.errors import CommandError
from parlour.project import PACKAGE


def call(function: str, *args: object, mounts: Mapping[str, Path], library: Path | None) -> Any:
    """The result of "module:function" in a fresh interpreter. Data travels as JSON.

    `mounts` gives folders of this machine their paths inside Pyodide; modules are imported from
    them. `library` is a standard library to use in place of Pyodide's own. What the function
    prints goes to the terminal, and `time.process_time` is Node's CPU time.
    """
    pyodide = npm.package("pyodide")
    request = {
        "pyodide": str(pyodide / "pyodide.mjs"),
        "library": str(library or pyodide / "python_stdlib.zip"),
        "mounts": {inside: str(folder) for inside, folder in mounts.items()},
        "call": json.dumps([list(mounts), *function.split(":"), args]),
    }
    with tempfile.TemporaryDirectory() as scratch:
        asked, answered = Path(scratch, "request.json"), Path(scratch, "answer.json")
        asked.write_text(json.dumps(request), encoding="utf-8")
        node = programs.node_program("node")
        subprocess.run([node, PACKAGE / "node.mjs", asked, answered], stdin=subprocess.DEVNULL)
        if not answered.exists():
            raise CommandError(
                f"{function} failed under Pyodide, which needs Node.js 20 or later. "
                "The cause is printed above."
            )
        return json.loads(answered.read_bytes())
