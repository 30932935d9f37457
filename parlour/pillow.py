"""Pillow for Pyodide, and the micropip that installs it: fetched or built once for each user."""

import hashlib
import json
import os
import sys
import threading
from pathlib import Path
from typing import NamedTuple

from parlour import cache, npm, pillow_source, programs
from parlour.build import archives, bytecode
from parlour.errors import CommandError
from parlour.project import Files

CDN = "https://cdn.jsdelivr.net/pyodide/v{version}/full/"
PATIENCE = 20  # seconds
# The wheel on PyPI has the same code as the one in Pyodide's lock, but other bytes.
MICROPIP_ON_PYPI = "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3"


class Wheel(NamedTuple):
    """An entry of Pyodide's lock."""

    file_name: str
    version: str
    sha256: str


def site_files() -> Files:
    """The decoders, for pictures/ in the site. The wheels are there once the cache has them."""
    libheif = npm.package("libheif-js") / "libheif-wasm" / "libheif-bundle.mjs"
    names = {package: wheel.file_name for package, wheel in _locked().items()}
    files = {"libheif.mjs": libheif.read_bytes(), "wheels.json": json.dumps(names).encode()}
    if folder := cache.finished(_entry_name()):
        files |= {name: (folder / name).read_bytes() for name in names.values()}
        files[names["micropip"]] = _precompiled(files[names["micropip"]])
    return files


def wait() -> None:
    """Return once the cache has both wheels, whichever process gets them."""
    if not cache.finished(_entry_name()):
        programs.say("Getting Pillow, which opens TIFF, PSD and other rarer pictures (once)...")
        cache.entry(_entry_name(), _fill)
        programs.say("Pillow is ready.")


def wait_for_build() -> None:
    try:
        wait()
    except CommandError as error:
        raise CommandError(
            f"{error}\nWith --without-pillow the site is built all the same, "
            "and cannot open TIFF, PSD and the like."
        ) from error


def get_in_background() -> threading.Thread:
    def get() -> None:
        try:
            wait()
        except CommandError as error:
            programs.say(f"{error}\nThe games work without it, and so do JPEG, PNG and HEIC.")

    thread = threading.Thread(target=get, daemon=True)
    thread.start()
    return thread


def _precompiled(wheel: bytes) -> bytes:
    """Compiling micropip in the browser would take longer than all else that a first TIFF needs."""
    return archives.pack(bytecode.compiled(archives.unpack(wheel)))


def _entry_name() -> str:
    return f"pillow-{cache.digest(*(wheel.sha256 for wheel in _locked().values()))}"


def _locked() -> dict[str, Wheel]:
    packages = json.loads((npm.package("pyodide") / "pyodide-lock.json").read_bytes())["packages"]
    return {
        name: Wheel(*(packages[name][field] for field in Wheel._fields))
        for name in ("micropip", "pillow")
    }


def _fill(folder: Path) -> None:
    wheels = _locked()
    try:
        for wheel in wheels.values():
            _download(wheel, folder)
    except CommandError as obstacle:
        if sys.platform != "linux":
            raise CommandError(f"Pillow could not be had. {obstacle}") from obstacle
        if missing := pillow_source.missing_tools():
            raise CommandError(
                f"Pillow could not be had. {obstacle}\nBuilding it from source needs Debian and "
                f"these programs: {', '.join(missing)}."
            ) from obstacle
        programs.say(f"{obstacle}\nBuilding Pillow from source instead, which takes a few minutes.")
        _fetch_from_pypi(wheels["micropip"], folder)
        pillow_source.build(folder / wheels["pillow"].file_name)


def _download(wheel: Wheel, folder: Path) -> None:
    if os.environ.get("PARLOUR_NO_CDN", "0") not in ("", "0"):
        raise CommandError("PARLOUR_NO_CDN rules out Pyodide's own wheel.")
    url = CDN.format(version=npm.version("pyodide")) + wheel.file_name
    python, abi, platform = wheel.file_name.removesuffix(".whl").split("-")[-3:]
    tags = (f"--implementation={python[:2]}", f"--abi={abi}", f"--platform={platform}")
    # pip brings its own certificates, which python.org's Python for macOS lacks.
    _pip_download(url, folder, "--no-index", "--retries=1", f"--timeout={PATIENCE}", *tags)
    _check(folder / wheel.file_name, wheel.sha256)


def _fetch_from_pypi(micropip: Wheel, folder: Path) -> None:
    if not (path := folder / micropip.file_name).exists():
        _pip_download(f"micropip=={micropip.version}", folder)
        _check(path, MICROPIP_ON_PYPI)


def _pip_download(wanted: str, folder: Path, *options: str) -> None:
    programs.pip_download(f"fetch {wanted}", wanted, folder, "--python-version=3.14", *options)


def _check(wheel: Path, sha256: str) -> None:
    if hashlib.sha256(wheel.read_bytes()).hexdigest() != sha256:
        wheel.unlink()
        raise CommandError(f"{wheel.name} does not have the expected hash, so it was not used.")
