"""A web server of the tests' own, on this machine."""

import gzip
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

TABLE = b"x,kind\n1,a\n2,b\n"


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        page, _, query = self.path[1:].partition("?")
        with suppress(OSError):
            match unquote(page):
                case "my plants.csv":
                    self._answer(200, TABLE, Content_Length=len(TABLE))
                case "export":
                    name = 'attachment; filename="../../sheet.csv"'
                    self._answer(200, gzip.compress(TABLE), Content_Disposition=name, Content_Encoding="gzip")
                case "moved":
                    self._answer(302, b"", Location=unquote(query))
                case "short.csv":
                    self._answer(200, TABLE, Content_Length=int(query))
                case "unmeasured.csv":
                    self._answer(200, TABLE * 1_000)
                case "stalls.csv":
                    self._answer(200, TABLE * 10_000, Content_Length=1_000_000)
                    self.server.ending.wait(60)
                case _:
                    self._answer(404, b"")

    def _answer(self, status, body, **headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def serving():
    """Its address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.ending = threading.Event()
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.ending.set()
            server.shutdown()
