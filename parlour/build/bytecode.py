"""Python compiled ahead of time. Compiling in the browser is most of a stock page's start-up."""

import json
import tempfile
import zipfile
from pathlib import Path
from typing import Any

from parlour import cache, node, npm, programs
from parlour.build import archives
from parlour.project import PACKAGE, Files


def whole_library() -> Path:
    """An archive of Pyodide's standard library and PyScript's package, compiled."""

    def make(folder: Path) -> None:
        programs.say("Compiling Python's standard library for the browser (once)...")
        sources = archives.unpack((npm.package("pyodide") / "python_stdlib.zip").read_bytes())
        compiled = _compile(sources | _pyscript_sources(), library=None)
        (folder / "library.zip").write_bytes(archives.pack(compiled, zipfile.ZIP_STORED))

    return cache.entry(f"library-{compiler_key()}", make) / "library.zip"


def compiled(files: Files) -> Files:
    """The files with bytecode in place of each source. Only what is new is compiled."""
    store = cache.entry(f"bytecode-{compiler_key()}", lambda folder: None)
    kept = {name: store / cache.digest(name, files[name]) for name in files if name.endswith(".py")}
    if new := {name: files[name] for name, path in kept.items() if not path.exists()}:
        for name, code in _compile(new, whole_library()).items():
            # Another build may be reading, so a file appears whole or not at all.
            with tempfile.NamedTemporaryFile(dir=store, delete=False) as draft:
                draft.write(code)
            Path(draft.name).replace(kept[name.removesuffix("c")])
    others = {name: content for name, content in files.items() if name not in kept}
    return others | {f"{name}c": path.read_bytes() for name, path in kept.items()}


def modules_run_by(library: Files, *stages: list[str]) -> list[set[str]]:
    """What has run from this library after start-up and the imports of each stage."""
    with tempfile.TemporaryDirectory() as scratch:
        (path := Path(scratch, "library.zip")).write_bytes(
            archives.pack(library, zipfile.ZIP_STORED)
        )
        return [set(names) for names in _inside("modules_run_by", *stages, library=path)]


def compiler_key() -> str:
    recipe = [(PACKAGE / name).read_bytes() for name in ("build/inside.py", "node.mjs")]
    return cache.digest(npm.version("pyodide"), npm.version("@pyscript/core"), *recipe)


def _compile(sources: Files, library: Path | None) -> Files:
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        (work / "in.zip").write_bytes(archives.pack(sources, zipfile.ZIP_STORED))
        _inside(
            "compile_archive", "/scratch/in.zip", "/scratch/out.zip", library=library, work=work
        )
        return archives.unpack((work / "out.zip").read_bytes())


def _inside(step: str, *args: object, library: Path | None, work: Path | None = None) -> Any:
    mounts = {"/steps": PACKAGE / "build"} | ({"/scratch": work} if work else {})
    return node.call(f"inside:{step}", *args, mounts=mounts, library=library)


def _pyscript_sources() -> Files:
    """The `pyscript` package, exactly as PyScript writes it into the interpreter on every load."""
    script = (npm.package("@pyscript/core") / "src/stdlib/pyscript.js").read_text("utf-8")
    sources = json.loads(script[script.index("{") : script.rindex("}") + 1])["pyscript"]
    return {f"pyscript/{name}": source.encode() for name, source in sources.items()}
