"""Other people's code, copied unchanged from npm."""

import json
import re

from parlour import npm
from parlour.project import Files

PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
# The rest of PyScript is its editor, terminal and other plugins, which pyscript.toml turns off.
PYSCRIPT_IMPORT = re.compile(rb'"\./((?:core|toml|error)-[\w-]+\.js)"')


def runtime() -> Files:
    pyodide, pyscript = npm.package("pyodide"), npm.package("@pyscript/core") / "dist"
    files = {f"pyodide/{name}": (pyodide / name).read_bytes() for name in PYODIDE_FILES}
    needed = ["core.js"]
    for name in needed:
        script = files[f"pyscript/{name}"] = (pyscript / name).read_bytes()
        needed += sorted({each.decode() for each in PYSCRIPT_IMPORT.findall(script)} - {*needed})
    return files


def lock() -> dict[str, object]:
    """Pyodide's lock without its packages, since the site serves its own wheels by address."""
    whole = json.loads((npm.package("pyodide") / "pyodide-lock.json").read_bytes())
    return {"info": whole["info"], "packages": {}}
