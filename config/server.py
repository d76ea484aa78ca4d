"""Daphne, set up for this service. Importing this module installs Twisted's reactor."""

import asyncio
from collections.abc import Callable
from typing import Any

from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server

from config import background
from config.asgi import application


class Node(Server):  # type: ignore[misc]
    def __init__(self, host: str, port: int, on_listening: Callable[[int], None]) -> None:
        endpoints = build_endpoint_description_strings(host=host, port=port)
        super().__init__(
            application,
            # Twisted's default backlog of 50 drops a crowd that reconnects at once.
            endpoints=[f"{endpoint}:backlog=2048" for endpoint in endpoints],
            # Daphne would otherwise close every socket after a day.
            websocket_timeout=-1,
            # Daphne has no lifespan events, and the clocks must run with nobody connected.
            ready_callable=lambda: asyncio.get_event_loop().call_soon(background.start),
        )
        self._on_listening = on_listening
        self.failure: str | None = None

    def listen_success(self, port: Any) -> None:
        self._on_listening(port.getHost().port)

    def listen_error(self, failure: Any) -> None:
        self.failure = failure.getErrorMessage()
        self.stop()

    def kill_all_applications(self) -> Any:
        background.stop()
        # Daphne expects an application on every connection, and idle ones have none.
        self.connections: dict[Any, Any] = {
            protocol: details
            for protocol, details in self.connections.items()
            if "application_instance" in details
        }
        return super().kill_all_applications()
