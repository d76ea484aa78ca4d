"""The network between one node and one store."""

import asyncio
from contextlib import suppress

from tests.support.stores import free_port


class Relay:
    """While it is cut, bytes wait and no connection is closed, as behind a dead switch."""

    def __init__(self, target):
        self.port, self.target = free_port(), target
        self.whole = asyncio.Event()
        self.whole.set()
        self._writers = set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._connect, "127.0.0.1", self.port)
        return self

    async def __aexit__(self, *exception):
        self._server.close()
        self.whole.set()
        for writer in self._writers:
            writer.close()

    async def _connect(self, from_node, to_node):
        await self.whole.wait()
        try:
            from_store, to_store = await asyncio.open_connection("127.0.0.1", self.target)
        except OSError:
            to_node.close()
        else:
            await asyncio.gather(self._carry(from_node, to_store), self._carry(from_store, to_node))

    async def _carry(self, reader, writer):
        self._writers.add(writer)
        with suppress(OSError):
            while data := await reader.read(65536):
                await self.whole.wait()
                writer.write(data)
                await writer.drain()
        await self.whole.wait()
        self._writers.discard(writer)
        writer.close()
