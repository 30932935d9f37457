"""A per-user cache of whatever is slow to fetch or make, shared safely by several processes."""

import hashlib
import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from parlour.errors import CommandError


def folder() -> Path:
    """PARLOUR_CACHE, or else the system's usual place for caches."""
    if chosen := os.environ.get("PARLOUR_CACHE"):
        path = Path(chosen).expanduser().resolve()
    elif sys.platform == "win32":
        path = Path(os.environ.get("LOCALAPPDATA") or Path.home()) / "parlour"
    elif sys.platform == "darwin":
        path = Path.home() / "Library" / "Caches" / "parlour"
    else:
        path = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "parlour"
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise CommandError(
            f"The cache folder {path} cannot be made: {error.strerror}. "
            "Set PARLOUR_CACHE to a folder that you can write to."
        ) from error
    return path


def digest(*parts: str | bytes) -> str:
    """A short name that changes whenever one of the parts does."""
    total = hashlib.sha256()
    for part in parts:
        total.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return total.hexdigest()[:16]


@contextmanager
def locked(name: str) -> Iterator[None]:
    """Wait until nobody else holds this name. The system frees the lock if its holder dies."""
    with open(folder() / f"{name}.lock", "ab") as file:
        if sys.platform == "win32":
            import msvcrt

            while True:
                with suppress(OSError):  # Each try gives up after ten seconds.
                    msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
                    break
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield


def finished(name: str) -> Path | None:
    """The cache's folder of this name, if it is complete. Never waits."""
    path = folder() / name
    return path if (path / ".finished").exists() else None


def entry(name: str, make: Callable[[Path], object]) -> Path:
    """The cache's folder of this name, which `make` fills unless an earlier call finished."""
    path = folder() / name
    if not finished(name):
        with locked(name):
            if not finished(name):
                shutil.rmtree(path, ignore_errors=True)
                path.mkdir()
                make(path)
                (path / ".finished").touch()
    return path
