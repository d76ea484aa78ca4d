"""All that Daphne's options cannot do, and ASGI cannot see. tests/runtime/server pins it.

Daphne reads a request whole, however large or slow, refuses in HTML, and queues a socket's messages
both ways for ever. What is here for speed says what it gains, by the process's CPU time for one
message in and three out, with and without it.
"""

# Twisted names its methods and arguments in camelCase, and annotates few.
# ruff: noqa: N802, N803, N815
# mypy: allow-untyped-calls, allow-subclassing-any

from daphne import server  # isort: skip

import asyncio
import logging
import socket
from functools import partial
from io import BytesIO
from string import punctuation
from time import time
from typing import Any
from urllib.parse import quote_from_bytes, unquote

from daphne.http_protocol import WebRequest
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings
from twisted.internet import reactor
from twisted.internet.protocol import ServerFactory
from twisted.web.http import HTTPChannel, datetimeToString

from api_schema.base import Problem
from api_schema.middleware import body_limit, too_large
from api_schema.problems import SERVER_ERROR
from runtime import metrics
from runtime.asgi import SEND_AT_ONCE
from runtime.node import node, repeat
from runtime.server import deflate, pacing, refusals
from runtime.tasks import handfuls

log = logging.getLogger(__name__)

# Beyond what the system itself holds. A client that is dropped resumes from its last version.
MOST_UNSENT = 2 * 2**20
MOST_UNREAD = 16
SERVICE_RESTART = 1012
# Closing on a client that is still sending resets the connection, and it loses the answer.
_LINGER = 15
# Longer than any work may wait.
_ENDS_WITHIN = 120
_CHECK_EVERY, _PINGED_AT_ONCE = 2, 40

Event = dict[str, Any]


class Server(server.Server):
    def __init__(self, application: Any, **options: Any) -> None:
        # Daphne insists on an endpoint, and could only open one with its own protocols.
        super().__init__(application, endpoints=["adopted"], **options)
        self.endpoints: list[str] = []
        self.arrivals = pacing.Queue(pacing.TURNS_A_REQUEST)
        # Sockets queue here and not at the port, where a move or a probe would be behind them.
        self.handshakes = pacing.Queue(pacing.TURNS_A_HANDSHAKE)

    def adopt(self, listener: socket.socket) -> Any:
        self.ws_factory.protocol = Socket
        # A message that is too big, or malformed, then gets a close code that says so.
        self.ws_factory.setProtocolOptions(failByDrop=False)
        self.ws_factory.setProtocolOptions(perMessageCompressionAccept=deflate.accept)
        factory: Any = ServerFactory.forProtocol(Channel)
        factory.server, factory.log = self, lambda request: None
        with listener:
            listener.setblocking(False)
            port = reactor.adoptStreamPort(listener.fileno(), listener.family, factory)
        return pacing.accepting_few_at_once(port)

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> "Inbox":
        # Daphne lets any client set the root path, with a header.
        scope.update(asgi={"version": "3.0"}, root_path="")
        if isinstance(protocol, Socket):
            # Saves a task for each message: 0.07 ms of a socket move's CPU, or more.
            scope["extensions"] = {SEND_AT_ONCE: protocol.handle_reply}
        inbox = Inbox(protocol.transport)
        running = self.application(scope, inbox.get, partial(self.handle_reply, protocol))
        task = self.connections[protocol]["application_instance"] = asyncio.ensure_future(running)
        task.add_done_callback(partial(self._ended, protocol))
        return inbox

    def _ended(self, protocol: Any, task: asyncio.Future[None]) -> None:
        details = self.connections[protocol]
        del details["application_instance"]
        if "disconnected" in details:
            del self.connections[protocol]
        if not task.cancelled() and (error := task.exception()):
            log.error("A connection's application failed", exc_info=error)
            if "disconnected" not in details:
                protocol.handle_exception(error)

    def protocol_disconnected(self, protocol: Any) -> None:
        # Daphne also calls this for a socket whose handshake failed, and which it never listed.
        if "application_instance" in self.connections.get(protocol, ()):
            super().protocol_disconnected(protocol)
        else:
            self.connections.pop(protocol, None)

    def application_checker(self) -> None:
        """Daphne would go through every connection each second, to find those that have ended."""

    def timeout_checker(self) -> None:
        async def check() -> None:
            # Daphne would hold up every move to ping a crowd at once.
            async for some in handfuls(self.connections, _PINGED_AT_ONCE):
                for protocol in some:
                    protocol.check_timeouts()
                    self._cancel_if_it_lingers(protocol)

        node.spawn(repeat(_CHECK_EVERY, check))

    def _cancel_if_it_lingers(self, protocol: Any) -> None:
        details = self.connections.get(protocol, {})
        if "disconnected" in details and time() - details["disconnected"] > _ENDS_WITHIN:
            details["application_instance"].cancel()

    def kill_all_applications(self) -> Any:
        # Daphne expects an application on every connection, and half-sent requests have none.
        self.connections: dict[Any, Any] = {
            protocol: details
            for protocol, details in self.connections.items()
            if "application_instance" in details
        }
        return super().kill_all_applications()


