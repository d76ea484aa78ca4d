"""A relay in front of a test's server, which keeps every byte that a browser is sent."""

import gzip
import re
import socket
from contextlib import suppress
from http.client import parse_headers
from io import BytesIO
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread


class _Relay(BaseRequestHandler):
    def handle(self):
        asked, answered = bytearray(), bytearray()
        self.server.talks.append((asked, answered))
        with suppress(ConnectionRefusedError), self.server.behind.connect() as behind:
            behind.settimeout(None)
            Thread(target=_copy, args=(self.request, behind, asked), daemon=True).start()
            _copy(behind, self.request, answered)


def _copy(source, sink, kept):
    with suppress(OSError):
        while data := source.recv(65536):
            kept += data
            sink.sendall(data)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_RDWR)


class Meter(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, behind):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.behind, self.talks = behind, []
        self.url = f"http://127.0.0.1:{self.server_address[1]}"

    @property
    def received(self):
        """Headers and the socket's messages too."""
        return sum(len(answered) for _, answered in self.talks)

    def answers(self):
        """The path of each request, and the size of its answer's body once unpacked."""
        sizes = []
        for asked, answered in self.talks:
            stream = BytesIO(answered)
            for path in re.findall(rb"[A-Z]+ (/\S*) HTTP/1.1\r\n", asked):
                status, headers = stream.readline(), parse_headers(stream)
                if not status or b" 101 " in status:
                    break
                body = stream.read(0 if b" 304 " in status else int(headers["Content-Length"]))
                packed = headers["Content-Encoding"] == "gzip"
                sizes.append((path.decode(), len(gzip.decompress(body) if packed else body)))
        return sizes

    def __enter__(self):
        Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()
