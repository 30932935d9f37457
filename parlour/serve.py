"""`python3 -m parlour`: the site on loopback, rebuilt when a reload finds a source changed."""

import threading
import webbrowser

from parlour import cache
from parlour.build import release
from parlour.project import ROOT, SOURCE_FOLDERS, Files, walk
from parlour.server import Reply, Server, reply

# Saved games belong to the address, so this must never change.
DEFAULT_PORT = 8427


class LiveSite:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._built_from: object = None
        self._files: Files = {}

    def __call__(self, name: str) -> Reply | None:
        if name in ("index.html", "sw.js") or name not in self._files:
            self.refresh()
        files = self._files
        # A tab that was opened before an edit goes on working, with the files as they are now.
        current = release.STATIC_FOLDER.sub(release.static_folder(files), name, count=1)
        if current not in files:
            return None
        return reply(name, files[current], lasting=name == current and name.startswith("static/"))

    def refresh(self) -> None:
        with self._lock:
            if (inputs := _state_of_inputs()) != self._built_from:
                self._files = release.assemble(live=True)
                self._built_from = inputs


def serve(port: int, open_browser: bool) -> None:
    site = LiveSite()
    with Server(site, port) as server:
        site.refresh()
        print(f"Parlour is at {server.url} (Ctrl+C stops it)", flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()


def _state_of_inputs() -> object:
    paths = [ROOT / name for name in (*release.TOP_FILES, "package-lock.json")]
    paths += [path for folder in SOURCE_FOLDERS for path in walk(folder)]
    # A download that finishes in the background shows as a new entry in the cache.
    finished = sorted(cache.folder().glob("*/.finished"))
    return finished, [(path, (stat := path.stat()).st_mtime_ns, stat.st_size) for path in paths]
