"""Other people's code, copied unchanged from npm."""

from parlour import npm
from parlour.project import Files

PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
# The rest of PyScript is its editor, terminal and other plugins, which pyscript.toml turns off.
PYSCRIPT_FILES = ("core.js", "core-*.js", "toml-*.js", "error-*.js")


def runtime() -> Files:
    pyodide, pyscript = npm.package("pyodide"), npm.package("@pyscript/core") / "dist"
    return {f"pyodide/{name}": (pyodide / name).read_bytes() for name in PYODIDE_FILES} | {
        f"pyscript/{path.name}": path.read_bytes()
        for pattern in PYSCRIPT_FILES
        for path in pyscript.glob(pattern)
    }
