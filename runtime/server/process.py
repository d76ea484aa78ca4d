"""One serving process, from start to drain. Importing this module installs Twisted's reactor."""

from runtime.server.overrides import Server, Socket  # isort: skip

import asyncio
import logging
import signal
import socket
from collections.abc import Callable
from time import monotonic

from channels.routing import get_default_application
from django.conf import settings
from django.db import connection

from runtime.node import node

log = logging.getLogger(__name__)

FINISH_WITHIN = 10
PING_EVERY = 30
PONG_WITHIN = 20
LONGEST_MESSAGE = 2**20


def serve(
    listener: socket.socket, on_ready: Callable[[], None], lifeline: int | None = None
) -> None:
    """Run until SIGTERM or SIGINT, or until the file descriptor `lifeline` can be read."""

    def begin() -> None:
        port = server.adopt(listener)
        loop = asyncio.get_event_loop()

        def leave() -> None:
            if lifeline is not None:
                loop.remove_reader(lifeline)
            if not node.draining:
                node.draining = True
                node.spawn(_drain(server, port.stopListening))

        for number in (signal.SIGTERM, signal.SIGINT):
            loop.add_signal_handler(number, leave)
        if lifeline is not None:
            loop.add_reader(lifeline, leave)
        # Daphne has no lifespan events, and the clocks must run with nobody connected.
        loop.call_soon(node.start)
        loop.call_soon(on_ready)

    server = Server(
        get_default_application(),
        ready_callable=begin,
        signal_handlers=False,
        ping_interval=PING_EVERY,
        ping_timeout=PONG_WITHIN,
        websocket_timeout=-1,
        websocket_max_message_size=LONGEST_MESSAGE,
        websocket_max_frame_size=LONGEST_MESSAGE,
        # More than any body, so that it comes whole.
        request_buffer_size=2**22,
    )
    node.prepare()
    connection.close()
    server.run()


async def _drain(server: Server, stop_listening: Callable[[], object]) -> None:
    log.info("Stopping, once the requests in hand are answered")
    try:
        await asyncio.sleep(settings.DRAIN_SECONDS)
        node.stop_tasks()
        stop_listening()
        give_up, busy = monotonic() + FINISH_WITHIN, True
        while busy and monotonic() < give_up:
            busy = False
            for protocol, details in list(server.connections.items()):
                if "disconnected" not in details:
                    busy = True
                    if isinstance(protocol, Socket):
                        protocol.send_away()
            # After the last, this lets its answer and its pushes go out.
            await asyncio.sleep(0.1)
        node.stop()
    finally:
        server.stop()
