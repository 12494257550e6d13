"""A web server that checks signatures, keeps what it was sent, and answers as it is told."""

import hashlib
import hmac
import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

SECRET = "a-secret-of-some-length"


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        signed = f"{self.headers['X-Callsteer-Timestamp']}.".encode() + body
        signature = hmac.new(SECRET.encode(), signed, hashlib.sha256).hexdigest()
        assert self.headers["X-Callsteer-Signature"] == f"sha256={signature}"
        self.server.received.append(json.loads(body))
        self.server.awake.wait()
        status, answer = self.server.answer
        with suppress(OSError):
            self.send_response(status)
            self.send_header("Location", "/elsewhere")
            self.end_headers()
            self.wfile.write(answer.encode())

    def log_message(self, *_):
        pass


@contextmanager
def crm(answer="{}", status=200):
    """It answers only while `.awake` is set."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.received, server.answer, server.awake = [], (status, answer), threading.Event()
        server.url = f"http://127.0.0.1:{server.server_port}/route"
        server.awake.set()
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.awake.set()
            server.shutdown()
