"""Serves a built site to this computer alone."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

# Windows' registry may know other kinds for these, which a browser then refuses.
_KINDS = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}


class _Files(SimpleHTTPRequestHandler):
    extensions_map = SimpleHTTPRequestHandler.extensions_map | _KINDS

    def log_message(self, format: str, *args: Any) -> None:
        """Nothing is printed for a request."""


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


def server_of(folder: Path, port: int) -> ThreadingHTTPServer:
    return _Server(("127.0.0.1", port), partial(_Files, directory=str(folder)))
