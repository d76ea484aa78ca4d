"""What a storm strikes: two nodes, each with its own way to PostgreSQL and to Redis."""

import asyncio
import subprocess
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path

from tests.faults.relay import Relay
from tests.players.receiver import Receiver
from tests.support.pgbouncer import PgBouncer
from tests.support.server import Server
from tests.support.stores import Postgres, Redis

APP = "0123456789abcdef01234567"
# Through the model, since the first release has no command for it.
_NEW_APP = (
    "from players.models import App; App.objects.create(id={!r}, name='Storm', webhook_url={!r})"
)


class Service(AsyncExitStack):
    def __init__(self, folder, command, own_disk, pooled):
        """With `own_disk`, PostgreSQL is on a file system that can be filled. It takes root."""
        super().__init__()
        self.folder, self.command, self.own_disk = Path(folder), command, own_disk
        self.pooled = pooled

    async def __aenter__(self):
        try:
            await self._start()
        except BaseException:
            await self.aclose()
            raise
        return self

    async def _start(self):
        self.disk = self._mount() if self.own_disk else None
        self.postgres = self.enter_context(self.new_postgres())
        self.redis = self.enter_context(Redis())
        self.receiver = self.enter_context(Receiver())
        self.nodes, self.to_postgres, self.to_redis = [], {}, {}
        for name in ("one", "two"):
            postgres = await self.enter_async_context(Relay(self.postgres.port))
            redis = await self.enter_async_context(Relay(self.redis.port))
            url = f"postgres://tablee@127.0.0.1:{postgres.port}/postgres"
            if self.pooled:
                pooler = PgBouncer(postgres, size=8, user=self.postgres.user)
                url = self.enter_context(pooler).before(url)
            node = Server(
                self.folder / name,
                self.command,
                empty=True,
                DATABASE_URL=url,
                REDIS_URL=f"redis://127.0.0.1:{redis.port}/0",
                TABLEE_SECRET_KEY="the same on both nodes of the storm",
                TABLEE_PACK_MATCHES="on",
            )
            await asyncio.to_thread(node.start)
            self.push_async_callback(asyncio.to_thread, node.stop)
            self.nodes.append(node)
            self.to_postgres[node], self.to_redis[node] = postgres, redis
        script = _NEW_APP.format(APP, self.receiver.url)
        await asyncio.to_thread(node.run, "shell", "-c", script, check=True)

    def new_postgres(self):
        # A standby needs the log of all that was written while it was being copied.
        return Postgres(self.disk, wal_keep_size="64MB", max_wal_size="64MB")

    async def start_node(self, node):
        """A node gives up if it starts with no database, and its supervisor tries again."""
        for _ in range(30):
            try:
                return await asyncio.to_thread(node.start)
            except AssertionError as error:
                failure = error
        raise failure

    async def unpack(self):
        """Stop the nodes, and give every match its rows back. Gives how many were packed."""
        await asyncio.gather(*(asyncio.to_thread(node.stop) for node in self.nodes))
        [(packed,)] = self.postgres.query("SELECT count(*) FROM games_pack")
        node = self.nodes[0]
        node.env["TABLEE_PACK_MATCHES"] = "off"
        await asyncio.to_thread(node.run, "pack", "--undo", check=True)
        return packed

    def _mount(self):
        disk = self.enter_context(tempfile.TemporaryDirectory())
        subprocess.run(
            ["mount", "-t", "tmpfs", "-o", "size=768m,mode=755", "disk", disk], check=True
        )
        self.callback(subprocess.run, ["umount", "--lazy", disk], check=True)
        return disk
