"""A loopback server for a site held in memory."""

import errno
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote, urlsplit

from parlour import programs
from parlour.errors import CommandError

Lookup = Callable[[str], bytes | None]
"""The content at a path within the site, if there is any."""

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


class Handler(BaseHTTPRequestHandler):
    server: "Server"

    def do_GET(self) -> None:
        path, prefix = unquote(urlsplit(self.path).path), self.server.prefix
        name = path.removeprefix(prefix) or "index.html"
        try:
            content = self.server.lookup(name) if path.startswith(prefix) else None
        except CommandError as error:
            programs.say(str(error))
            self.send_error(HTTPStatus.INTERNAL_SERVER_ERROR, "The build failed", str(error))
            return
        if content is None:
            self.send_error(HTTPStatus.NOT_FOUND)
        else:
            self.send_file(name, content, self.headers_for(name))

    do_HEAD = do_GET  # noqa: N815

    def headers_for(self, name: str) -> dict[str, str]:
        return {
            "Content-Type": MEDIA_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream"),
            # What is under static/ has the release's name in its address, so it never changes.
            "Cache-Control": "max-age=86400" if name.startswith("static/") else "no-cache",
        }

    def send_file(self, name: str, content: bytes, headers: dict[str, str]) -> None:
        self.send_response(HTTPStatus.OK)
        for header, value in {**headers, "Content-Length": str(len(content))}.items():
            self.send_header(header, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal for messages that matter."""


class Server(ThreadingHTTPServer):
    request_queue_size = 64
    # On Windows this option would let a second server take a port that is in use.
    allow_reuse_address = sys.platform != "win32"

    def __init__(
        self, lookup: Lookup, port: int = 0, prefix: str = "/", handler: type[Handler] = Handler
    ) -> None:
        self.lookup, self.prefix = lookup, prefix
        try:
            super().__init__(("127.0.0.1", port), handler)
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
