"""The build steps that run inside Pyodide, since only its own Python can compile for it."""

import importlib
import marshal
import sys
import warnings
import zipfile
from contextlib import suppress
from importlib.util import MAGIC_NUMBER

# Flags that mark bytecode as never to be checked against a source, and room for the hash.
UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def compile_archive(source: str, target: str) -> None:
    """Copy a zip archive, with bytecode in place of each Python source."""
    warnings.simplefilter("ignore", SyntaxWarning)
    with zipfile.ZipFile(source) as sources, zipfile.ZipFile(target, "w") as compiled:
        for name in sources.namelist():
            content = sources.read(name)
            if name.endswith(".py"):
                code = compile(content, name, "exec", dont_inherit=True)
                name, content = f"{name}c", UNCHECKED_HEADER + marshal.dumps(code)
            compiled.writestr(name, content)


def modules_loaded_by(names: list[str]) -> list[str]:
    """Every module that is loaded once Pyodide has started and `names` are imported."""
    for name in names:
        with suppress(ImportError):  # Not a module, or one that needs a browser.
            importlib.import_module(name)
    return sorted(sys.modules)
