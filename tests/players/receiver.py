"""An app's backend, on loopback, that keeps the webhooks it is sent."""

from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from time import monotonic
from typing import NamedTuple

from standardwebhooks import Webhook

from tests.support.processes import until


class Call(NamedTuple):
    path: str
    headers: dict
    body: bytes
    at: float

    @property
    def id(self):
        return self.headers["webhook-id"]

    def verify(self, secret):
        return Webhook(secret).verify(self.body, self.headers)


class Handler(BaseHTTPRequestHandler):
    """The path says how to misbehave."""

    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.calls.append(Call(self.path, dict(self.headers), body, monotonic()))
        if self.path == "/rude":
            return
        if self.server.calls[0].body is body:
            until(lambda: len(self.server.calls) >= self.server.first_waits_for)
        if self.path == "/silent":
            self.server.closing.wait()
            return
        self.send_response(self.server.statuses.pop(0) if self.server.statuses else 200)
        self.send_header("Location", f"{self.server.url}/elsewhere")
        if self.server.retry_after:
            self.send_header("Retry-After", self.server.retry_after)
        self.end_headers()
        with suppress(OSError):
            while self.path == "/endless" and not self.server.closing.is_set():
                self.wfile.write(bytes(65536))
                self.server.poured += 65536

    def do_GET(self):
        self.do_POST()

    def log_message(self, *arguments):
        pass


class Receiver(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.calls, self.statuses, self.poured = [], [], 0
        self.retry_after, self.first_waits_for = None, 0
        self.closing = Event()

    def at(self, path):
        return [call for call in self.calls if call.path == path]

    def __enter__(self):
        Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.closing.set()
        self.shutdown()
        self.server_close()