class Request(WebRequest):
    def __init__(self, channel: "Channel", queued: Any = False) -> None:
        # Twisted would parse a form's body only for Django to parse it again.
        super().__init__(channel, parsePOSTFormSubmission=False)

    def gotLength(self, length: int | None) -> None:
        self.channel.admit(length or 0)
        # Twisted would open a file for each chunked body.
        self.content = BytesIO()

    def handleContentChunk(self, data: bytes) -> None:
        self.channel.admit(self.content.tell() + len(data))
        self.content.write(data)

    def process(self) -> Any:
        if (self.getHeader(b"Upgrade") or b"").lower() != b"websocket":
            return super().process()
        # Any origin may connect, but Autobahn refuses one that is not a URL.
        self.requestHeaders.removeHeader(b"Origin")
        # Not at once: Twisted has yet to finish with the request.
        return asyncio.get_running_loop().call_soon(self.server.handshakes.add, self._upgrade)

    def _upgrade(self) -> None:
        # The client may have left while it waited.
        if self.channel:
            super().process()

    def handle_reply(self, message: Event) -> None:
        if message["type"] == "http.response.start" and self.channel:
            self.setHeader(b"Date", datetimeToString())
            if node.draining:
                self.setHeader(b"Connection", b"close")
                self.channel.persistent = False
        super().handle_reply(message)

    def basic_error(self, status: int, status_text: bytes, body: str) -> None:
        if self.channel and not self.startedWriting:
            self.channel.refuse(refusals.not_http() if status == 400 else SERVER_ERROR())


class Channel(HTTPChannel):
    """One connection. It may be idle for the time-out, then take as long to send a request."""

    requestFactory: Any = Request
    timeOut: Any = settings.HTTP_TIMEOUT
    factory: Any
    transport: Any
    _path: Any
    _idle = True
    _refused = False

    def resetTimeout(self) -> None:
        # Twisted starts again at every byte, which lets a request trickle in for ever.
        if self._idle:
            self._idle = False
            super().resetTimeout()

    def requestDone(self, request: Any) -> None:
        self._idle = True
        super().requestDone(request)

    def dataReceived(self, data: bytes) -> None:
        arrivals = self.factory.server.arrivals
        if not self._idle:
            self._read(data)
        elif arrivals.resting:
            self.transport.pauseProducing()
            arrivals.add(partial(self._read_later, data))
        else:
            arrivals.add(partial(self._read, data))

    def _read_later(self, data: bytes) -> None:
        if self.transport.connected:
            self.transport.resumeProducing()
            self._read(data)

    def _read(self, data: bytes) -> None:
        try:
            if not self._refused:
                super().dataReceived(data)
        except Problem as problem:
            self.refuse(problem)
        except ValueError:
            # A length with more digits than Python will read.
            self.refuse(refusals.not_http())

    def lineReceived(self, line: bytes) -> None:
        if not self.requests and not line.isascii():
            # Some clients send an address as it was typed, accents and all.
            line = quote_from_bytes(line, safe=f" {punctuation}").encode()
        super().lineReceived(line)

    def _respondToBadRequestAndDisconnect(self, line: bytes = b"") -> None:
        raise refusals.not_http()

    lineLengthExceeded = _respondToBadRequestAndDisconnect

    def admit(self, length: int) -> None:
        if length and length > body_limit(path := unquote(self._path.decode("latin-1"))):
            raise too_large(path)

    def refuse(self, problem: Problem) -> None:
        self._refused, language = True, b""
        for request in self.requests:
            language = request.getHeader(b"Accept-Language") or b""
            request.server.protocol_disconnected(request)
        self.transport.write(refusals.of_request(problem, language.decode("latin-1")))
        self.transport.loseWriteConnection()
        self.setTimeout(_LINGER)


