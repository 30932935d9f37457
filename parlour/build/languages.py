"""Each translation as two files: a small one for the page before Python, and one for Python."""

import json
from collections.abc import Mapping
from pathlib import Path

from parlour import cache, dependencies
from parlour.build import archives
from parlour.project import LOCALE, PACKAGE, Files, read_tree, write_tree


def files() -> Files:
    def make(folder: Path) -> None:
        dependencies.provide_babel()
        from parlour import translations

        template = translations.read(translations.TEMPLATE)
        for path in translations.paths():
            compiled = translations.compiled(translations.read(path), template)
            write_tree(folder, packed(path.stem.replace("_", "-"), *compiled))

    recipe = [path.read_bytes() for path in (Path(__file__), PACKAGE / "translations.py")]
    sources = [part for file in read_tree(LOCALE).items() for part in file]
    return read_tree(cache.entry(f"languages-{cache.digest(*recipe, *sources)}", make))


def packed(tag: str, page: Mapping[str, str], python: Mapping[str, object]) -> Files:
    return {f"{tag}.json": _json(page), f"{tag}.pack": archives.solid(_json(python))}


def _json(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"), sort_keys=True).encode()
