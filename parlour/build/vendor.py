"""Other people's code, copied from npm. Only the linker in Pyodide's script is changed."""

import json
import re

from parlour import npm
from parlour.errors import CommandError
from parlour.project import Files

PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
SCRIPT = "pyodide/pyodide.asm.mjs"
# The rest of PyScript is its editor, terminal and other plugins, which pyscript.toml turns off.
PYSCRIPT_IMPORT = re.compile(rb'"\./((?:core|toml|error)-[\w-]+\.js)"')

# At every start, Emscripten gives addresses to 8,500 exports and wraps 270 WebGL functions. Only a
# compiled package needs the first, so that waits for one. Nothing here needs the second.
LAZY_LINKING = {
    b"updateGOT(origExports);": (
        b"functionsInTableMap=new WeakMap;"
        b"Module.link=()=>{Module.link=null;"
        b"updateTableMap(0,wasmTable.length);updateGOT(origExports)};"
        b"for(var name in GOT)if(/^(emscripten_)?gl/.test(name))GOT[name].value=0;"
    ),
    b"var metadata=getDylinkMetadata(binary);": (
        b"Module.link?.();var metadata=getDylinkMetadata(binary);"
    ),
}


def runtime() -> Files:
    pyodide, pyscript = npm.package("pyodide"), npm.package("@pyscript/core") / "dist"
    files = {f"pyodide/{name}": (pyodide / name).read_bytes() for name in PYODIDE_FILES}
    files[SCRIPT] = linking_lazily(files[SCRIPT])
    needed = ["core.js"]
    for name in needed:
        script = files[f"pyscript/{name}"] = (pyscript / name).read_bytes()
        needed += sorted({each.decode() for each in PYSCRIPT_IMPORT.findall(script)} - {*needed})
    return files


def linking_lazily(script: bytes) -> bytes:
    for old, new in LAZY_LINKING.items():
        if script.count(old) != 1:
            raise CommandError(f"This Pyodide lacks {old.decode()} See docs/upgrading.md.")
        script = script.replace(old, new)
    return script


def lock() -> dict[str, object]:
    """Pyodide's lock without its packages, since the site serves its own wheels by address."""
    whole = json.loads((npm.package("pyodide") / "pyodide-lock.json").read_bytes())
    return {"info": whole["info"], "packages": {}}
