"""A host that behaves like GitHub Pages: a sub-path, gzip, and a ten-minute HTTP cache."""

import gzip
import hashlib
import threading
import time
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from game.tools.serve import content_type

SUB_PATH = "/some/where/"


@cache
def _packed(data, level):
    return gzip.compress(data, level), f'"{hashlib.sha1(data).hexdigest()}"'


class Pages(ThreadingHTTPServer):
    """Assign `files` to deploy. While `down`, it drops connections as a lost network would."""

    request_queue_size = 64

    def __init__(self, files, level=1):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files, self.level = files, level
        self.down = False
        self.delay = {}  # seconds, by the end of a path
        self.sent = []  # path and bytes of each answer
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def warm(self):
        for data in self.files.values():
            _packed(data, self.level)
        return self

    def __exit__(self, *details):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        pass  # a closed tab hangs up mid-file


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        pages = self.server
        if pages.down:
            self.close_connection = True
            return
        address = urlsplit(self.path).path
        path = address.removeprefix(SUB_PATH) or "index.html"
        if not address.startswith(SUB_PATH) or path not in pages.files:
            pages.sent.append((address, 0))
            self.send_error(404)
            return
        time.sleep(sum(seconds for end, seconds in pages.delay.items() if path.endswith(end)))
        body, tag = _packed(pages.files[path], pages.level)
        fresh = self.headers["If-None-Match"] == tag
        self.send_response(304 if fresh else 200)
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("ETag", tag)
        if not fresh:
            self.send_header("Content-Type", content_type(path))
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        pages.sent.append((path, 0 if fresh else len(body)))
        self.wfile.write(b"" if fresh else body)

    def log_message(self, *details):
        pass
