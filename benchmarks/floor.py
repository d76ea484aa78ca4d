"""Settings that serve a stand-in for Tablée: the same messages, with no rules and no store.

It costs what the server and Channels cost, which no work on Tablée's own code can save.
"""

from collections import defaultdict
from typing import Any

import msgspec
from channels.generic.websocket import AsyncWebsocketConsumer

from config.settings import *  # noqa: F403

ASGI_APPLICATION = "benchmarks.floor.application"
# About the size of a real frame's.
_VIEW = "x" * 2000
_tables: defaultdict[str, list["Seat"]] = defaultdict(list)


class Seat(AsyncWebsocketConsumer):
    channel_layer_alias = ""

    async def dispatch(self, message: dict[str, Any]) -> None:
        await getattr(self, message["type"].replace(".", "_"))(message)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        message = msgspec.json.decode(text_data or "")
        if message["type"] == "subscribe":
            _tables[message["match"]].append(self)
            await self.send(_frame(0))
        elif message["type"] == "move":
            await self.send('{"type":"ack"}')
            await _push(message["match"], message["version"] + 1)


def _frame(version: int) -> str:
    turn = {"turn": version % 2, "legal": [{"type": "pass"}]}
    frame = {"version": version, "outcome": None, "view": _VIEW, **turn}
    return msgspec.json.encode({"type": "frame", "frame": frame}).decode()


async def _push(match: str, version: int) -> None:
    for seat in _tables[match]:
        await seat.send(_frame(version))


async def application(scope: Any, receive: Any, send: Any) -> None:
    if scope["type"] == "websocket":
        await Seat()(scope, receive, send)
    elif scope["type"] == "http":
        version = msgspec.json.decode((await receive())["body"])["version"] + 1
        await send({"type": "http.response.start", "status": 200, "headers": []})
        await send({"type": "http.response.body", "body": _frame(version).encode()})
        await _push(scope["path"].split("/")[-2], version)
