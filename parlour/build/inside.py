"""The build steps that run inside Pyodide, since only its own Python can compile for it."""

import ast
import importlib
import marshal
import sys
import warnings
from contextlib import suppress
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER

# Flags that mark bytecode as never to be checked against a source, and room for the hash.
UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
OURS = ("core/", "games/")


def compile_archive(source: str, target: str) -> None:
    """Copy a zip archive, with bytecode in place of each Python source."""
    import zipfile  # Here, or `modules_run_by` would count it.

    warnings.simplefilter("ignore", SyntaxWarning)
    with zipfile.ZipFile(source) as sources, zipfile.ZipFile(target, "w") as compiled:
        for name in sources.namelist():
            content = sources.read(name)
            if name.endswith(".py"):
                name, content = f"{name}c", UNCHECKED_HEADER + _compiled(name, content)
            compiled.writestr(name, content)


def _compiled(path: str, source: bytes) -> bytes:
    """Without docstrings. Ours keeps its assertions, and loses its functions' annotations."""
    if not path.startswith(OURS):
        return marshal.dumps(compile(source, path, "exec", dont_inherit=True, optimize=2))
    tree = ast.parse(source, path)
    for node in ast.walk(tree):
        match node:
            case ast.arg():
                node.annotation = None
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                node.returns = None
                _drop_docstring(node)
            case ast.Module():
                _drop_docstring(node)
            case ast.ClassDef(body=[ast.Expr(ast.Constant(str()) as docstring), *_]):
                docstring.value = "-"  # A dataclass with none spends time on making one up.
    return marshal.dumps(compile(tree, path, "exec", dont_inherit=True))


def _drop_docstring(node: ast.FunctionDef | ast.AsyncFunctionDef | ast.Module) -> None:
    if ast.get_docstring(node) is not None:
        node.body[0] = ast.copy_location(ast.Pass(), node.body[0])


def modules_run_by(*stages: list[str]) -> list[list[str]]:
    """The library's modules that have run once Pyodide has started and imported each stage."""
    deferred, found = sys.modules["deferred"], []
    deferred.finish()
    for names in stages:
        for name in names:
            with suppress(ImportError):  # Not a module, or one that needs a browser.
                module = importlib.import_module(name)
                if name in deferred.waiting:
                    deferred.run(module)
        run = {*sys.modules, *names} - deferred.waiting
        run -= {"importlib._bootstrap", "importlib._bootstrap_external"}
        found.append(sorted(name for name in run if not FrozenImporter.find_spec(name)))
    return found
