"""Each kind of fault. It strikes, lasts a while, and ends once what it broke is running again."""

import asyncio
import os
import signal
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tests.faults.service import Service
from tests.support.processes import children, until
from tests.support.server import Server

SKEWED = (sys.executable, str(Path(__file__).with_name("skewed.py")))
KINDS = {}


@dataclass
class Blow:
    service: Service
    node: Server
    phones: set
    # From 0 to 1: how long it lasts, or how far it goes.
    force: float

    async def last(self, longest):
        await asyncio.sleep(self.force * longest)


def kind(name, holds):
    """Faults overlap, but a part that one `holds` is back before it is struck again."""

    def add(strike):
        KINDS[name] = strike, holds
        return strike

    return add


@kind("cut sockets", holds="nothing")
async def cut_sockets(blow):
    for phone in blow.phones:
        phone.cut()


@kind("kill a node", holds="node")
async def kill_node(blow):
    await asyncio.to_thread(blow.node.kill)
    await blow.last(2)
    await blow.service.start_node(blow.node)


@kind("restart the nodes in turn", holds="nodes")
async def rolling_restart(blow):
    for node in blow.service.nodes:
        await _stop(node)
        await blow.service.start_node(node)


@kind("kill a bot worker", holds="node")
async def kill_bot_worker(blow):
    def kill():
        # A node starts one only when a bot must think.
        workers = list(filter(_is_worker, children(blow.node.process.pid)))
        for pid in workers:
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        return workers

    try:
        await asyncio.to_thread(until, kill, 10)
    except AssertionError:
        return "missed"


@kind("skew a clock", holds="node")
async def skew_clock(blow):
    # Ahead, then behind, by more than a turn lasts.
    far = 200 + 400 * blow.force
    for seconds in (far, -far, 0):
        (blow.node.folder / "clock").write_text(str(time.time() + seconds))
        blow.node.process.send_signal(signal.SIGUSR1)
        await asyncio.sleep(2 if seconds else 0.1)


@kind("restart Redis", holds="redis")
async def restart_redis(blow):
    await _crash(blow.service.redis, blow)


@kind("freeze Redis", holds="redis")
async def freeze_redis(blow):
    await _freeze(blow.service.redis, blow)


@kind("part a node from Redis", holds="redis")
async def part_from_redis(blow):
    await _part(blow.service.to_redis[blow.node], blow)


@kind("crash PostgreSQL", holds="postgres")
async def crash_postgres(blow):
    await _crash(blow.service.postgres, blow)


@kind("freeze PostgreSQL", holds="postgres")
async def freeze_postgres(blow):
    await _freeze(blow.service.postgres, blow)


@kind("part a node from PostgreSQL", holds="way to postgres")
async def part_from_postgres(blow):
    await _part(blow.service.to_postgres[blow.node], blow)


@kind("fail over to a replica", holds="postgres")
async def fail_over(blow):
    service, primary = blow.service, blow.service.postgres
    standby = service.new_postgres()
    service.callback(standby.remove)
    await asyncio.to_thread(standby.stand_by, primary)
    await blow.last(1)
    await asyncio.to_thread(primary.remove)
    # First the nodes find a server that is still read-only.
    service.postgres = standby
    for relay in service.to_postgres.values():
        relay.target = standby.port
    await blow.last(1)
    await asyncio.to_thread(standby.query, "SELECT pg_promote()")


@kind("fill the disk", holds="postgres")
async def fill_disk(blow):
    ballast, postgres = Path(blow.service.disk, "ballast"), blow.service.postgres

    def fill():
        with suppress(OSError), ballast.open("ab", buffering=0) as file:
            while True:
                file.write(bytes(1 << 22))

    # Again and again, since PostgreSQL frees some room as it runs.
    for _ in range(4):
        await asyncio.to_thread(fill)
        await blow.last(1)
    ballast.unlink()
    # With no room for its log, it has stopped, or is about to.
    if not await asyncio.to_thread(postgres.answers):
        await asyncio.to_thread(postgres.crash)
        await asyncio.to_thread(postgres.start)


async def upgrade(service, command):
    """As the manual says to upgrade from the first release: stop every node, then start them."""
    await asyncio.gather(*map(_stop, service.nodes))
    for node in service.nodes:
        node.command = command
    await asyncio.gather(*map(service.start_node, service.nodes))


async def _stop(node):
    await asyncio.to_thread(node.stop)
    assert node.process.returncode == 0, f"A node did not stop by itself:\n{node.log[-3000:]}"


async def _crash(store, blow):
    await asyncio.to_thread(store.crash)
    await blow.last(2)
    await asyncio.to_thread(store.start)


async def _freeze(store, blow):
    store.freeze()
    # Sometimes for longer than a node waits.
    await blow.last(5)
    store.thaw()


async def _part(relay, blow):
    relay.whole.clear()
    await blow.last(5)
    relay.whole.set()


def _is_worker(pid):
    with suppress(OSError):
        return b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()
    return False
