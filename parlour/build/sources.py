"""What our Python sources ask of the build, read from their syntax trees."""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from parlour.errors import CommandError
from parlour.project import Files


@dataclass(frozen=True)
class Mentions:
    imports: frozenset[str]
    """Dotted names. `from a import b` gives both a and a.b, since b may be a module."""
    strings: frozenset[str]
    at_top: frozenset[str]
    """The imports that run as soon as the module does."""


def mentions(files: Files) -> Mentions:
    found = [_read(name, content) for name, content in files.items() if name.endswith(".py")]
    return Mentions(
        imports=frozenset(name for each in found for name in each.imports),
        strings=frozenset(text for each in found for text in each.strings),
        at_top=frozenset(name for each in found for name in each.at_top),
    )


def imported_with(entries: Iterable[str], files: Files) -> set[str]:
    """These modules and all that importing them imports, as far as the sources tell."""
    found, waiting = set(), list(entries)
    while waiting:
        if (name := waiting.pop()) and name not in found:
            found.add(name)
            waiting.append(name.rpartition(".")[0])
            stem = name.replace(".", "/")
            for path in {f"{stem}.py", f"{stem}/__init__.py"} & files.keys():
                waiting += _read(path, files[path]).at_top
    return found


@lru_cache(maxsize=2048)
def _read(path: str, source: bytes) -> Mentions:
    try:
        tree = ast.parse(source, path)
    except SyntaxError as error:
        raise CommandError(f"{path}, line {error.lineno}: {error.msg}") from error
    nodes = list(ast.walk(tree))
    constants = (node.value for node in nodes if isinstance(node, ast.Constant))
    return Mentions(
        imports=frozenset(_imports(path, nodes)),
        strings=frozenset(value for value in constants if isinstance(value, str)),
        at_top=frozenset(_imports(path, tree.body)),
    )


def _imports(path: str, nodes: Iterable[ast.AST]) -> Iterator[str]:
    for node in nodes:
        match node:
            case ast.Import(names=names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(module=module, names=names, level=level):
                parents = path.split("/")[:-level] if level else []
                origin = ".".join([*parents, module] if module else parents)
                yield from (origin, *(f"{origin}.{alias.name}" for alias in names))
