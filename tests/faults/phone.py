"""A client that behaves as a real app does on a bad day, and writes down all that it was told."""

import asyncio
import json
import uuid
from contextlib import suppress

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

PATIENCE = 10
TRY_AGAIN = ("unavailable", "server_error")
BROKEN = (OSError, TimeoutError, WebSocketException, httpx.TransportError)


class Phone:
    def __init__(self, http, urls, luck):
        self.http, self.urls, self.luck = http, urls, luck
        self.token = self.player = self.socket = None
        # On its turn from this version on, it resigns, or else deletes its account.
        self.leaves_at, self.leaves_for_good, self.deleted = None, False, False
        # (version, events) of each frame pushed, in the order heard.
        self.seen = []
        # The seat to move in each of them.
        self.turns = []
        # (key, version, action) of each move that the service said it had stored.
        self.acknowledged = []
        self.surprises = []
        self.retries = 0
        self._frames = asyncio.Queue()
        self._answers = {}

    def new_key(self):
        return str(uuid.UUID(int=self.luck.getrandbits(128)))

    async def call(self, path, body=None, key=None, method=None):
        """Send to any node, and again with the same key until one gives a real answer."""
        key = key or self.new_key()
        while (answer := await self._call_once(path, body, key, method)) is None:
            await self._back_off()
        # A deletion whose answer was lost has revoked the token.
        assert "detail" not in answer or (method, answer["status"]) == ("DELETE", 401), answer
        return answer

    async def sign_in(self, app):
        session = await self.call("/auth/guest", {})
        self.token, self.player = session["token"], session["player"]["id"]
        await self.call("/me/devices", {"app": app, "token": self.player})

    def cut(self):
        if self.socket:
            self.socket.transport.abort()

    async def play(self, match, pause):
        listening = asyncio.create_task(self._listen(match))
        try:
            while (frame := await self._frames.get())["outcome"] is None:
                if frame["legal"]:
                    await asyncio.sleep(self.luck.uniform(0, 2 * pause))
                    if self.leaves_at is None or frame["version"] < self.leaves_at:
                        await self._move(frame)
                    elif self.leaves_for_good:
                        break
                    else:
                        await self.call(f"/matches/{match}/resign", {})
        finally:
            listening.cancel()
        if frame["outcome"] is None:
            await self.call("/me", method="DELETE")
            self.deleted = True

    async def _listen(self, match):
        while True:
            url = self.luck.choice(self.urls).replace("http", "ws") + "/ws/v1"
            with suppress(*BROKEN):
                async with connect(url, proxy=None, close_timeout=1) as socket:
                    await self._hear(socket, match)
            self.socket = None
            await self._back_off()

    async def _hear(self, socket, match):
        await socket.send(json.dumps({"type": "auth", "token": self.token}))
        after = self.seen[-1][0] if self.seen else -1
        await socket.send(json.dumps({"type": "subscribe", "match": match, "after": after}))
        while True:
            message = json.loads(await asyncio.wait_for(socket.recv(), 45))
            if message["type"] == "frame":
                self.seen.append((message["frame"]["version"], message["frame"]["events"]))
                self.turns.append(message["frame"]["turn"])
                self._frames.put_nowait(message["frame"])
            elif message["type"] == "subscribed":
                self.socket = socket
            elif "id" in message:
                if (waiting := self._answers.pop(message["id"], None)) and not waiting.done():
                    waiting.set_result(message)
            elif message["type"] == "error":
                if message["code"] not in TRY_AGAIN:
                    self.surprises.append(message)
                return

    async def _move(self, frame):
        key, action = self.new_key(), self.luck.choice(frame["legal"])
        move = {"version": frame["version"], "action": action}
        path = f"/matches/{frame['match']}/moves"

        def send():
            if self.socket and self.luck.random() < 0.7:
                return self._say_once({"type": "move", "id": key, "match": frame["match"], **move})
            return self._call_once(path, move, key)

        while True:
            # Sometimes twice at once, as after an impatient tap.
            answers = await asyncio.gather(*(send() for _ in range(self.luck.choice([1, 1, 1, 2]))))
            for answer in filter(None, answers):
                if "code" not in answer:
                    self.acknowledged.append((key, answer["version"], action))
                else:
                    self.surprises.append({**answer, "frame": None, "on": frame["version"]})
            if any(answers):
                return
            await self._back_off()

    async def _say_once(self, message):
        waiting = self._answers.setdefault(message["id"], asyncio.Future())
        with suppress(*BROKEN):
            if socket := self.socket:
                await socket.send(json.dumps(message))
                closed = asyncio.ensure_future(socket.wait_closed())
                await asyncio.wait(
                    [waiting, closed], timeout=PATIENCE, return_when="FIRST_COMPLETED"
                )
                closed.cancel()
        return _settled(waiting.result()) if waiting.done() else None

    async def _call_once(self, path, body, key, method=None):
        headers = {"Authorization": f"Bearer {self.token}", "Idempotency-Key": key}
        url = f"{self.luck.choice(self.urls)}/api/v1{path}"
        with suppress(*BROKEN):
            method = method or ("GET" if body is None else "POST")
            response = await self.http.request(method, url, json=body, headers=headers)
            return _settled(response.json() if response.content else {})
        return None

    async def _back_off(self):
        self.retries += 1
        await asyncio.sleep(self.luck.uniform(0.2, 1))


def _settled(answer):
    # A lobby has a `code` too, but never one of these.
    return None if answer.get("code") in TRY_AGAIN else answer
