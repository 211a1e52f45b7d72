"""A static host for tests and benchmarks: a sub-path, no special headers, and a log."""

import contextlib
import functools
import gzip
import mimetypes
import threading
import time
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self
from urllib.parse import unquote, urlsplit

from sitekit.files import Tree

SUB_PATH = "/some/folder/"
TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}


@dataclass(frozen=True)
class Request:
    path: str
    status: int
    size: int
    time: float
    """When it arrived, in seconds since 1970."""


@functools.cache
def gzipped(content: bytes) -> bytes:
    return gzip.compress(content, 6)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "Host"

    def do_GET(self) -> None:
        host, arrived = self.server, time.time()
        path = unquote(urlsplit(self.path).path).removeprefix(SUB_PATH) or "index.html"
        if host.intercept(path, self):
            return
        body = host.files.get(path)
        status, headers = 404, {}
        if body is not None:
            headers = host.headers(path) | {"ETag": f'"{zlib.crc32(body)}"'}
            status = 304 if self.headers["If-None-Match"] == headers["ETag"] else 200
        body = body if body and status == 200 else b""
        if body and host.compress:
            body, headers["Content-Encoding"] = gzipped(body), "gzip"
        host.log.append(Request(path, status, len(body), arrived))
        self.reply(status, headers, body)

    def reply(self, status: int, headers: dict[str, str], body: bytes) -> None:
        self.send_response(status)
        for name, value in ({"Content-Length": str(len(body))} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class Host(ThreadingHTTPServer):
    """Serves `files` at `url` inside a `with` block. Set `files` anew to deploy a version."""

    request_queue_size = 128

    def __init__(self, files: Tree, *, compress: bool = False) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.files = files
        self.compress = compress
        self.log: list[Request] = []
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + SUB_PATH
        # Sees each request first, and returns true if it has dealt with it.
        self.intercept: Callable[[str, Handler], object] = lambda path, handler: False

    def headers(self, path: str) -> dict[str, str]:
        """As GitHub Pages sends them."""
        known = TYPES.get(f".{path.rpartition('.')[2]}") or mimetypes.guess_type(path)[0]
        return {"Content-Type": known or "application/octet-stream", "Cache-Control": "max-age=600"}

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()
