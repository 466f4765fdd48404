"""A static server on the loopback address, as a host would run it: under a path, with a 404."""

import threading
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

PREFIX = "/repo/"


class Server:
    """`folder` may be swapped while it runs. `types` overrides a MIME type by file suffix."""

    def __init__(self, folder, prefix=PREFIX):
        self.folder = folder
        self.types = {}
        self.requests = []
        owner = self

        class Handler(SimpleHTTPRequestHandler):
            def translate_path(self, path):
                owner.requests.append(path)
                self.directory = str(owner.folder)
                inside = path.startswith(prefix)
                return super().translate_path(path[len(prefix) - 1 :] if inside else "/nowhere")

            def guess_type(self, path):
                known = {"mjs": "text/javascript", "wasm": "application/wasm"} | owner.types
                return known.get(str(path).rpartition(".")[2]) or super().guess_type(path)

            def send_error(self, code, *_):
                self.send_response(code)
                self.send_header("Content-Type", "text/html; charset=utf-8")
                self.end_headers()
                self.wfile.write((owner.folder / "404.html").read_bytes())

            def handle(self):
                with suppress(ConnectionError):
                    super().handle()

            def log_message(self, *_):
                pass

        class Listener(ThreadingHTTPServer):
            request_queue_size = 64

        self._listener = Listener(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._listener.server_port}{prefix}"
        threading.Thread(target=self._listener.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self):
        self._listener.shutdown()
        self._listener.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
