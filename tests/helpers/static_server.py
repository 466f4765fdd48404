"""A static server on the loopback address, as a host would run it: under a path, with a 404."""

import io
import re
import threading
import time
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

PREFIX = "/repo/"
PIECE = 4096


class Server:
    """Any of these may be changed while it runs.

    `folder` is served under `prefix`, and each of `others` under its key. `types` overrides a MIME
    type by a file's suffix or name. `slash` says what becomes of a folder's last slash: a host may
    "add" it, "ignore" it or "strip" it. `rate` is the bytes a second that all answers share.
    `alter(path, body)` gives the body to send, or `None` for a 404, or a list of pieces, which are
    bytes or functions to call between them. `ranges` records where each partial answer started.
    With a `status`, every request fails with it.
    """

    def __init__(self, folder, prefix=PREFIX):
        self.folder, self.prefix = folder, prefix
        self.first_folder = folder
        self.others, self.types = {}, {}
        self.slash, self.rate, self.alter, self.status = "add", None, None, None
        self.requests, self.ranges = [], []
        self.line = threading.Lock()
        self._listener = _Listener(("127.0.0.1", 0), _Handler)
        self._listener.owner = self
        self.origin = f"http://127.0.0.1:{self._listener.server_port}"
        self.url = self.origin + prefix
        threading.Thread(target=self._listener.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self):
        self._listener.shutdown()
        self._listener.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


class _Listener(ThreadingHTTPServer):
    request_queue_size = 64


class _Handler(SimpleHTTPRequestHandler):
    def send_head(self):
        owner = self.server.owner
        owner.requests.append(self.path)
        if owner.folder != owner.first_folder:
            # Two builds may be made within one second, which is all that this header can tell.
            del self.headers["If-Modified-Since"]
        path, mark, query = self.path.partition("?")
        file = Path(self.translate_path(path))
        if owner.status:
            return self.send_error(owner.status)
        if owner.slash == "strip" and file.is_dir() and path.endswith("/") and path != "/":
            return self.answer(308, {"Location": path[:-1] + mark + query})
        if owner.slash != "add" and file.is_dir():
            self.path, file = path.rstrip("/") + "/", file / "index.html"
        elif path.endswith("/"):
            file /= "index.html"
        elif owner.slash != "add" and not file.exists():
            self.path, file = f"{path}.html", Path(f"{file}.html")
        if not (file.is_file() and (owner.alter or "Range" in self.headers)):
            return super().send_head()
        body = file.read_bytes()
        whole, status, headers = len(body), 200, {"Content-Type": self.guess_type(file)}
        if found := re.fullmatch(r"bytes=(\d+)-", self.headers.get("Range", "")):
            owner.ranges.append(start := int(found[1]))
            body, status = body[start:], 206
            headers["Content-Range"] = f"bytes {start}-{whole - 1}/{whole}"
        sent = owner.alter(path, body) if owner.alter else body
        if sent is None:
            return self.send_error(404)
        length = len(sent if isinstance(sent, bytes) else body)
        self.answer(status, headers | {"Content-Length": length})
        for piece in [sent] if isinstance(sent, bytes) else sent:
            piece() if callable(piece) else self.copyfile(io.BytesIO(piece), self.wfile)
        return None

    def answer(self, status, headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    def copyfile(self, source, target):
        owner = self.server.owner
        while (rate := owner.rate) and (piece := source.read(PIECE)):
            with owner.line:
                time.sleep(len(piece) / rate)
            target.write(piece)
        super().copyfile(source, target)

    def translate_path(self, path):
        owner = self.server.owner
        sites = {owner.prefix: owner.folder} | owner.others
        prefix = max((it for it in sites if f"{path}/".startswith(it)), key=len, default=None)
        self.directory = str(sites.get(prefix, owner.folder))
        return super().translate_path(path[len(prefix) - 1 :] if prefix else "/nowhere")

    def guess_type(self, path):
        known = {"mjs": "text/javascript", "wasm": "application/wasm"} | self.server.owner.types
        name = Path(path).name
        return known.get(name) or known.get(name.rpartition(".")[2]) or super().guess_type(path)

    def send_error(self, code, *_):
        self.answer(code, {"Content-Type": "text/html; charset=utf-8"})
        if self.command != "HEAD":
            self.wfile.write(Path(self.directory, "404.html").read_bytes())

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_):
        pass
