"""`poker-squares serve`: the site, built in memory, for this machine only."""

import argparse
import mimetypes
import sys
import webbrowser
from collections.abc import Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from urllib.parse import urlsplit

from game.tools.build.errors import BuildError
from game.tools.build.site import site_files

# Browsers keep storage by port, so a port chosen afresh each time would hide the player's games.
DEFAULT_PORT = 8025
# Python's own table, not the system's, which on some machines calls scripts plain text.
_TYPES = mimetypes.MimeTypes().types_map[True] | {".mjs": "text/javascript"}


def content_type(path: str) -> str:
    return _TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")


def site_server(files: Mapping[str, bytes], port: int) -> ThreadingHTTPServer:
    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self) -> None:
            self._send_head()

        def do_GET(self) -> None:
            self.wfile.write(self._send_head())

        def _send_head(self) -> bytes:
            path = urlsplit(self.path).path.removeprefix("/") or "index.html"
            if path not in files:
                self.send_error(HTTPStatus.NOT_FOUND)
                return b""
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", content_type(path))
            self.send_header("Content-Length", str(len(files[path])))
            self.send_header("Cache-Control", "no-cache")
            self.end_headers()
            return files[path]

        def log_message(self, format: str, *args: object) -> None:
            pass

    return ThreadingHTTPServer(("127.0.0.1", port), Handler)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=DEFAULT_PORT, metavar="N", help="default: %(default)s")
    parser.add_argument("--no-open", action="store_true", help="do not open a browser")


def run(options: argparse.Namespace) -> int:
    try:
        files = site_files()
    except BuildError as error:
        sys.exit(f"poker-squares serve: {error}")
    try:
        server = site_server(files, options.port)
    except (OSError, OverflowError) as error:
        sys.exit(f"poker-squares serve: cannot use port {options.port} ({error}). Choose another with --port.")
    with server:
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"Poker Squares is at {address} (Ctrl+C stops it)", flush=True)
        if not options.no_open:
            webbrowser.open(address)
        server.serve_forever()
    return 0
