"""A static file server for this machine alone."""

import contextlib
import re
import sys
import threading
import webbrowser
from argparse import ArgumentTypeError
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

# Browsers keep saved games by address, so the port stays the same from one run to the next.
PORT = 8142


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    cache_control = "no-cache"
    # Some systems' own tables get these wrong, and browsers then refuse the files.
    extensions_map = {  # noqa: RUF012
        ".css": "text/css",
        ".js": "text/javascript",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
    }

    def do_GET(self) -> None:
        """Some mail programs turn a link's `#` into `%23`, which makes the rest of it a path."""
        if not (escaped := re.match(r"/(index\.html)?%(25)*23", self.path)):
            return super().do_GET()
        self.send_response(HTTPStatus.FOUND)
        self.send_header("Location", "/#" + self.path[escaped.end() :])
        self.send_header("Content-Length", "0")
        return self.end_headers()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", self.cache_control)
        super().end_headers()

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # A tab was closed in mid-download.
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 128
    allow_reuse_address = sys.platform != "win32"  # There it would share a port that is in use.


def port_number(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise ArgumentTypeError(f"{text!r} is not a port: give a number from 0 to 65535")
    return int(text)


def serve(folder: Path, port: int, *, browser: bool, handler: type[Handler] = Handler) -> None:
    """Serve the folder until interrupted."""
    try:
        server = Server(("127.0.0.1", port), partial(handler, directory=str(folder)))
    except OSError as error:
        sys.exit(f"Cannot serve on port {port}: {error.strerror}. Choose another with --port.")
    address = f"http://127.0.0.1:{server.server_port}/"
    with server, contextlib.suppress(KeyboardInterrupt):
        print(f"Number Table is at {address} (Ctrl+C stops it)", flush=True)
        if browser:
            # A browser that runs in the terminal does not return until it is closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()
