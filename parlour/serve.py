"""`python3 -m parlour`: the site on loopback, rebuilt when a reload finds a source changed."""

import threading
import webbrowser

from parlour import cache
from parlour.build import release
from parlour.project import ROOT, Files, walk
from parlour.server import Server

# Saved games belong to the address, so this must never change.
DEFAULT_PORT = 8427


class LiveSite:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._built_from: object = None
        self._files: Files = {}

    def lookup(self, name: str) -> bytes | None:
        key = _without_release(name)
        if name == "index.html" or key not in self._files:
            self.refresh()
        return self._files.get(key)

    def refresh(self) -> None:
        with self._lock:
            if (inputs := _state_of_inputs()) != self._built_from:
                files = release.assemble()
                self._files = {_without_release(name): files[name] for name in files}
                self._built_from = inputs


def serve(port: int, open_browser: bool) -> None:
    site = LiveSite()
    with Server(site.lookup, port) as server:
        site.refresh()
        print(f"Parlour is at {server.url} (Ctrl+C stops it)", flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()


def _without_release(name: str) -> str:
    """A tab that was opened before an edit goes on working, with the files as they are now."""
    return release.STATIC_FOLDER.sub("static/", name, count=1)


def _state_of_inputs() -> object:
    paths = [ROOT / name for name in (*release.TOP_FILES, "package-lock.json")]
    paths += [path for folder in ("core", "games", "static") for path in walk(ROOT / folder)]
    # A download that finishes in the background shows as a new entry in the cache.
    finished = sorted(cache.folder().glob("*/.finished"))
    return finished, [(path, (stat := path.stat()).st_mtime_ns, stat.st_size) for path in paths]