class Inbox:
    """What the application has yet to read. While that is much, no more is taken off the wire."""

    __slots__ = ("_events", "_paused", "_reader", "_transport")

    def __init__(self, transport: Any) -> None:
        self._transport = transport
        # An empty deque would weigh 0.7 KiB, for each socket.
        self._events: list[Event] = []
        self._reader: asyncio.Future[None] | None = None
        self._paused = False

    @property
    def idle(self) -> bool:
        """Whether the application has answered everything."""
        return self._reader is not None

    def put_nowait(self, event: Event) -> None:
        self._events.append(event)
        if reader := self._reader:
            self._reader = None
            if not reader.done():
                reader.set_result(None)
        elif len(self._events) > MOST_UNREAD and not self._paused:
            self._paused = True
            self._transport.pauseProducing()

    async def get(self) -> Event:
        if not self._events:
            if self._paused:
                self._paused = False
                self._transport.resumeProducing()
            self._reader = asyncio.get_running_loop().create_future()
            await self._reader
        elif self._paused:
            # One socket's flood must not keep the loop from the others.
            await asyncio.sleep(0)
        return self._events.pop(0)


class Socket(WebSocketProtocol):
    _leaving = False
    _last_deflated = b""

    def connectionMade(self) -> None:
        # Twisted tells a transport's producer when more than `bufferSize` waits to be written.
        self.transport.unregisterProducer()
        self.transport.bufferSize = MOST_UNSENT
        self.transport.registerProducer(self, True)
        super().connectionMade()

    def pauseProducing(self) -> None:
        metrics.SLOW_READERS.inc()
        log.warning("A socket is dropped: it does not read what it is sent")
        self.dropConnection(abort=True)

    def resumeProducing(self) -> None:
        """Nothing is ever held back."""

    stopProducing = resumeProducing

    def connectionLost(self, reason: Any) -> None:
        super().connectionLost(reason)
        # Autobahn's is the socket itself: a cycle that keeps its buffers until a whole collection.
        self.is_closed.result = None

    def sendData(self, data: bytes, sync: bool = False, chopsize: int | None = None) -> None:
        # Twisted would first ask the loop whether it may write: 0.38 ms of a socket move's CPU.
        wire = self.transport
        if self.state == self.STATE_OPEN and not (self.send_queue or _has_backlog(wire)):
            sent = wire.writeSomeData(data)
            # Anything else is a lost connection, which the usual way will find too.
            data = data[sent:] if isinstance(sent, int) else data
        if data:
            super().sendData(data, sync, chopsize)

    def handle_reply(self, message: Event) -> None:
        # Autobahn raises at a message for a socket that has begun to close.
        if self.state in (self.STATE_OPEN, self.STATE_CONNECTING):
            super().handle_reply(message)

    def sendHttpErrorResponse(self, code: int, reason: str, responseHeaders: Any = None) -> None:
        language = getattr(self, "http_headers", {}).get("accept-language", "")
        self.sendData(refusals.of_handshake(code, reason, language, responseHeaders or ()))

    def sendMessage(self, payload: bytes, isBinary: bool = False, *_: Any, **__: Any) -> None:
        extension = self._perMessageCompress
        if not (extension and deflate.is_wanted(payload)):
            super().sendMessage(payload, isBinary, doNotCompress=True)
            return
        if not extension.server_no_context_takeover:
            window, last = extension.server_max_window_bits, self._last_deflated
            extension._compressor, self._last_deflated = deflate.compressor(window, last), payload
        super().sendMessage(payload, isBinary)
        extension._compressor = None

    def onPong(self, payload: bytes) -> None:
        # Every socket is pinged, so an idle one soon keeps nothing at all.
        self._last_deflated = b""
        super().onPong(payload)

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        if self._perMessageCompress:
            self._perMessageCompress._decompressor = None
        if not self._leaving:
            super().onMessage(payload, isBinary)

    def send_away(self) -> None:
        """Call until it has closed. What it has taken in is answered first."""
        self._leaving = True
        if self.application_queue.idle:
            # The last answer may still be on its way out.
            asyncio.get_running_loop().call_later(0.02, self._say_reconnect)

    def _say_reconnect(self) -> None:
        # `sendClose` allows no standard code but 1000.
        if self.state == self.STATE_OPEN:
            self.sendCloseFrame(code=SERVICE_RESTART, reasonUtf8=b"reconnect")


def _has_backlog(transport: Any) -> bool:
    return bool(not transport.connected or transport.dataBuffer or transport._tempDataLen)
