"""The build steps that run inside Pyodide, since only its own Python can compile for it."""

import importlib
import marshal
import sys
import warnings
import zipfile
from contextlib import suppress
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER

# Flags that mark bytecode as never to be checked against a source, and room for the hash.
UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def compile_archive(source: str, target: str, keep_docs: list[str]) -> None:
    """Copy a zip archive, with bytecode in place of each Python source.

    Docstrings and assertions are dropped, but for files whose paths begin as one of `keep_docs`.
    """
    warnings.simplefilter("ignore", SyntaxWarning)
    with zipfile.ZipFile(source) as sources, zipfile.ZipFile(target, "w") as compiled:
        for name in sources.namelist():
            content = sources.read(name)
            if name.endswith(".py"):
                optimize = 0 if name.startswith(tuple(keep_docs)) else 2
                code = compile(content, name, "exec", dont_inherit=True, optimize=optimize)
                name, content = f"{name}c", UNCHECKED_HEADER + marshal.dumps(code)
            compiled.writestr(name, content)


def modules_loaded_by(names: list[str]) -> list[str]:
    """The modules read from the library when Pyodide starts and then imports `names`."""
    for name in names:
        with suppress(ImportError):  # Not a module, or one that needs a browser.
            importlib.import_module(name)
    loaded = {*sys.modules, *names} - {"importlib._bootstrap", "importlib._bootstrap_external"}
    return sorted(name for name in loaded if not FrozenImporter.find_spec(name))
