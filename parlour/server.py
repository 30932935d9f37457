"""A loopback server for a site held in memory."""

import errno
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Any, NamedTuple
from urllib.parse import unquote

from parlour import programs
from parlour.errors import CommandError
from parlour.project import Files

# Our own table, because the system's may be wrong about scripts, and then no browser runs them.
MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".toml": "text/plain; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}


class Reply(NamedTuple):
    content: bytes
    headers: dict[str, str]


Site = Callable[[str], Reply | None]
"""The reply for a path within the site, if there is such a file."""


def reply(name: str, content: bytes, lasting: bool) -> Reply:
    """`lasting` says that this address will never have any other content."""
    media_type = MEDIA_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
    caching = "max-age=86400" if lasting else "no-cache"
    return Reply(content, {"Content-Type": media_type, "Cache-Control": caching})


def site_of(files: Files) -> Site:
    """Serves a release as it is."""
    return lambda name: (
        reply(name, files[name], name.startswith("static/")) if name in files else None
    )


class Handler(BaseHTTPRequestHandler):
    server: "Server"

    def do_GET(self) -> None:
        path, prefix = unquote(self.path.partition("?")[0]), self.server.prefix
        name = path.removeprefix(prefix) or "index.html"
        try:
            found = self.server.site(name) if path.startswith(prefix) else None
        except CommandError as error:
            programs.say(str(error))
            self.send_error(HTTPStatus.INTERNAL_SERVER_ERROR, "The build failed", str(error))
            return
        if found is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        for header, value in {"Content-Length": str(len(found.content)), **found.headers}.items():
            self.send_header(header, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(found.content)

    do_HEAD = do_GET  # noqa: N815

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal for messages that matter."""


class Server(ThreadingHTTPServer):
    request_queue_size = 64
    # On Windows this option would let a second server take a port that is in use.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, site: Site, port: int = 0, prefix: str = "/") -> None:
        self.site, self.prefix = site, prefix
        try:
            super().__init__(("127.0.0.1", port), Handler)
        except OSError as error:
            cause = "is in use" if error.errno == errno.EADDRINUSE else f"is closed to us: {error}"
            raise CommandError(
                f"Port {port} {cause}. Is Parlour running already? You can choose another port "
                "with --port, but the browser keeps separate saved games for each."
            ) from error
        self.url = f"http://127.0.0.1:{self.server_port}{prefix}"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # Browsers hang up all the time.
            super().handle_error(request, client_address)

    @contextmanager
    def running(self) -> Iterator[str]:
        """Serve in the background, at the address given to the `with` block."""
        threading.Thread(target=self.serve_forever, args=[0.1], daemon=True).start()
        try:
            yield self.url
        finally:
            self.shutdown()
            self.server_close()
