"""What our Python sources ask of the build, read from their syntax trees."""

import ast
from dataclasses import dataclass
from functools import lru_cache

from parlour.errors import CommandError
from parlour.project import Files


@dataclass(frozen=True)
class Mentions:
    imports: frozenset[str]
    """Dotted names. `from a import b` gives both a and a.b, since b may be a module."""
    strings: frozenset[str]


def mentions(files: Files) -> Mentions:
    found = [_read(name, content) for name, content in files.items() if name.endswith(".py")]
    return Mentions(
        imports=frozenset(name for each in found for name in each.imports),
        strings=frozenset(text for each in found for text in each.strings),
    )


@lru_cache(maxsize=2048)
def _read(path: str, source: bytes) -> Mentions:
    try:
        tree = ast.parse(source, path)
    except SyntaxError as error:
        raise CommandError(f"{path}, line {error.lineno}: {error.msg}") from error
    imports: set[str] = set()
    strings: set[str] = set()
    for node in ast.walk(tree):
        match node:
            case ast.Constant(value=str(text)):
                strings.add(text)
            case ast.Import(names=names):
                imports.update(alias.name for alias in names)
            case ast.ImportFrom(module=module, names=names, level=level):
                parents = path.split("/")[:-level] if level else []
                origin = ".".join([*parents, module] if module else parents)
                imports.update([origin], (f"{origin}.{alias.name}" for alias in names))
    return Mentions(frozenset(imports), frozenset(strings))
