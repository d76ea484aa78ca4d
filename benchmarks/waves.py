"""Whether a node's memory levels off over waves of sockets, and whether an idle one still hears."""

import argparse
import asyncio
import json
from time import monotonic
from typing import Any

import httpx
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.rig import Service, serving

_AT_ONCE = 50


async def listen(service: Service, token: str, match: str) -> ClientConnection:
    url = service.url.replace("http", "ws") + "/ws/v1"
    socket = await connect(url, proxy=None, ping_interval=None, open_timeout=120, max_queue=None)
    await socket.send(json.dumps({"type": "auth", "token": token}))
    await socket.send(json.dumps({"type": "subscribe", "match": match}))
    await next_frame(socket)
    return socket


async def next_frame(socket: ClientConnection) -> Any:
    while (message := json.loads(await socket.recv()))["type"] != "frame":
        if message["type"] == "error":
            raise RuntimeError(message["detail"])
    return message["frame"]


async def wave(service: Service, token: str, match: str, size: int) -> None:
    """Half the sockets say goodbye, and half are cut."""
    sockets: list[ClientConnection] = []
    while len(sockets) < size:
        sockets += await asyncio.gather(*(listen(service, token, match) for _ in range(_AT_ONCE)))
    for socket in sockets[::2]:
        socket.transport.abort()
    await asyncio.gather(*(socket.close() for socket in sockets[1::2]))
    # Time for the node to notice, and to collect its garbage.
    await asyncio.sleep(2)


async def run(service: Service, waves: int, size: int, idle_for: float) -> None:
    def post(path: str, token: str = "", **body: object) -> Any:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        url = f"{service.url}/api/v1{path}"
        sent = httpx.post(url, json=body, headers=headers, timeout=60, trust_env=False)
        return sent.raise_for_status().json()

    host, friend = (post("/auth/guest")["token"] for _ in range(2))
    lobby = post("/lobbies", host, game="carrefour", turn_seconds=0)
    post("/lobbies/join", friend, code=lobby["code"])
    match = post(f"/lobbies/{lobby['id']}/start", host)["match"]
    idle, began = await listen(service, friend, match), monotonic()

    held = [service.memory()]
    for _ in range(waves):
        await wave(service, host, match, size)
        held.append(service.memory())
    print("MiB before, then after each wave:", *(f"{one / 2**20:.0f}" for one in held))
    print(f"After the last wave, {held[-1] / held[waves // 2]:.3f} times what it was half way")

    await asyncio.sleep(idle_for - (monotonic() - began))
    post(f"/matches/{match}/resign", host)
    await asyncio.wait_for(next_frame(idle), 60)
    print(f"A socket that sent nothing for {monotonic() - began:.0f} s heard the next frame")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--waves", type=int, default=12)
    parser.add_argument("--sockets", type=int, default=500)
    parser.add_argument("--idle", type=float, default=180, help="seconds")
    given = parser.parse_args()
    with serving("daphne", "postgres") as service:
        asyncio.run(run(service, given.waves, given.sockets, given.idle))


if __name__ == "__main__":
    main()
